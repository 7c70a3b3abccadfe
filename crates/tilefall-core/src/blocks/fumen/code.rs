//! A fumen's letters. Numbers are in base 64, the lowest digit first.

use percent_encoding::percent_decode_str;

use super::{CELLS, COLUMNS, Fumen, FumenError};
use crate::text;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub(super) const PREFIX: &str = "v115@";

/// The version, and what follows it. A URL may have the `@` escaped.
pub(super) fn find(text: &str) -> Option<(&str, &str)> {
    text.match_indices(['v', 'm', 'd', 'V', 'M', 'D']).find_map(|(at, _)| {
        let (version, rest) = text[at + 1..].split_at_checked(3)?;
        let rest = rest.strip_prefix('@').or(rest.strip_prefix("%40"))?;
        version.bytes().all(|digit| digit.is_ascii_digit()).then_some((version, rest))
    })
}

/// A fumen as it was found in a text.
pub(super) struct Found {
    /// Of each page, with the row under the floor.
    pub(super) cells: usize,
    pub(super) digits: Vec<u8>,
    /// Where in the digits it was wrapped: at the end of a line, or after a question mark.
    pub(super) breaks: Vec<usize>,
}

/// The fumen in `text`. One that was wrapped is joined, and other words are left out.
pub(super) fn read(text: &str) -> Result<Found, FumenError> {
    if text.len() > Fumen::MAX_BYTES {
        return Err(FumenError::TooLong);
    }
    let (version, rest) = find(text).ok_or(FumenError::Foreign)?;
    let cells = match version {
        "115" => CELLS,
        "110" => CELLS - 2 * COLUMNS,
        _ => return Err(FumenError::Version(version.into())),
    };
    let rest = percent_decode_str(rest).decode_utf8_lossy();
    let (mut digits, mut breaks) = (Vec::new(), Vec::new());
    let lines = text::lines(&rest).map(|line| text::trim(line.trim_start_matches(['>', ' '])));
    for part in lines.take_while(|line| !line.is_empty()).flat_map(|line| line.split("? ")).map(text::trim) {
        let digit = |letter| DIGITS.iter().position(|&known| known == letter).map(|digit| digit as u8);
        let letters = part.bytes().filter(|&letter| letter != b'?');
        breaks.extend(Some(digits.len()).filter(|&length| length > 0));
        let before = digits.len();
        digits.extend(letters.clone().map_while(digit));
        if digits.len() - before < letters.count() {
            break;
        }
    }
    Ok(Found { cells, digits, breaks })
}

pub(super) fn take(digits: &mut &[u8], count: usize) -> Option<usize> {
    Some(digits.split_off(..count)?.iter().rev().fold(0, |number, &digit| number * 64 + usize::from(digit)))
}

pub(super) fn put(digits: &mut Vec<u8>, number: usize, count: usize) {
    digits.extend((0..count).map(|place| (number >> (6 * place) & 63) as u8));
}

/// With the question marks that editors put in, which let a long one wrap.
pub(super) fn to_text(digits: &[u8]) -> String {
    let mut text = String::from(PREFIX);
    for (place, &digit) in (PREFIX.len()..).zip(digits) {
        text.extend((place % 47 == 0).then_some('?'));
        text.push(DIGITS[usize::from(digit)].into());
    }
    text
}
