//! What a review of Blocks found.

use tilefall_core::blocks::{Kind, Lock, Placement, Rules};

use super::{Style, lessons::Signs};
use crate::grade::{Grade, moments, outlooks};

/// Errors closer together than this many pieces are usually one error and its repair.
const MOMENTS_APART: usize = 3;
/// A piece was hesitated over if it took twice the usual time, and this many milliseconds more.
const LEAST_HESITATION: u32 = 700;
const MOST_HESITATIONS: usize = 5;
/// Fewer pieces have no usual time.
const LEAST_PACED: usize = 10;

/// The plainest thing in which the better placement differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The one played loses the game.
    TopsOut,
    /// After the one played, the bot finds no room for all the pieces in sight.
    LeavesNoRoom,
    /// The better one starts a perfect clear of this many pieces, and the one played starts none.
    PerfectClear(usize),
    /// The one played covers this many more cells.
    Covers(u32),
    /// The better one clears this many lines, which is more, or is a spin.
    Clears(u32),
    /// The one played clears lines that were better kept for a larger clear.
    Burns,
    /// The one played leaves the stack this many rows higher.
    Higher(u32),
    /// The one played leaves steeper steps.
    Rougher,
    /// It shows only in the pieces that follow.
    Ahead,
}

/// One placement. Outlooks go from 0 (topped out) to 1 (as good as a stack gets).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    /// What the player did.
    pub lock: Lock,
    /// The same, unless another placement was better.
    pub best: Placement,
    /// By [`Self::fault`]. It is forced if every placement would top out.
    pub grade: Grade,
    /// With the best placement.
    pub outlook: f64,
    /// What the choice took from the outlook.
    pub loss: f64,
    /// How much of a blunder it was, from 0 to 1.
    pub fault: f64,
    /// For the better placement, if there was one.
    pub reason: Option<Reason>,
    /// From the piece's entry to its lock.
    pub milliseconds: u32,
    /// The piece in play before any hold.
    pub(super) entered: Kind,
    pub(super) has_held: bool,
    pub(super) signs: Signs,
}

impl Judged {
    /// Whether [`Self::best`] is of the piece that the hold gives, and not of the one that came in.
    pub fn best_takes_hold(&self) -> bool {
        self.best.piece.kind() != self.entered
    }

    /// With no better placement.
    pub(super) fn into_best(self) -> Self {
        let (best, signs) = (self.lock.placement(), Signs::default());
        Self { best, grade: Grade::Best, loss: 0.0, fault: 0.0, reason: None, signs, ..self }
    }
}

/// A whole game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Those of the game.
    pub rules: Rules,
    /// What it was judged by; `None` for the quick player.
    pub style: Option<Style>,
    /// In the order of play.
    pub moves: Vec<Judged>,
    /// Whether it ended by topping out.
    pub lost: bool,
    /// Whether time counts in its mode.
    pub is_paced: bool,
}

impl Review {
    /// 100 for a placement that could not be bettered, 0 for a blunder, and the mean of them all.
    pub fn accuracy(&self) -> f64 {
        100.0 * (1.0 - self.moves.iter().map(|one| one.fault).sum::<f64>() / self.moves.len().max(1) as f64)
    }

    /// How many placements have this grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.moves.iter().filter(|one| one.grade == grade).count()
    }

    /// The places of the three placements that mattered most, the costliest first.
    pub fn moments(&self) -> Vec<usize> {
        moments(
            self.moves.iter().map(|one| (one.grade, one.loss / one.outlook.max(f64::MIN_POSITIVE))),
            MOMENTS_APART,
        )
    }

    /// The places of the errors that make good puzzles: costly, and with a reason that can be seen.
    pub fn puzzles(&self) -> Vec<usize> {
        let is_plain = |one: &Judged| match one.reason {
            Some(Reason::PerfectClear(_)) => one.grade > Grade::Good,
            Some(Reason::Covers(_) | Reason::Clears(_) | Reason::Higher(_)) => one.grade >= Grade::Mistake,
            _ => false,
        };
        // An error on a stack that was still sound is the one to learn from.
        let cost = |one: &Judged| if is_plain(one) { (Grade::Mistake, one.loss) } else { (Grade::Best, 0.0) };
        moments(self.moves.iter().map(cost).filter(|_| self.style.is_some()), MOMENTS_APART)
    }

    /// The median time of a piece, in milliseconds, if time counts and the game is long enough.
    pub fn usual_time(&self) -> Option<u32> {
        let mut times: Vec<_> = self.moves.iter().map(|one| one.milliseconds).collect();
        times.sort_unstable();
        (self.is_paced && times.len() >= LEAST_PACED).then(|| times[times.len() / 2])
    }

    /// The places of the pieces that took far longer than usual, the slowest first.
    pub fn hesitations(&self) -> Vec<usize> {
        let Some(usual) = self.usual_time() else { return Vec::new() };
        let least = (2 * usual).max(usual + LEAST_HESITATION);
        // Before the first piece, the player is still settling down.
        let mut slow: Vec<_> =
            (1..self.moves.len()).filter(|&index| self.moves[index].milliseconds >= least).collect();
        slow.sort_by_key(|&index| std::cmp::Reverse(self.moves[index].milliseconds));
        slow.truncate(MOST_HESITATIONS);
        slow
    }

    /// For a graph: the outlook after each choice, and 0 at the end of a lost game.
    pub fn outlooks(&self) -> Vec<f64> {
        outlooks(self.moves.iter().map(|one| one.outlook - one.loss), self.lost)
    }

    /// In a lost game, the place of the last piece at which the outlook was still half its best.
    pub fn fall(&self) -> Option<usize> {
        let highest = self.moves.iter().map(|one| one.outlook).fold(0.0, f64::max);
        self.moves.iter().rposition(|one| one.outlook >= highest / 2.0).filter(|_| self.lost)
    }
}
