//! What a review of Blocks found.

use tilefall_core::blocks::{Lock, Placement};

use super::Style;
use crate::grade::{Grade, moments, outlooks};

/// Errors closer together than this many pieces are usually one error and its repair.
const MOMENTS_APART: usize = 3;

/// The plainest thing in which the better placement differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The one played loses the game.
    TopsOut,
    /// After the one played, the bot finds no room for all the pieces in sight.
    LeavesNoRoom,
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
}

/// A whole game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// What it was judged by; `None` for the quick player.
    pub style: Option<Style>,
    /// In the order of play.
    pub moves: Vec<Judged>,
    /// Whether it ended by topping out.
    pub lost: bool,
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
