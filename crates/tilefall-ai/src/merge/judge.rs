//! The outlook of a board, from 0 (lost) to 1 (safe), by which a review measures choices and luck.

use tilefall_core::merge::{Board, Direction, FourChance};

use super::{
    Coach, Measure, Networks, Oracle, Strong,
    learned::{Narrowing, Valuer, chance},
    quick,
};

/// The steady network seldom trains beyond 4096.
const HIGHEST_KNOWN_EXPONENT: u8 = 12;
/// To live is never worse than to lose.
const ALIVE: f64 = 0.005;
/// The quick player's mark for a board with an even outlook, and the change that multiplies the odds by e.
const EVEN_MARK: f64 = -2.0;
const MARKS: f64 = 5.0;
/// Above this no one tile matters, and such a board has the most tiles to try.
const WIDE_OPEN: f64 = 0.9999;

/// Looks at one board and at those that can follow it, all on the same scale.
pub(super) struct Judge<'a> {
    scale: Scale<'a>,
    four_chance: FourChance,
}

enum Scale<'a> {
    /// The steady network, on 4×4.
    Learned(&'a Networks, Narrowing),
    /// The points to come on a solved board, as a share of this [`Oracle::ceiling`].
    Solved(&'a dyn Oracle, f64),
    /// The quick player's marks.
    Rough,
}

impl<'a> Judge<'a> {
    pub fn new(coach: &Coach<'a>, board: &Board, four_chance: FourChance) -> Self {
        let scale = if Strong::plays(board.size()) {
            Scale::Learned(coach.networks, Narrowing::new(board, HIGHEST_KNOWN_EXPONENT))
        } else {
            let solved = coach
                .oracle
                .and_then(|oracle| Some(Scale::Solved(oracle, oracle.ceiling(board, four_chance)?.max(1.0))));
            solved.unwrap_or(Scale::Rough)
        };
        Self { scale, four_chance }
    }

    /// What its outlooks are drawn from.
    pub fn measure(&self) -> Measure {
        match self.scale {
            Scale::Learned(..) => Measure::Outlook,
            Scale::Solved(..) => Measure::Solved,
            Scale::Rough => Measure::Marks,
        }
    }

    /// After a move, over all the tiles that may come. `None` if the move is blocked.
    pub fn of_move(&self, board: &Board, direction: Direction) -> Option<f64> {
        let slide = board.slide(direction);
        if matches!(self.scale, Scale::Rough) && rough_outlook(&slide.board) > WIDE_OPEN {
            return slide.moved.then(|| rough_outlook(&slide.board));
        }
        let outlooks =
            slide.board.new_tiles(self.four_chance).map(|(board, odds)| odds * self.of_board(&board));
        slide.moved.then(|| self.of_points(slide.gained) + outlooks.sum::<f64>())
    }

    /// The chance that the tile after a move to `slid` is as far from the `mean` as the one that made `dealt`, or
    /// further, on the same side.
    pub fn odds_of_tile(&self, slid: &Board, dealt: &Board, mean: f64) -> f64 {
        let outlook = self.of_board(dealt);
        let side = (outlook - mean).signum();
        // Tiles that differ by much less than this one does from the mean are alike.
        let is_as_far =
            |board: &Board| side * (self.of_board(board) - outlook) >= -(outlook - mean).abs() / 4.0;
        slid.new_tiles(self.four_chance).filter(|(board, _)| is_as_far(board)).map(|(_, odds)| odds).sum()
    }

    /// A part of the outlook in points, on a solved board.
    pub fn in_points(&self, part: f64) -> Option<f64> {
        if let Scale::Solved(_, whole) = self.scale { Some(part * whole) } else { None }
    }

    /// What the points of a move add to its outlook.
    pub fn of_points(&self, points: u64) -> f64 {
        if let Scale::Solved(_, whole) = self.scale { points as f64 / whole } else { 0.0 }
    }

    /// With the player to move.
    pub fn of_board(&self, board: &Board) -> f64 {
        let slid = || Direction::ALL.into_iter().map(|way| board.slide(way)).filter(|slide| slide.moved);
        let best =
            |outlook: &dyn Fn(&Board) -> f64| slid().map(|slide| outlook(&slide.board)).fold(0.0, f64::max);
        match &self.scale {
            Scale::Learned(networks, narrowing) => {
                best(&|after| chance(networks.steady().value(narrowing.pack(after))).max(ALIVE))
            }
            Scale::Rough => best(&rough_outlook),
            Scale::Solved(oracle, whole) => {
                let values = oracle.advise(board, self.four_chance).map(|advice| advice.values);
                values.into_iter().flatten().flatten().fold(0.0, f64::max) / whole
            }
        }
    }
}

/// Of a board after a move.
fn rough_outlook(after: &Board) -> f64 {
    1.0 / (1.0 + ((EVEN_MARK - quick::evaluate_as_usual_size(after)) / MARKS).exp())
}
