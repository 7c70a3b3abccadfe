//! Boards as text and as rows of values.

use std::{fmt, str::FromStr};

use thiserror::Error;

use super::{
    Reader,
    board::{Board, value_of},
    grid::{MAX_SIDE, Size},
};
use crate::text::quote;

/// With no larger tile given, every tile and score that can follow is exact as a JSON number.
pub(super) const MAX_GIVEN_EXPONENT: u8 = 40;
pub(super) const MAX_BYTES: usize = 64 << 10;

/// Why a board was refused. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is far longer than any board.
    #[error("a board takes at most {} KiB of text", MAX_BYTES >> 10)]
    TooLong,
    /// There are no cells at all.
    #[error("no board was given; write rows such as \"2 0 0 2 / 4 2 0 0 / 8 16 4 2 / 64 32 8 4\"")]
    Blank,
    /// A cell holds something other than a tile or a mark for empty.
    #[error(
        "{found} at row {row}, column {column} is not a tile: use 2, 4, 8 … up to 2^{MAX_GIVEN_EXPONENT}, or 0 for empty; for exponents, write \"exponents:\" before the board"
    )]
    #[non_exhaustive]
    Tile {
        /// From the top.
        row: usize,
        /// From the left.
        column: usize,
        /// The cell's text, quoted.
        found: String,
    },
    /// One row differs in length from the most common one.
    #[error("row {row} has {found} cell{} and the others {expected}", if *found == 1 { "" } else { "s" })]
    #[non_exhaustive]
    Ragged {
        /// From the top.
        row: usize,
        /// Its length.
        found: usize,
        /// The most common length.
        expected: usize,
    },
    /// The cells are one list, of a length that no square board has.
    #[error("{found} cell{} no square; end each row with \"/\" or a line break, or give a size, as in \"3x5: 2 0 0 …\"", if *found == 1 { " makes" } else { "s make" })]
    #[non_exhaustive]
    NoSquare {
        /// The length of the list.
        found: usize,
    },
    /// The cells are one list, which does not fill the given size.
    #[error("there are {found} cells, but a size of {size} takes {}", size.area())]
    #[non_exhaustive]
    Count {
        /// The length of the list.
        found: usize,
        /// As given.
        size: Size,
    },
    /// A cell seems to be left blank where only spaces part the cells.
    #[error("row {row}, column {column} seems to be left blank; between spaces, write 0 for an empty cell")]
    #[non_exhaustive]
    Gap {
        /// From the top.
        row: usize,
        /// From the left.
        column: usize,
    },
    /// The text starts like a save of the original 2048, but holds no whole grid.
    #[error("this save of the original 2048 is cut short")]
    CutShort,
    /// A side is not from 2 to 8.
    #[error(
        "the board is {rows}x{columns} (rows x columns), but sizes run from 2x2 to 8x8; end each row with \"/\" or a line break"
    )]
    #[non_exhaustive]
    Size {
        /// As given.
        rows: usize,
        /// As given.
        columns: usize,
    },
}

impl Board {
    /// Builds a board from rows of tile values, with 0 for an empty cell.
    ///
    /// ```
    /// use tilefall_core::merge::Board;
    ///
    /// assert_eq!(Board::from_rows(&[[2, 0], [0, 131072]])?.largest(), 131072);
    /// assert!(Board::from_rows(&[[2, 0], [0, 3]]).is_err());
    /// # Ok::<(), tilefall_core::merge::BoardError>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<[u64]>]) -> Result<Self, BoardError> {
        build(rows, |&value| exponent_of(value).ok_or_else(|| value.to_string()))
    }

    /// Aligned rows, which the reader of boards reads back.
    #[cfg(feature = "internals")]
    pub fn to_grid(&self) -> String {
        let width = self.largest().to_string().len();
        let cell =
            |value: &u64| format!("{:>width$}", if *value == 0 { ".".into() } else { value.to_string() });
        let row = |row: &Vec<u64>| row.iter().map(cell).collect::<Vec<_>>().join("  ");
        self.to_rows().iter().map(row).collect::<Vec<_>>().join("\n")
    }
}

pub(super) fn exponent_of(value: u64) -> Option<u8> {
    (0..=MAX_GIVEN_EXPONENT).find(|&exponent| value_of(exponent) == value)
}

pub(super) fn build<T>(
    rows: &[impl AsRef<[T]>],
    exponent: impl Fn(&T) -> Result<u8, String>,
) -> Result<Board, BoardError> {
    let lengths = || rows.iter().take(MAX_SIDE).map(|row| row.as_ref().len());
    let commonest = lengths().rev().max_by_key(|&length| lengths().filter(|&other| other == length).count());
    let columns = commonest.ok_or(BoardError::Blank)?;
    if let Some((row, found)) = lengths().enumerate().find(|&(_, length)| length != columns) {
        return Err(BoardError::Ragged { row: row + 1, found, expected: columns });
    }
    let size = Size::new(rows.len(), columns).map_err(|_| BoardError::Size { rows: rows.len(), columns })?;
    let mut board = Board::empty(size);
    for (slot, cell) in board.exponents.iter_mut().zip(size.cells()) {
        *slot = exponent(&rows[cell.row].as_ref()[cell.column]).map_err(|found| BoardError::Tile {
            row: cell.row + 1,
            column: cell.column + 1,
            found: quote(&found),
        })?;
    }
    Ok(board)
}

/// Reads a board in any form that a [`Reader`] does.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(input: &str) -> Result<Self, BoardError> {
        Ok(Reader::default().read(input)?.board)
    }
}

/// Writes the board on one line, with `/` between rows.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size().cells() {
            let gap = match (cell.row, cell.column) {
                (0, 0) => "",
                (_, 0) => " / ",
                _ => " ",
            };
            write!(f, "{gap}{}", self.value(cell))?;
        }
        Ok(())
    }
}
