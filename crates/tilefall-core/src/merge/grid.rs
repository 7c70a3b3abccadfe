//! Sizes, cells and directions.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{ValueError, text};

pub(super) const MAX_SIDE: usize = 8;
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The wall that a move packs the tiles toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "internals",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Direction {
    /// Toward the first column.
    Left,
    /// Toward the first row.
    Up,
    /// Toward the last column.
    Right,
    /// Toward the last row.
    Down,
}

impl Direction {
    /// Left, up, right, down.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];
    const NAMES: [&str; 4] = ["left", "up", "right", "down"];
    pub(super) const LETTERS: [u8; 4] = *b"LURD";

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        let index = Self::LETTERS.iter().position(|&known| char::from(known) == letter.to_ascii_uppercase());
        index.map(|index| Self::ALL[index])
    }
}

/// Reads a name or its first letter, in any case.
impl FromStr for Direction {
    type Err = ValueError;

    fn from_str(input: &str) -> Result<Self, ValueError> {
        match text::trim(input).parse().ok().and_then(Self::from_letter) {
            Some(direction) => Ok(direction),
            None => text::choice("direction", input, &Self::NAMES).map(|index| Self::ALL[index]),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

/// Rows × columns, each from 2 to 8. The default is 4×4.
///
/// ```
/// use tilefall_core::merge::Size;
///
/// assert_eq!("3x5".parse(), Size::new(3, 5));
/// assert_eq!("6".parse(), Size::new(6, 6));
/// assert!(Size::new(9, 4).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// The numbers of rows or columns that a board can have.
    pub const SIDES: RangeInclusive<usize> = 2..=MAX_SIDE;

    /// Fails if a side is not from 2 to 8.
    pub fn new(rows: usize, columns: usize) -> Result<Self, ValueError> {
        if ![rows, columns].iter().all(|side| Self::SIDES.contains(side)) {
            return Err(Self::error(&format!("{rows}x{columns}")));
        }
        Ok(Self { rows: rows as u8, columns: columns as u8 })
    }

    fn error(found: &str) -> ValueError {
        ValueError::new("size", "rows x columns, from 2x2 to 8x8", found)
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// Every cell, row by row from the top.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub(super) fn area(self) -> usize {
        self.rows() * self.columns()
    }

    pub(super) fn cell(self, index: usize) -> Cell {
        Cell { row: index / self.columns(), column: index % self.columns() }
    }

    /// Each line that `direction` folds, as cell indices from the wall outward.
    pub(super) fn lines(self, direction: Direction) -> impl Iterator<Item = Line> {
        let (rows, columns) = (self.rows(), self.columns());
        let across = columns as isize;
        let (count, between, wall, stride, length) = match direction {
            Direction::Left => (rows, columns, 0, 1, columns),
            Direction::Right => (rows, columns, columns - 1, -1, columns),
            Direction::Up => (columns, 1, 0, across, rows),
            Direction::Down => (columns, 1, (rows - 1) * columns, -across, rows),
        };
        (0..count).map(move |line| Line { wall: wall + line * between, stride, length })
    }
}

pub(super) struct Line {
    wall: usize,
    stride: isize,
    pub(super) length: usize,
}

impl Line {
    /// The index of the cell that lies `distance` from the wall.
    pub(super) fn at(&self, distance: usize) -> usize {
        self.wall.wrapping_add_signed(self.stride * distance as isize)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { rows: 4, columns: 4 }
    }
}

impl FromStr for Size {
    type Err = ValueError;

    fn from_str(input: &str) -> Result<Self, ValueError> {
        let [rows, columns] = text::sides(input);
        Self::new(rows, columns).map_err(|_| Self::error(input))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
