//! Boards as people paste them. `layout` finds the cells, and this module says what they mean.

mod cell;
mod layout;
mod margins;
mod original;
mod tidy;

use self::cell::Content;
use super::{
    Board, BoardError, Size,
    grid::MAX_SIDE,
    notation::{MAX_BYTES, build, exponent_of},
};
use crate::text;

/// Numbers past this are not taken for exponents unasked: 2¹⁷ is the largest tile of a 4×4 game.
const LIKELY_EXPONENT: u64 = 17;

/// What the numbers of a board stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// The tiles themselves: 2, 4, 8.
    Values,
    /// Their exponents: 1, 2, 3.
    Exponents,
}

/// Reads a board in nearly any form. `Board`'s own `parse` is this with nothing set.
///
/// ```
/// use tilefall_core::merge::Reader;
///
/// let reading = Reader::default().read("My board:\n| 1 |   |\n| 3 | 11 |")?;
/// assert_eq!(reading.board.to_rows(), [[2, 0], [8, 2048]]);
/// assert!(reading.exponents);
///
/// let mut reader = Reader::default();
/// reader.size = Some("2x3".parse()?);
/// assert_eq!(reader.read("[2, 0, 0, 4, 1k, 0]")?.board.to_string(), "2 0 0 / 4 1024 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Reader {
    /// The size of a board that is one list of cells. Without it, such a list must make a square.
    pub size: Option<Size>,
    /// Without it, numbers are values unless only exponents make sense of them.
    pub numbers: Option<Numbers>,
}

/// A board, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// Whether its numbers were taken as exponents.
    pub exponents: bool,
    /// The score, if the text gave one.
    pub score: Option<u64>,
    notes: Vec<ReadingNote>,
}

/// Something that a person should be told about how a text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadingNote {
    /// The numbers were taken as exponents.
    Exponents,
    /// Labels or blank rows were left out, as the board is square without them.
    Margins,
    /// The board is not square, though no size was given.
    Oblong(Size),
    /// The text is a save of the original 2048.
    Original,
    /// This line was left out. It is in quotes, and safe to print.
    Skipped(String),
}

impl Reading {
    /// How the text was understood, for a program with words of its own.
    pub fn notes(&self) -> &[ReadingNote] {
        &self.notes
    }

    /// The [notes](Self::notes) in English. They are safe to print.
    pub fn remarks(&self) -> Vec<String> {
        let remark = |note: &ReadingNote| match note {
            ReadingNote::Exponents => {
                "The numbers were read as exponents: 1 is a 2, 2 is a 4, and so on.".into()
            }
            ReadingNote::Margins => {
                "Labels or blank rows were left out, as the board is square without them.".into()
            }
            ReadingNote::Oblong(size) => format!("The board was read as {size} (rows x columns)."),
            ReadingNote::Original => "This is a save of the original 2048.".into(),
            ReadingNote::Skipped(line) => format!("The line {line} was left out."),
        };
        self.notes.iter().map(remark).collect()
    }

    /// How many moves a game from two tiles takes to this board and score, if one can.
    pub fn moves(&self) -> Option<u64> {
        let tiles = || self.board.exponents().iter().filter(|&&exponent| exponent > 0);
        // A tile made only of twos has earned (exponent − 1) × its value; each four that was dealt earned 4 less.
        let fours = tiles()
            .map(|&exponent| u64::from(exponent - 1) << exponent)
            .sum::<u64>()
            .checked_sub(self.score?)?
            / 4;
        tiles().map(|&exponent| 1u64 << (exponent - 1)).sum::<u64>().checked_sub(fours + 2)
    }
}

impl Reader {
    /// Reads one board.
    pub fn read(&self, input: &str) -> Result<Reading, BoardError> {
        self.read_or_mend(input, None)
    }

    /// For an editor: a cell that is wrong or missing is left empty, and its place in reading order is given.
    #[cfg(feature = "internals")]
    pub fn read_with_faults(&self, input: &str) -> Result<(Reading, Vec<usize>), BoardError> {
        let mut faults = Vec::new();
        Ok((self.read_or_mend(input, Some(&mut faults))?, faults))
    }

