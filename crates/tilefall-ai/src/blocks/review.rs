//! What a review of Blocks found.

use tilefall_core::blocks::{Lock, Placement};

use super::Style;
use crate::{Grade, moments};

/// Errors closer together than this many pieces are usually one error and its repair.
const MOMENTS_APART: usize = 3;

/// The plainest thing in which the better placement differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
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
    /// Whether the better one is of the piece that the player did not use.
    pub swaps: bool,
    /// By [`Self::loss`].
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
        moments(self.moves.iter().map(|one| (one.grade, one.loss)), MOMENTS_APART)
    }

    /// The outlook once this placement is made, for a graph; 0 if the game was then lost.
    pub fn outlook_after(&self, index: usize) -> f64 {
        let lost = self.lost && index + 1 == self.moves.len();
        if lost { 0.0 } else { self.moves[index].outlook - self.moves[index].loss }
    }

    /// In a lost game, the place of the last piece at which the outlook was still half its best.
    pub fn fall(&self) -> Option<usize> {
        let highest = self.moves.iter().map(|one| one.outlook).fold(0.0, f64::max);
        self.moves.iter().rposition(|one| one.outlook >= highest / 2.0).filter(|_| self.lost)
    }
}
