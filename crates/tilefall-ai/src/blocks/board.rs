//! The Modern field for search: a word for each column.

use tilefall_core::blocks::{Kind, Rules, Stack};

use super::Spot;

pub(super) const COLUMNS: usize = 10;
pub(super) const SHOWN_ROWS: i32 = 20;
const ROWS: u32 = 40;
const WHOLE: u64 = (1 << ROWS) - 1;

/// Bit `y` of column `x` is set if that cell is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Board(pub [u64; COLUMNS]);

impl Board {
    /// From a stack of the Modern size.
    pub fn of(stack: &Stack) -> Self {
        let column = |x| (0..stack.top()).map(|y| u64::from(stack.is_filled(x as i32, y as i32)) << y).sum();
        Self(std::array::from_fn(column))
    }

    /// As the rules hold it.
    pub fn stack(&self) -> Stack {
        let mut stack = *Rules::Modern.empty_field().stack();
        for (x, column) in self.0.iter().enumerate() {
            (0..ROWS as usize).filter(|y| column >> y & 1 != 0).for_each(|y| stack.fill(x, y));
        }
        stack
    }

    /// The number of rows up to the highest filled cell.
    #[inline(always)]
    pub fn top(&self) -> i32 {
        64 - self.0.iter().fold(0, |any, column| any | column).leading_zeros() as i32
    }

    /// The height of each column.
    pub fn heights(&self) -> [u32; COLUMNS] {
        self.0.map(|column| u64::BITS - column.leading_zeros())
    }

    /// How many empty cells are under filled ones.
    pub fn covered(&self) -> u32 {
        self.heights().iter().sum::<u32>() - self.0.iter().map(|column| column.count_ones()).sum::<u32>()
    }

    /// Whether every cell of `spot` is inside the walls and free.
    #[inline(always)]
    pub fn fits(&self, spot: Spot) -> bool {
        let is_free = |(x, y): (i32, i32)| Some(self.0.get(x as usize)?.checked_shr(y as u32)? & 1 == 0);
        spot.cells().into_iter().all(|cell| is_free(cell) == Some(true))
    }

    /// Where a piece is once it has entered, and dropped its first row if it can.
    pub(crate) fn entered(&self, kind: Kind) -> Spot {
        let (entering, dropped) = (Spot::entering(kind), Spot { y: 19, ..Spot::entering(kind) });
        if self.fits(entering) && self.fits(dropped) { dropped } else { entering }
    }

    /// Whether `spot` is under an overhang, so that it takes a tuck or a spin.
    #[inline(always)]
    pub(super) fn covers(&self, spot: Spot) -> bool {
        spot.cells().into_iter().fold(0, |above, (x, y)| above | self.0[x as usize] >> y) != 0
    }

    /// Fills a spot that fits, and removes the rows that it completes. Gives those, as bit `y` for each.
    #[inline(always)]
    pub fn place(&mut self, spot: Spot) -> u64 {
        let mut touched = 0;
        for (x, y) in spot.cells() {
            self.0[x as usize] |= 1 << y & WHOLE;
            touched |= 1 << y;
        }
        let full = self.0.iter().fold(touched, |full, column| full & column);
        let mut left = full;
        while left != 0 {
            let below = (1 << left.trailing_zeros()) - 1;
            self.0.iter_mut().for_each(|column| *column = *column & below | *column >> 1 & !below);
            left = (left & (left - 1)) >> 1;
        }
        full
    }

    /// Pushes everything up by `rows` rows. With no `hole` they are solid, and never clear.
    #[inline]
    pub(super) fn raise(&mut self, rows: u32, hole: Option<usize>) {
        let rows = rows.min(ROWS);
        for (x, column) in self.0.iter_mut().enumerate() {
            *column = (*column << rows | if hole == Some(x) { 0 } else { (1 << rows) - 1 }) & WHOLE;
        }
    }

    /// Whether some piece could not enter.
    #[inline(always)]
    pub(super) fn blocks_entry(&self) -> bool {
        ((self.0[3] | self.0[4] | self.0[5]) >> SHOWN_ROWS & 3 | self.0[6] >> SHOWN_ROWS & 1) != 0
    }
}
