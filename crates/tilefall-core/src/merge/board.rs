//! The board, and the fold that moves it.

use super::{
    FourChance,
    grid::{Cell, Direction, Line, MAX_CELLS, Size},
};

/// Tiles on a grid. Each is kept as its *step*: the tile 2ⁿ is step n, and an empty cell is step 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    pub(super) steps: [u8; MAX_CELLS],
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

pub(super) fn value_of(step: u8) -> u64 {
    if step == 0 { 0 } else { 1 << step }
}

impl Board {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, steps: [0; MAX_CELLS] }
    }

    /// Rows × columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The step of the tile in `cell`, or 0.
    ///
    /// # Panics
    /// If the cell is off the board.
    pub fn step(&self, cell: Cell) -> u8 {
        assert!(
            cell.row < self.size.rows() && cell.column < self.size.columns(),
            "the cell is off the board"
        );
        self.steps[cell.row * self.size.columns() + cell.column]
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
        let rows = self.steps().chunks(self.size.columns());
        rows.map(|row| row.iter().copied().map(value_of).collect()).collect()
    }

    /// The value of the largest tile.
    pub fn largest(&self) -> u64 {
        value_of(self.steps().iter().copied().max().unwrap_or(0))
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
            [(1, 1.0 - fours), (2, fours)].map(|(step, odds)| (self.with_step(index, step), odds / cells))
        };
        self.empty_indices().flat_map(both).filter(|&(_, odds)| odds > 0.0)
    }

    /// Where [`Self::steps`] is 0.
    #[doc(hidden)]
    #[inline]
    pub fn empty_indices(&self) -> impl Iterator<Item = usize> {
        (0..self.size.area()).filter(|&index| self.steps[index] == 0)
    }

    /// Every cell's step, row by row.
    #[doc(hidden)]
    pub fn steps(&self) -> &[u8] {
        &self.steps[..self.size.area()]
    }

    /// The board with `step` at `index` of [`Self::steps`].
    #[doc(hidden)]
    #[must_use]
    pub fn with_step(mut self, index: usize, step: u8) -> Self {
        self.steps[index] = step;
        self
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
        // The step that the last placed tile would merge with. A tile just made takes none.
        let mut open = 0;
        for from in (0..line.length).map(|distance| line.at(distance)) {
            let step = self.steps[from];
            if step == 0 {
                continue;
            }
            let merged = step == open;
            if merged {
                slide.gained += value_of(step + 1);
                open = 0;
            } else {
                placed += 1;
                open = step;
            }
            let to = line.at(placed - 1);
            slide.board.steps[to] = step + u8::from(merged);
            slide.moved |= from != to;
            report(Travel { from, to, merged });
        }
    }
}
