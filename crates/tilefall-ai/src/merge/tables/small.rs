//! A whole game on a small board.

use tilefall_core::merge::{Board, Size};

use super::{
    Table, TableError,
    puzzle::{Puzzle, Sequel},
};
use crate::merge::learned::Packed;

/// The next size, 3×4, has over a trillion states.
pub const MOST_CELLS: usize = 9;

/// It lies in the far corner of a packed board, where a layer groups it best, and never has more rows than columns.
#[derive(Clone, Debug)]
pub struct SmallBoard {
    rows: usize,
    columns: usize,
    /// For each byte of a board and what it holds, where that goes in each symmetry.
    images: Box<[[[u64; 8]; 256]; 6]>,
}

impl SmallBoard {
    /// The sizes that can be solved. Each serves for itself turned on its side too.
    pub const SIZES: &str = "2x2, 2x3, 2x4 and 3x3";

    /// `None` unless it is one of [`Self::SIZES`].
    pub fn new(size: Size) -> Option<Self> {
        let (rows, columns) = (size.rows().min(size.columns()), size.rows().max(size.columns()));
        if rows * columns > MOST_CELLS || columns > 4 {
            return None;
        }
        let mut small = Self { rows, columns, images: bytemuck::zeroed_box() };
        for (row, column, symmetry) in
            (0..rows * columns * 8).map(|n| (n / 8 / columns, n / 8 % columns, n % 8))
        {
            let down = if symmetry & 1 == 0 { row } else { rows - 1 - row };
            let across = if symmetry & 2 == 0 { column } else { columns - 1 - column };
            let turned = symmetry & 4 != 0 && rows == columns;
            let (from, to) = (
                small.cell(row, column),
                if turned { small.cell(across, down) } else { small.cell(down, across) },
            );
            for (byte, images) in (0..).zip(&mut small.images[from / 2 - 2]) {
                images[symmetry] |= (byte >> (from % 2 * 4) & 15) << (4 * to);
            }
        }
        Some(small)
    }

    /// A board of its size as it lies in the table, unless its tiles are too large for any game.
    pub(super) fn pack(&self, board: &Board) -> Option<Packed> {
        let (size, mut word) = (board.size(), 0);
        for (index, &exponent) in board.exponents().iter().enumerate() {
            let (row, column) = (index / size.columns(), index % size.columns());
            let cell = if size.rows() == self.rows { self.cell(row, column) } else { self.cell(column, row) };
            word |= u64::from(exponent) << (4 * cell);
        }
        board
            .exponents()
            .iter()
            .all(|&exponent| usize::from(exponent) <= MOST_CELLS + 1)
            .then_some(Packed(word))
    }

    /// Each way to deal the first two tiles, with its odds.
    fn deals(&self) -> Vec<(Packed, f64)> {
        let deal = |(board, odds): (Packed, f64)| {
            let cells: Vec<_> = self.empty_cells(board).collect();
            let each = odds / cells.len() as f64;
            let both =
                move |cell| [(Packed(board.0 | cell), each * 0.9), (Packed(board.0 | cell << 1), each * 0.1)];
            cells.into_iter().flat_map(both)
        };
        deal((Packed(0), 1.0)).flat_map(deal).collect()
    }

    fn cell(&self, row: usize, column: usize) -> usize {
        4 * (row + 4 - self.rows) + column + 4 - self.columns
    }
}

impl Table<SmallBoard> {
    /// Of a whole game, with perfect play.
    pub fn expected_score(&self) -> Result<f64, TableError> {
        let best = |board| Ok(self.moves(board)?.into_iter().flatten().flatten().fold(0.0, f64::max));
        self.puzzle().deals().into_iter().map(|(board, odds)| Ok(odds * best(board)?)).sum()
    }
}

impl Puzzle for SmallBoard {
    fn name(&self) -> String {
        format!("{}x{}", self.rows, self.columns)
    }

    fn rules(&self) -> String {
        format!("board {}", self.name())
    }

    /// No game on n cells scores 64 × 2ⁿ.
    fn unit(&self) -> f64 {
        f64::from(1 << (26 - self.rows * self.columns))
    }

    fn starts(&self) -> Vec<Packed> {
        self.deals().into_iter().map(|(board, _)| board).collect()
    }

    #[inline]
    fn cells(&self) -> u64 {
        let row = u64::from(0x1111u16 << (4 * (4 - self.columns)));
        (row * 0x0001_0001_0001_0001) << (16 * (4 - self.rows))
    }

    #[inline(always)]
    fn moves(&self, board: Packed) -> [Sequel; 4] {
        // Left and up slide past its edge, as far as it is short of four cells.
        let (slides, back) = (board.slides(), [4 * (4 - self.columns), 16 * (4 - self.rows), 0, 0]);
        let mut moves = [Sequel::Barred; 4];
        for way in 0..4 {
            let after = Packed(slides[way].board.0 << back[way]);
            if after != board {
                moves[way] = Sequel::Goes(self.canonical(after), slides[way].gained);
            }
        }
        moves
    }

    #[inline]
    fn canonical(&self, board: Packed) -> Packed {
        let mut images = [0; 8];
        for (byte, of_byte) in board.0.to_le_bytes()[2..].iter().zip(&*self.images) {
            images.iter_mut().zip(of_byte[usize::from(*byte)]).for_each(|(image, part)| *image |= part);
        }
        Packed(images.into_iter().fold(u64::MAX, u64::min))
    }
}
