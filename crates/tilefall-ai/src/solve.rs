//! Perfect clears of Blocks, found exactly.

use tilefall_core::blocks::{Field, Kind, Piece, Size};

pub use crate::blocks::solver::Movement;
use crate::{
    Error,
    blocks::{
        Board,
        solver::{Area, Job, Pattern},
    },
};

/// The most memory that a search takes.
const MEGABYTES: usize = 800;

/// What counts as a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The lines to clear, from 1 to 8. By default, one queue is tried at each height, the lowest first. A pattern of
    /// several is tried at 4 if its pieces can fill those, and else at the lowest.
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
    /// The height at which they were tried.
    pub lines: usize,
    /// One of those that can.
    pub queue: Option<Vec<Kind>>,
    /// For that queue: the pieces in the order of play, each where it locks at that time.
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
    let (board, pattern) =
        (Board::of(field.stack()), Pattern::starting_with(&[], pattern).map_err(Error::new)?);
    let mut try_at = |lines| {
        let job = Job::new(&board, lines, &pattern, options.movement, options.hold).map_err(Error::new)?;
        try_all(&job, &mut goes_on)
    };
    if options.lines.is_none() && pattern.is_one_queue() {
        for area in Area::all_of(&board).filter(|area| area.pieces() <= pattern.pieces()) {
            match try_at(Some(area.lines()))? {
                Some(PerfectClears { successes: 0, .. }) => {}
                found => return Ok(found),
            }
        }
    }
    try_at(options.lines)
}

fn try_all(job: &Job, goes_on: &mut impl FnMut(usize) -> bool) -> Result<Option<PerfectClears>, Error> {
    let mut trial = job.trial(MEGABYTES);
    while let Some(&queue) = job.queues.get(trial.chance.total()) {
        if !goes_on(trial.chance.total()) {
            return Ok(None);
        }
        trial.work_on(queue).map_err(Error::new)?;
    }
    trial.solver.budget = Job::BUDGET;
    let queue = job.first_success(&trial.chance);
    Ok(Some(PerfectClears {
        successes: trial.chance.successes,
        total: trial.chance.total(),
        lines: job.area.lines(),
        queue: queue.map(|queue| queue.kinds().collect()),
        solution: queue.and_then(|queue| trial.solver.solution(job.area, queue)).map(|one| one.pieces),
    }))
}
