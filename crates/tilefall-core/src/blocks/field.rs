//! The locked cells, and what each came from.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{Kind, Piece, Stack};
use crate::{ValueError, text};

const MAX_COLUMNS: usize = 20;

/// The shown part of a field: columns × rows, from 4×5 to 20×40. The default is 10×20.
///
/// ```
/// use tilefall_core::blocks::Size;
///
/// assert_eq!("6x12".parse(), Size::new(6, 12));
/// assert!(Size::new(3, 20).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    /// The numbers of columns that a field can have.
    pub const COLUMNS: RangeInclusive<usize> = 4..=MAX_COLUMNS;
    /// The numbers of rows that it can show.
    pub const ROWS: RangeInclusive<usize> = 5..=40;

    /// Fails outside 4×5 to 20×40.
    pub fn new(columns: usize, rows: usize) -> Result<Self, ValueError> {
        if !Self::COLUMNS.contains(&columns) || !Self::ROWS.contains(&rows) {
            return Err(Self::error(&format!("{columns}x{rows}")));
        }
        Ok(Self { columns: columns as u8, rows: rows as u8 })
    }

    fn error(found: &str) -> ValueError {
        ValueError::new("field", "columns x rows, from 4x5 to 20x40", found)
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of shown rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { columns: 10, rows: 20 }
    }
}

impl FromStr for Size {
    type Err = ValueError;

    fn from_str(input: &str) -> Result<Self, ValueError> {
        let [columns, rows] = text::sides(input);
        Self::new(columns, rows).map_err(|_| Self::error(input))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// Part of a locked piece.
    Piece(Kind),
    /// Part of a row that rose from below.
    Garbage,
}

/// How a picture of a field spells a cell.
pub(super) fn letter(block: Option<Block>) -> &'static str {
    match block {
        None => ".",
        Some(Block::Garbage) => "G",
        Some(Block::Piece(kind)) => kind.name(),
    }
}

type Row = [Option<Block>; MAX_COLUMNS];

/// The locked cells. `x` runs to the right and `y` upward, both from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    size: Size,
    stack: Stack,
    /// From the floor up, hidden rows included.
    rows: Vec<Row>,
}

impl Field {
    pub(super) fn new(size: Size, height: usize) -> Self {
        Self { size, stack: Stack::new(size.columns(), height), rows: vec![[None; MAX_COLUMNS]; height] }
    }

    /// Reads rows from the top down to the floor, parted by `/` or blanks.
    pub(super) fn fill(&mut self, picture: &str) -> Result<(), ValueError> {
        let columns = self.size.columns();
        let rows = || picture.rsplit(|c| c == '/' || text::is_blank(c)).filter(|row| !row.is_empty());
        if rows().nth(self.rows.len()).is_some() {
            return Err(ValueError::new("start", &format!("at most {} rows", self.rows.len()), picture));
        }
        for (y, row) in rows().enumerate() {
            let refusal = |expected: &str| ValueError::new("a row of the start", expected, row);
            if row.chars().count() != columns || !row.contains(['.', '_']) {
                return Err(refusal(&format!("{columns} cells, at least one of them empty")));
            }
            for (x, letter) in row.chars().enumerate() {
                let block = match letter.to_ascii_uppercase() {
                    '.' | '_' => continue,
                    'G' | 'X' | '#' => Block::Garbage,
                    _ => Block::Piece(
                        letter.to_string().parse().map_err(|_| refusal("of . G and piece letters"))?,
                    ),
                };
                self.rows[y][x] = Some(block);
                self.stack.fill(x, y);
            }
        }
        Ok(())
    }

    /// The shown columns and rows. There may be hidden rows above.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What fills a cell. Outside the field, nothing does.
    pub fn get(&self, x: usize, y: usize) -> Option<Block> {
        *self.rows.get(y)?.get(x)?
    }

    /// The shown rows from the top: `.` for empty, `G` for garbage, or a piece's letter.
    pub fn to_rows(&self) -> Vec<String> {
        self.picture(self.size.rows())
    }

    /// The field as it would be if `piece` locked, and how many lines that would clear.
    pub fn after(&self, piece: Piece) -> (Self, u32) {
        let mut field = self.clone();
        let lines = field.place(piece).count_ones();
        (field, lines)
    }

    /// Which of its cells are filled.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn stack(&self) -> &Stack {
        &self.stack
    }

    pub(super) fn picture(&self, rows: usize) -> Vec<String> {
        self.rows[..rows]
            .iter()
            .rev()
            .map(|row| row[..self.size.columns()].iter().copied().map(letter).collect())
            .collect()
    }

    /// Locks `piece` and removes full rows. Gives those, as bit `y` for each.
    pub(super) fn place(&mut self, piece: Piece) -> u64 {
        for (x, y) in piece.cells() {
            if let Some(row) = self.rows.get_mut(y as usize) {
                row[x as usize] = Some(Block::Piece(piece.kind));
            }
        }
        let cleared = self.stack.place(piece);
        for y in (0..(u64::BITS - cleared.leading_zeros()) as usize).rev().filter(|y| cleared >> y & 1 != 0) {
            self.rows.remove(y);
            self.rows.push([None; MAX_COLUMNS]);
        }
        cleared
    }

    /// Adds a row of garbage at the floor. Says whether that pushed cells out of the field.
    pub(super) fn raise(&mut self, hole: usize) -> bool {
        let overflows = self.stack.top() == self.rows.len();
        let mut row = [None; MAX_COLUMNS];
        row[..self.size.columns()].fill(Some(Block::Garbage));
        row[hole] = None;
        self.rows.pop();
        self.rows.insert(0, row);
        self.stack.raise(hole);
        overflows
    }

    /// How many rows hold garbage.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn garbage_rows(&self) -> u32 {
        self.rows.iter().filter(|row| row.contains(&Some(Block::Garbage))).count() as u32
    }
}