    fn read_or_mend(&self, input: &str, faults: Option<&mut Vec<usize>>) -> Result<Reading, BoardError> {
        if input.len() > MAX_BYTES {
            return Err(BoardError::TooLong);
        }
        let tidy = tidy::tidy(input);
        let original = tidy.contains("grid") && tidy.contains("cells") && tidy.contains('{');
        let found = if original { original::find(&tidy)? } else { layout::find(&tidy) };
        if let Some([row, column]) = found.gap {
            return Err(BoardError::Gap { row, column });
        }
        let aside = found.aside.join(" ");
        let words = || aside.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());

        let size = words().filter(|word| word.contains('x')).find_map(|word| word.parse().ok()).or(self.size);
        let mut rows = shape(found.rows, size)?;
        let told = aside.contains("exponent") || found.hex;
        let numbers =
            self.numbers.or(original.then_some(Numbers::Values)).or(told.then_some(Numbers::Exponents));
        let exponents =
            numbers.map_or_else(|| only_exponents_fit(&rows), |numbers| numbers == Numbers::Exponents);
        let exponent_in = |cell: &str| {
            let tile = match cell::read(cell, found.hex)? {
                Content::Number(exponent) if exponents => 1u64.checked_shl(exponent.min(64) as u32)? & !1,
                Content::Number(tile) | Content::Tile(tile) => tile,
            };
            exponent_of(tile)
        };
        if let Some(faults) = faults {
            let columns = rows.iter().map(Vec::len).max().unwrap_or(0).min(MAX_SIDE);
            rows.iter_mut().filter(|row| row.len() < columns).for_each(|row| row.resize(columns, "?"));
            for (place, cell) in
                rows.iter_mut().flatten().enumerate().filter(|(_, cell)| exponent_in(cell).is_none())
            {
                *cell = "0";
                faults.push(place);
            }
        }
        let board = build(&rows, |cell| exponent_in(cell).ok_or_else(|| (*cell).into()))?;
        let score = words().skip_while(|&word| word != "score").nth(1).and_then(|word| word.parse().ok());
        let is_oblong = size.is_none() && board.size().rows() != board.size().columns();
        let notes = [
            exponents.then_some(ReadingNote::Exponents),
            found.margins.then_some(ReadingNote::Margins),
            is_oblong.then_some(ReadingNote::Oblong(board.size())),
            original.then_some(ReadingNote::Original),
            found.skipped.map(|line| ReadingNote::Skipped(text::quote(line))),
        ];
        Ok(Reading { board, exponents, score, notes: notes.into_iter().flatten().collect() })
    }
}

/// Folds a single row or column of cells into rows.
fn shape(rows: Vec<Vec<&str>>, size: Option<Size>) -> Result<Vec<Vec<&str>>, BoardError> {
    if rows.is_empty() || rows.len() > 1 && rows.iter().any(|row| row.len() > 1) {
        return Ok(rows);
    }
    let cells = rows.concat();
    let size_for = |found: usize| {
        size.or(Size::new(found.isqrt(), found.isqrt()).ok()).filter(|size| size.area() == found)
    };
    // A blank at either end is an empty cell if the board needs it, and else comes of a delimiter too many.
    let [opened, unclosed] = [cells.strip_prefix(&[""]), cells.strip_suffix(&[""])];
    let bare = unclosed.and_then(|cells| cells.strip_prefix(&[""]));
    let mut lists = [Some(&cells[..]), unclosed, opened, bare].into_iter().flatten();
    let found = cells.len();
    match lists.find_map(|cells| Some(cells.chunks(size_for(cells.len())?.columns()))) {
        Some(rows) => Ok(rows.map(<[_]>::to_vec).collect()),
        None => Err(size.map_or(BoardError::NoSquare { found }, |size| BoardError::Count { found, size })),
    }
}

/// A 1 is no tile and no likely slip. Any other number that is no tile may be a slip, unless there are two.
fn only_exponents_fit(rows: &[Vec<&str>]) -> bool {
    let mut evidence = 0;
    for cell in rows.iter().flatten() {
        match cell::read(cell, false) {
            Some(Content::Number(1)) => evidence += 2,
            Some(Content::Number(number @ ..=LIKELY_EXPONENT)) => {
                evidence += usize::from(exponent_of(number).is_none())
            }
            _ => return false,
        }
    }
    evidence >= 2
}
