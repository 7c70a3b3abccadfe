//! What the solver solves.

use crate::merge::learned::Packed;

/// What a move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// It is blocked, or against the puzzle's rules.
    Barred,
    /// The puzzle ends, with this gain.
    Won(u32),
    /// A board that awaits its new tile, and the move's gain.
    Goes(Packed, u32),
}

/// A game of sliding tiles with few enough boards to list. Its worth is the sum of its gains, and one
/// new tile in ten is a 4.
pub trait Puzzle: Sync {
    /// Of its file.
    fn name(&self) -> String;

    /// Tells it from every other puzzle, and from itself under other rules.
    fn rules(&self) -> String;

    /// A table keeps a gain of 1 as this whole number.
    fn unit(&self) -> f64;

    /// Boards with the player to move, from which all others are reached.
    fn starts(&self) -> Vec<Packed>;

    /// The lowest bit of each cell that is in play.
    fn cells(&self) -> u64;

    /// Left, up, right and down.
    fn moves(&self, board: Packed) -> [Sequel; 4];

    /// The one board that stands for all that play alike.
    fn canonical(&self, board: Packed) -> Packed {
        board
    }

    /// Whether play may go on from this board after a move. If not, it is worth nothing.
    fn admits(&self, _board: Packed) -> bool {
        true
    }

    /// Half the sum of the tiles in play. A move keeps it, and a new tile adds 1 or 2.
    fn layer(&self, board: Packed) -> usize {
        Packed(board.0 & (self.cells() * 15)).exponents().into_iter().map(|exponent| 1 << exponent >> 1).sum()
    }

    /// The lowest bit of each cell on which a new tile may come.
    #[inline]
    fn empty_cells(&self, board: Packed) -> impl ExactSizeIterator<Item = u64> {
        Packed(board.0 | !(self.cells() * 15)).empty_cells()
    }
}
