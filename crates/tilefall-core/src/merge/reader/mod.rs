//! Boards as people paste them. `layout` finds the cells, and this module says what they mean.

mod cell;
mod layout;
mod margins;
mod original;
mod tidy;

use self::cell::Content;
use super::{
    Board, BoardError, Size,
    notation::{MAX_BYTES, build, step_of},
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
    /// Whether it was a save of the original 2048.
    #[doc(hidden)]
    pub original: bool,
    /// Whether labels or blank rows were left out, as the board is square without them.
    #[doc(hidden)]
    pub margins: bool,
    /// Whether the board is not square, though no size was given.
    #[doc(hidden)]
    pub oblong: bool,
    /// The first line that was left out as not being part of the board.
    #[doc(hidden)]
    pub skipped: Option<String>,
}

impl Reading {
    /// What a person should be told about how the text was understood. It is safe to print.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if self.exponents {
            remarks.push("The numbers were read as exponents: 1 is a 2, 2 is a 4, and so on.".into());
        }
        if self.margins {
            remarks.push("Labels or blank rows were left out, as the board is square without them.".into());
        }
        if self.oblong {
            remarks.push(format!("The board was read as {} (rows x columns).", self.board.size()));
        }
        if self.original {
            remarks.push("This is a save of the original 2048.".into());
        }
        remarks
            .extend(self.skipped.iter().map(|line| format!("The line {} was left out.", text::quote(line))));
        remarks
    }

    /// How many moves a game from two tiles takes to this board and score, if one can.
    pub fn moves(&self) -> Option<u64> {
        let tiles = || self.board.steps().iter().filter(|&&step| step > 0);
        // A tile made only of twos has earned (step − 1) × its value; each four that was dealt earned 4 less.
        let fours =
            tiles().map(|&step| u64::from(step - 1) << step).sum::<u64>().checked_sub(self.score?)? / 4;
        tiles().map(|&step| 1u64 << (step - 1)).sum::<u64>().checked_sub(fours + 2)
    }
}

impl Reader {
    /// Reads one board.
    pub fn read(&self, input: &str) -> Result<Reading, BoardError> {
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
        let rows = shape(found.rows, size)?;
        let told = aside.contains("exponent") || found.hex;
        let numbers =
            self.numbers.or(original.then_some(Numbers::Values)).or(told.then_some(Numbers::Exponents));
        let exponents =
            numbers.map_or_else(|| only_exponents_fit(&rows), |numbers| numbers == Numbers::Exponents);
        let board = build(&rows, |cell| {
            let step = match cell::read(cell, found.hex) {
                Some(Content::Number(step)) if exponents => {
                    1u64.checked_shl(step.min(64) as u32).map(|tile| tile & !1)
                }
                Some(Content::Number(tile) | Content::Tile(tile)) => Some(tile),
                None => None,
            };
            step.and_then(step_of).ok_or_else(|| (*cell).into())
        })?;
        let score = words().skip_while(|&word| word != "score").nth(1).and_then(|word| word.parse().ok());
        Ok(Reading {
            board,
            exponents,
            score,
            original,
            margins: found.margins,
            oblong: size.is_none() && board.size().rows() != board.size().columns(),
            skipped: found.skipped.map(Into::into),
        })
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
                evidence += usize::from(step_of(number).is_none())
            }
            _ => return false,
        }
    }
    evidence >= 2
}
