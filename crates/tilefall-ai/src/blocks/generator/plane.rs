//! A set of cells, on which a move is made from all of them at once.

use crate::blocks::{Board, board::COLUMNS, spot::Offset};

pub(super) trait Plane: Copy {
    /// Rows beyond the plane's own are left out.
    fn of(board: &Board) -> Self;
    fn columns(self) -> [u64; COLUMNS];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// At most two columns and eight rows. Cells that go past the last column may linger there.
    fn shifted(self, by: Offset) -> Self;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;
    /// Each cell, and all that are below one.
    fn shadow(self) -> Self;
}

/// The plane for any processor and any height.
impl Plane for Board {
    #[inline]
    fn of(board: &Board) -> Self {
        *board
    }

    #[inline]
    fn columns(self) -> [u64; COLUMNS] {
        self.0
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|x| self.0[x] & other.0[x]))
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|x| self.0[x] | other.0[x]))
    }

    #[inline]
    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|x| self.0[x] & !other.0[x]))
    }

    #[inline]
    fn shifted(self, (dx, dy): Offset) -> Self {
        let mut padded = [0; COLUMNS + 4];
        padded[2..][..COLUMNS].copy_from_slice(&self.0);
        let moved = &padded[(2 - dx) as usize..][..COLUMNS];
        Self(std::array::from_fn(|x| moved[x] << dy.max(0) >> (-dy).max(0)))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, column| any | column) == 0
    }

    #[inline]
    fn count(self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    #[inline]
    fn shadow(self) -> Self {
        Self(self.0.map(|column| u64::MAX.unbounded_shr(column.leading_zeros())))
    }
}
