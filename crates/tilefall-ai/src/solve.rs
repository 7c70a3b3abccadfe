//! Perfect clears of Blocks, found exactly.

use tilefall_core::blocks::{Field, Piece, Size};

pub use crate::blocks::solver::Movement;
use crate::{
    Error,
    blocks::{
        Board,
        solver::{Job, Pattern},
    },
};

/// The most memory that a search takes.
const MEGABYTES: usize = 800;

/// What counts as a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The lines to clear, from 1 to 8. The default is 4 if the pieces can fill them, and else the fewest.
    pub lines: Option<usize>,
    /// Whether the hold may be used. By default it may.
    pub hold: bool,
    /// How pieces may move. The default is [`Movement::Soft`].
    pub movement: Movement,
}

impl Default for Options {
    fn default() -> Self {
        Self { lines: None, hold: true, movement: Movement::Soft }
    }
}

/// How the queues of a pattern came out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PerfectClears {
    /// How many queues can empty the field.
    pub successes: usize,
    /// How many there are. Pieces too late to play a part are not counted.
    pub total: usize,
    /// For one of those that can: its pieces in the order of play, each where it locks at that time.
    pub solution: Option<Vec<Piece>>,
}

/// Tries each queue of a `pattern` on a field of 10×20.
///
/// A pattern is a queue such as `TIOL`, with any piece in hold first. It may also have `[SZ]` for one of those pieces,
/// `*` for any, and `*p4` for four different ones. Every few milliseconds `goes_on` is called with the number of queues
/// that are done. If it says `false`, the answer is `Ok(None)`.
///
/// ```
/// use tilefall_ai::solve::{Options, perfect_clears};
/// use tilefall_core::blocks::{Game, Mode, Rules, Setup, Start};
///
/// let mut start = Start::default();
/// start.field = "GGGGGGGG../GGGGGGGG..".into();
/// let game = Game::new(Setup::new(0, Rules::Modern, Mode::Zen)?.with_start(start)?);
/// let found = perfect_clears(game.state().field(), "*p2", Options::default(), |_| true)?.unwrap();
/// // An O must be the first piece, or the second and come through the hold.
/// assert_eq!((found.successes, found.total), (12, 42));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn perfect_clears(
    field: &Field,
    pattern: &str,
    options: Options,
    mut goes_on: impl FnMut(usize) -> bool,
) -> Result<Option<PerfectClears>, Error> {
    if field.size() != Size::default() {
        return Err(Error::new(format!("the solver needs a field of 10x20, not {}", field.size())));
    }
    let pattern = Pattern::starting_with(&[], pattern).map_err(Error::new)?;
    let job = Job::new(&Board::of(field.stack()), options.lines, &pattern, options.movement, options.hold)
        .map_err(Error::new)?;
    let mut trial = job.trial(MEGABYTES);
    while let Some(&queue) = job.queues.get(trial.chance.total()) {
        if !goes_on(trial.chance.total()) {
            return Ok(None);
        }
        trial.work_on(queue).map_err(Error::new)?;
    }
    trial.solver.budget = Job::BUDGET;
    let cleared = job.first_success(&trial.chance);
    let solution = cleared.and_then(|queue| trial.solver.solution(job.area, queue)).map(|one| one.pieces);
    Ok(Some(PerfectClears { successes: trial.chance.successes, total: trial.chance.total(), solution }))
}
