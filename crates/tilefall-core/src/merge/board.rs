//! The board, and the fold that moves it.

use super::{
    FourChance,
    grid::{Cell, Direction, Line, MAX_CELLS, Size},
};

/// Tiles on a grid. Each is kept as its exponent, also called its step: the tile 2ⁿ is n, and an empty cell is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    pub(super) exponents: [u8; MAX_CELLS],
}

/// A board after a move, before the new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// The packed board.
    pub board: Board,
    /// The sum of the tiles made.
    pub gained: u64,
    /// Whether anything changed. If not, the move does not count.
    pub moved: bool,
}

/// What a fold did with one tile.
#[derive(Clone, Copy)]
pub(super) struct Travel {
    pub(super) from: usize,
    pub(super) to: usize,
    /// Whether it joined the tile that was placed just before it.
    pub(super) merged: bool,
}

pub(super) fn value_of(exponent: u8) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

impl Board {
    /// With no tile.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn empty(size: Size) -> Self {
        Self { size, exponents: [0; MAX_CELLS] }
    }

    /// From each cell's exponent, row by row.
    #[cfg(feature = "internals")]
    pub fn of_exponents(size: Size, exponents: &[u8]) -> Self {
        let mut board = Self::empty(size);
        board.exponents[..size.area()].copy_from_slice(exponents);
        board
    }

    /// Rows × columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The exponent of the tile in `cell`, or 0.
    ///
    /// # Panics
    /// If the cell is off the board.
    pub fn step(&self, cell: Cell) -> u8 {
        assert!(
            cell.row < self.size.rows() && cell.column < self.size.columns(),
            "the cell is off the board"
        );
        self.exponents[cell.row * self.size.columns() + cell.column]
    }

    /// The value of the tile in `cell`, or 0.
    ///
    /// # Panics
    /// If the cell is off the board.
    pub fn value(&self, cell: Cell) -> u64 {
        value_of(self.step(cell))
    }

    /// Tile values, row by row from the top, with 0 for an empty cell.
    pub fn to_rows(&self) -> Vec<Vec<u64>> {
        let rows = self.exponents().chunks(self.size.columns());
        rows.map(|row| row.iter().copied().map(value_of).collect()).collect()
    }

    /// The value of the largest tile.
    pub fn largest(&self) -> u64 {
        value_of(self.exponents().iter().copied().max().unwrap_or(0))
    }

    /// Packs every line toward a wall, and merges equal neighbours once.
    pub fn slide(&self, direction: Direction) -> Slide {
        self.slide_with(direction, |_| {})
    }

    /// Whether any direction changes the board.
    pub fn can_move(&self) -> bool {
        Direction::ALL.into_iter().any(|direction| self.slide(direction).moved)
    }

    /// Each board that the new tile can make of this one, with its probability. A player that looks ahead should
    /// weigh these: a clone of the [`Game`](super::Game) would show the very tile that is going to come.
    pub fn new_tiles(&self, four_chance: FourChance) -> impl Iterator<Item = (Self, f64)> {
        let (fours, cells) = (four_chance.probability(), self.empty_indices().count() as f64);
        let both = move |index| {
            [(1, 1.0 - fours), (2, fours)]
                .map(|(exponent, odds)| (self.with_exponent(index, exponent), odds / cells))
        };
        self.empty_indices().flat_map(both).filter(|&(_, odds)| odds > 0.0)
    }

    /// Where [`Self::exponents`] is 0.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    #[inline]
    pub(crate) fn empty_indices(&self) -> impl Iterator<Item = usize> {
        (0..self.size.area()).filter(|&index| self.exponents[index] == 0)
    }

    /// Every cell's exponent, row by row.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn exponents(&self) -> &[u8] {
        &self.exponents[..self.size.area()]
    }

    /// The board with `exponent` at `index` of [`Self::exponents`].
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    #[must_use]
    pub(crate) fn with_exponent(mut self, index: usize, exponent: u8) -> Self {
        self.exponents[index] = exponent;
        self
    }

    /// Where a move takes the tile at each index of [`Self::exponents`]. An empty cell has `None`.
    #[cfg(feature = "internals")]
    pub fn destinations(&self, direction: Direction) -> Vec<Option<usize>> {
        let mut destinations = vec![None; self.size.area()];
        self.slide_with(direction, |Travel { from, to, .. }| destinations[from] = Some(to));
        destinations
    }

    pub(super) fn slide_with(&self, direction: Direction, mut report: impl FnMut(Travel)) -> Slide {
        let mut slide = Slide { board: Self::empty(self.size), gained: 0, moved: false };
        for line in self.size.lines(direction) {
            self.fold(&line, &mut slide, &mut report);
        }
        slide
    }

    fn fold(&self, line: &Line, slide: &mut Slide, report: &mut impl FnMut(Travel)) {
        let mut placed = 0;
        // The exponent that the last placed tile would merge with. A tile just made takes none.
        let mut open = 0;
        for from in (0..line.length).map(|distance| line.at(distance)) {
            let exponent = self.exponents[from];
            if exponent == 0 {
                continue;
            }
            let merged = exponent == open;
            if merged {
                slide.gained += value_of(exponent + 1);
                open = 0;
            } else {
                placed += 1;
                open = exponent;
            }
            let to = line.at(placed - 1);
            slide.board.exponents[to] = exponent + u8::from(merged);
            slide.moved |= from != to;
            report(Travel { from, to, merged });
        }
    }
}
