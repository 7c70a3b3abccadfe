//! What a review found, and what follows from it.

use tilefall_core::merge::Direction;

use super::{Measure, Reason};
use crate::grade::{Grade, moments, outlooks};

/// Errors closer together than this many moves are usually one error, repeated.
const MOMENTS_APART: usize = 5;
/// A share of a smaller outlook than this would make too much of the last moves of a lost game.
const LEAST_OUTLOOK: f64 = 0.25;

/// One move. Outlooks go from 0 (lost) to 1 (safe).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// What the player did.
    pub played: Direction,
    /// What a hint would have said; or the move played, if that was worth as much or nothing was at stake.
    pub best: Direction,
    /// By [`Self::cost`].
    pub grade: Grade,
    /// With the best move.
    pub outlook: f64,
    /// What the choice took from the outlook.
    pub loss: f64,
    /// The same in points of the score to be expected, on a solved board.
    pub points_lost: Option<f64>,
    /// What the worst move would have taken.
    pub stake: f64,
    /// What the new tile added to the outlook or took from it, against the mean of all tiles.
    pub luck: f64,
    /// The chance of a tile as bad as this one or worse; or, if it helped, as good or better.
    pub tile_odds: f64,
    /// For the better move, if there was one.
    pub reason: Option<Reason>,
}

impl Move {
    /// The share of the outlook that the choice gave away.
    pub fn cost(&self) -> f64 {
        self.loss / self.outlook.max(LEAST_OUTLOOK)
    }

    /// Whether the new tile was a matter of luck. One that was more likely than not is what the move had coming.
    pub fn is_by_luck(&self) -> bool {
        self.tile_odds < 0.5
    }
}

/// The last stretch of a lost game: from the last board that had half its best outlook or more, or from a mistake
/// just before it that was never made good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fall {
    /// The place of its first move in [`Review::moves`].
    pub index: usize,
    /// How much of it the choices caused, from 0 to 1.
    pub by_choice: f64,
    /// How much of it unlikely tiles caused. The rest was to be expected, on the board as it already was.
    pub by_luck: f64,
}

/// A whole game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// What the outlooks are drawn from: the steady network, a solved board, or roughly the quick player's marks.
    pub measure: Measure,
    /// In the order of play.
    pub moves: Vec<Move>,
    /// Whether the last move lost the game.
    pub over: bool,
}

impl Review {
    /// The percentage of each move's stake that the player kept, in a mean weighted by the stake's square root.
    /// Equal weights would count moves that do not matter, and the stakes themselves would let one move decide.
    pub fn accuracy(&self) -> f64 {
        let staked = self.moves.iter().filter(|one| one.stake > 0.0);
        let weights: f64 = staked.clone().map(|one| one.stake.sqrt()).sum();
        let lost: f64 = staked.map(|one| one.loss / one.stake * one.stake.sqrt()).sum();
        if weights > 0.0 { 100.0 * (1.0 - lost / weights) } else { 100.0 }
    }

    /// For a graph: the outlook after each choice, and 0 at the end of a lost game.
    pub fn outlooks(&self) -> Vec<f64> {
        outlooks(self.moves.iter().map(|one| one.outlook - one.loss), self.over)
    }

    /// How many moves have this grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.moves.iter().filter(|one| one.grade == grade).count()
    }

    /// The places of the three moves that mattered most, the costliest first.
    pub fn moments(&self) -> Vec<usize> {
        moments(self.moves.iter().map(|one| (one.grade, one.cost())), MOMENTS_APART)
    }

    /// All the luck together, in standard deviations: between −1 and 1 in about two games of three.
    pub fn luck(&self) -> f64 {
        let lucks = self.moves.iter().map(|one| one.luck);
        lucks.clone().sum::<f64>() / lucks.map(|luck| luck * luck).sum::<f64>().sqrt().max(1e-9)
    }

    /// `None` unless the game is lost.
    pub fn fall(&self) -> Option<Fall> {
        let highest = self.moves.iter().map(|one| one.outlook).fold(0.0, f64::max);
        let last = self.moves.iter().rposition(|one| one.outlook >= highest / 2.0).filter(|_| self.over)?;
        let is_unmended_error = |&index: &usize| {
            let Move { grade, outlook, loss, .. } = self.moves[index];
            grade >= Grade::Mistake
                && self.moves[index + 1..].iter().all(|later| later.outlook < outlook - loss / 2.0)
        };
        let index = (last.saturating_sub(MOMENTS_APART)..last).find(is_unmended_error).unwrap_or(last);
        let moves = &self.moves[index..];
        let harm = |counts: fn(&&Move) -> bool| {
            moves.iter().filter(counts).map(|one| -one.luck.min(0.0)).sum::<f64>()
        };
        // Good tiles make up for bad ones. What is left is shared among the bad ones.
        let by_tiles = (-moves.iter().map(|one| one.luck).sum::<f64>()).max(0.0);
        let left = by_tiles / harm(|_| true).max(1e-9);
        let luck = left * harm(|one| one.is_by_luck());
        let choices = moves.iter().map(|one| one.loss).sum::<f64>()
            + left * harm(|one| !one.is_by_luck() && one.grade > Grade::Good);
        let whole = (moves.iter().map(|one| one.loss).sum::<f64>() + by_tiles).max(1e-9);
        Some(Fall { index, by_choice: choices / whole, by_luck: luck / whole })
    }
}
