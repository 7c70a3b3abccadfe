//! The outlook of a board, from 0 (lost) to 1 (safe), by which a review measures choices and luck.

use tilefall_core::merge::{Board, Direction, FourChance};

use super::{
    Brains, Strong,
    learned::{Narrowing, Valuer, chance},
    new_tiles, quick,
};

/// The steady network seldom trains beyond 4096.
const HIGHEST_KNOWN_STEP: u8 = 12;
/// To live is never worse than to lose.
const ALIVE: f64 = 0.005;
/// The quick player's mark for a board with an even outlook, and the change that multiplies the odds by e.
const EVEN_MARK: f64 = -2.0;
const MARKS: f64 = 5.0;

/// Looks at one board and at those that can follow it, all in the same light.
pub(super) struct Judge<'a> {
    brains: &'a Brains,
    /// Without it the board is not 4×4, and the quick player's marks stand in for the network.
    narrowing: Option<Narrowing>,
    four_chance: FourChance,
}

impl<'a> Judge<'a> {
    pub fn new(brains: &'a Brains, board: &Board, four_chance: FourChance) -> Self {
        let narrowing = Strong::plays(board.size()).then(|| Narrowing::new(board, HIGHEST_KNOWN_STEP));
        Self { brains, narrowing, four_chance }
    }

    /// After a move, over all the tiles that may come. `None` if the move is blocked.
    pub fn of_move(&self, board: &Board, direction: Direction) -> Option<f64> {
        let slide = board.slide(direction);
        let outlooks =
            new_tiles(&slide.board, self.four_chance).map(|(board, odds)| odds * self.of_board(&board));
        slide.moved.then(|| outlooks.sum())
    }

    /// With the player to move.
    pub fn of_board(&self, board: &Board) -> f64 {
        let slides = Direction::ALL.into_iter().map(|direction| board.slide(direction));
        slides.filter(|slide| slide.moved).map(|slide| self.at_a_glance(&slide.board)).fold(0.0, f64::max)
    }

    fn at_a_glance(&self, board: &Board) -> f64 {
        match &self.narrowing {
            Some(narrowing) => chance(self.brains.steady().value(narrowing.pack(board))).max(ALIVE),
            None => 1.0 / (1.0 + ((EVEN_MARK - quick::evaluate(board)) / MARKS).exp()),
        }
    }
}
