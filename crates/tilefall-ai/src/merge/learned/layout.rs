//! Which cells a network looks at.

use std::{fmt, ops::Range, str::FromStr};

/// The most tuples in a layout.
pub const MOST_TUPLES: usize = 16;
const MOST_CELLS: usize = 6;

/// Tuples of cells. Each has a table with a weight for every way to fill its cells, and is laid on the board
/// in all eight symmetric ways. As text, a cell is a hexadecimal digit, counted row by row: `0123,4567`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Vec<Vec<u8>>);

/// Why a text is no layout.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// Not digits.
    #[error("{0} is no tuple; give 5x4, 4x5, 4x6, 8x6, strong, or cells from 0 to f such as 0123,4567")]
    Unknown(String),
    /// Too long, or with a cell twice.
    #[error("the tuple {0} must have at most {MOST_CELLS} cells, each once")]
    Cells(String),
    /// None, or too many.
    #[error("there must be 1 to {MOST_TUPLES} tuples, not {0}")]
    Count(usize),
}

const NAMED: [(&str, &str); 5] = [
    ("5x4", "0123,4567,0145,1256,569a"),
    ("4x5", "01234,45678,01245,45689"),
    ("4x6", "012345,456789,012456,45689a"),
    ("8x6", "012456,12569d,012345,01567a,01259a,0159de,01589d,01246a"),
    // Each 6-tuple ends with a 4-tuple, which stands in for it where its weight has been dropped.
    ("strong", "450123,894567,260145,84569a,0123,4567,0145,569a"),
];

impl Layout {
    /// Each tuple's cells. The first is the lowest digit of an index into its table.
    pub fn tuples(&self) -> &[Vec<u8>] {
        &self.0
    }

    /// Where each tuple's table lies when all are laid end to end.
    pub fn tables(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().scan(0, |end, cells| {
            let start = *end;
            *end += 1 << (4 * cells.len());
            Some(start..*end)
        })
    }

    /// The first `count` tuples.
    pub(super) fn first(&self, count: usize) -> Self {
        Self(self.0[..count].to_vec())
    }

    /// How many weights there are in all.
    pub fn weights(&self) -> usize {
        self.tables().map(|table| table.len()).sum()
    }
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let words =
            named.map_or(text, |(_, tuples)| tuples).split([',', ' ']).filter(|word| !word.is_empty());
        let tuples: Vec<_> = words.map(read_tuple).collect::<Result<_, _>>()?;
        if !(1..=MOST_TUPLES).contains(&tuples.len()) {
            return Err(LayoutError::Count(tuples.len()));
        }
        Ok(Self(tuples))
    }
}

fn read_tuple(word: &str) -> Result<Vec<u8>, LayoutError> {
    let shown = || tilefall_core::text::quote(word);
    let cells: Option<Vec<u8>> = word.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    let cells = cells.ok_or_else(|| LayoutError::Unknown(shown()))?;
    if cells.len() > MOST_CELLS || (1..cells.len()).any(|index| cells[..index].contains(&cells[index])) {
        return Err(LayoutError::Cells(shown()));
    }
    Ok(cells)
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |cells: &Vec<u8>| cells.iter().map(|cell| format!("{cell:x}")).collect::<String>();
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(","))
    }
}
