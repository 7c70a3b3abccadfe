//! A question about a pattern: checked against the limits, and answered a queue at a time.

use super::{Area, Movement, OutOfBudget, Pattern, Queue, SolveError, Solver};
use crate::blocks::Board;

/// The queues to try on one area.
#[derive(Clone, Debug)]
pub struct Job {
    /// What is to be filled.
    pub area: Area,
    /// Sorted. Each is cut to the pieces that can play a part, and comes once.
    pub queues: Vec<Queue>,
    movement: Movement,
    holds: bool,
}

/// How the queues that have been tried came out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chance {
    /// Those that clear the area.
    pub successes: usize,
    /// Those that do not.
    pub failures: Vec<Queue>,
}

impl Job {
    /// No pattern may have more queues.
    pub const MOST_QUEUES: usize = 5_000_000;
    /// No pattern of several queues is tried on an area that takes more pieces.
    pub const MOST_PIECES: usize = 10;
    /// The most positions for one queue.
    pub const BUDGET: u64 = 20_000_000;

    /// With no `lines`, it chooses a height.
    pub fn new(
        board: &Board,
        lines: Option<usize>,
        pattern: &Pattern,
        movement: Movement,
        holds: bool,
    ) -> Result<Self, SolveError> {
        let area = match lines {
            Some(lines) => Area::new(board, lines)?,
            None => Self::usual_area(board, pattern.pieces())?,
        };
        let (needed, given) = (area.pieces(), pattern.pieces());
        if given < needed {
            return Err(SolveError::TooFewPieces { lines: area.lines(), needed, given });
        }
        let is_large = needed > Self::MOST_PIECES;
        let queues =
            pattern.queues(needed + usize::from(holds), if is_large { 1 } else { Self::MOST_QUEUES });
        let refusal = if is_large { SolveError::TooManyPieces(needed) } else { SolveError::TooManyQueues };
        Ok(Self { area, queues: queues.ok_or(refusal)?, movement, holds })
    }

    /// Four lines if `pieces` can fill those, as players mean that most often, and otherwise the fewest.
    fn usual_area(board: &Board, pieces: usize) -> Result<Area, SolveError> {
        let four = Area::new(board, 4).ok().filter(|area| area.pieces() <= pieces);
        four.or(Area::all_of(board).next()).ok_or(match board.top() as usize {
            top if top > Area::MOST_LINES => SolveError::TooHigh { top, lines: Area::MOST_LINES },
            _ => SolveError::NoHeight,
        })
    }

    /// The first of its queues that did not fail, once all have been tried.
    pub fn first_success(&self, chance: &Chance) -> Option<Queue> {
        self.queues.iter().copied().find(|queue| chance.failures.binary_search(queue).is_err())
    }

    /// A search for this job, which keeps within `megabytes`.
    pub fn solver(&self, megabytes: usize) -> Solver {
        Solver::new(self.movement, self.holds, megabytes)
    }

    /// A start on its queues, which keeps within `megabytes`.
    pub fn trial(&self, megabytes: usize) -> Trial {
        Trial { area: self.area, solver: self.solver(megabytes), spent: 0, chance: Chance::default() }
    }
}

/// Queues being tried, a little at a time, so that the caller can show progress and stop.
#[derive(Debug)]
pub struct Trial {
    /// Of the queues that have been decided.
    pub chance: Chance,
    /// It has learned from all of them.
    pub solver: Solver,
    area: Area,
    /// The positions that the undecided queue has taken.
    spent: u64,
}

impl Trial {
    /// Works on `queue` for a few milliseconds at most, and says whether that decided it. If not, call it again.
    pub fn work_on(&mut self, queue: Queue) -> Result<bool, SolveError> {
        const SLICE: u64 = 10_000;
        self.solver.budget = SLICE;
        match self.solver.clears(self.area, queue) {
            Ok(true) => self.chance.successes += 1,
            Ok(false) => self.chance.failures.push(queue),
            Err(OutOfBudget) if self.spent >= Job::BUDGET => {
                return Err(SolveError::TooHard(queue.to_string()));
            }
            Err(OutOfBudget) => {
                self.spent += SLICE;
                return Ok(false);
            }
        }
        self.spent = 0;
        Ok(true)
    }
}

impl Chance {
    /// Adds the queues of `other`.
    pub fn join(&mut self, other: Self) {
        self.successes += other.successes;
        self.failures.extend(other.failures);
        self.failures.sort_unstable();
    }

    /// How many queues have been tried.
    pub fn total(&self) -> usize {
        self.successes + self.failures.len()
    }
}
