//! The original 2048's saved game: its `gameState`, alone or inside a copy of the browser's storage.

use super::layout::Found;
use crate::merge::{BoardError, grid::MAX_SIDE};

/// `text` is tidied, so it has no quotes. Its `cells` hold a list for each column, of `null` or an object with a `value`.
pub(super) fn find(text: &str) -> Result<Found<'_>, BoardError> {
    let (before, after) = text.split_once("cells").ok_or(BoardError::CutShort)?;
    let (mut columns, mut depth, mut wants_value, mut rest) = (Vec::<Vec<&str>>::new(), 0, false, after);
    loop {
        let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let (token, tail) =
            rest.split_at(length.max(rest.chars().next().ok_or(BoardError::CutShort)?.len_utf8()));
        rest = tail;
        match (token, columns.last_mut()) {
            ("[", _) if depth == 1 => {
                depth = 2;
                columns.push(Vec::new());
            }
            ("[" | "{", _) => depth += 1,
            ("]", _) if depth == 1 => break,
            ("]" | "}", _) => depth -= 1,
            ("value", _) => wants_value = depth == 3,
            (_, Some(column)) if length > 0 && (std::mem::take(&mut wants_value) || depth == 2) => {
                column.push(token)
            }
            _ => {}
        }
    }
    let height = columns.iter().map(Vec::len).max().unwrap_or(0).min(MAX_SIDE + 1);
    let rows =
        (0..height).map(|y| columns.iter().filter_map(|column| column.get(y).copied()).collect()).collect();
    Ok(Found { rows, aside: vec![before, rest], ..Found::default() })
}
