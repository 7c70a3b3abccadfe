//! Fits a board with any tiles into what a network knows.

use tilefall_core::merge::Board;

use super::{Packed, packed::TOP_EXPONENT};

/// Smaller tiles are about to be made or merged, so a gap among them is part of the position.
const LOWEST_GAP: usize = 5;
/// The most that new tiles add in a search.
const NEW_TILES: u64 = 48;

/// Halves the largest tiles by closing the gaps below them, from the top. Equal tiles stay equal and the
/// order is kept, so the board plays almost as it did. Tiles that still do not fit become [`TOP_EXPONENT`].
pub struct Narrowing {
    /// Bit n is set if the gap at exponent n is closed.
    closed: u64,
    top: u8,
}

impl Narrowing {
    /// It tries to bring every tile of this 4×4 board down to `highest`.
    pub fn new(board: &Board, highest: u8) -> Self {
        Self::closing(board, highest, |_| true)
    }

    /// The same, but it leaves open any gap that the smaller tiles are about to fill. If that were closed, a search
    /// would move the new tile toward a merge that cannot be.
    pub fn with_true_merges(board: &Board, highest: u8) -> Self {
        let sum_below = |gap: usize| -> u64 {
            let smaller = board.exponents().iter().filter(|&&exponent| usize::from(exponent) < gap);
            smaller.map(|exponent| 1 << exponent).sum()
        };
        Self::closing(board, highest, |&gap| sum_below(gap) + NEW_TILES < 1 << gap)
    }

    fn closing(board: &Board, highest: u8, may_close: impl Fn(&usize) -> bool) -> Self {
        let present = board.exponents().iter().fold(0u64, |present, &exponent| present | 1 << exponent);
        let top = present.ilog2() as usize;
        let gaps = (LOWEST_GAP..top).rev().filter(|exponent| present >> exponent & 1 == 0);
        let closed = gaps
            .filter(may_close)
            .take(top.saturating_sub(highest.into()))
            .fold(0u64, |closed, exponent| closed | 1 << exponent);
        Self { closed, top: top as u8 }
    }

    /// Whether the packed board moves just as the real one does.
    pub fn is_faithful(&self) -> bool {
        self.narrow(self.top) < TOP_EXPONENT
    }

    /// Of that board, or of one a few moves later.
    pub fn pack(&self, board: &Board) -> Packed {
        let exponents = board.exponents().iter().copied();
        if self.closed == 0 {
            return Packed::new(exponents.map(|exponent| exponent.min(TOP_EXPONENT)));
        }
        Packed::new(exponents.map(|exponent| self.narrow(exponent)))
    }

    fn narrow(&self, exponent: u8) -> u8 {
        (exponent - (self.closed & ((1 << exponent) - 1)).count_ones() as u8).min(TOP_EXPONENT)
    }
}
