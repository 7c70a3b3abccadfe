//! The text of one cell, in lower case.

use crate::{merge::notation::exponent_of, text};

const EMPTY_MARKS: &str = "._-*#~·•∙–—□⬜⬛";
const EMPTY_WORDS: [&str; 10] = ["e", "x", "o", "empty", "blank", "null", "none", "nil", "nan", "na"];

#[derive(Clone, Copy)]
pub(super) enum Content {
    /// A value or an exponent; 0 is empty.
    Number(u64),
    /// Written so that it can only be a value, as `16k` or `2^11`.
    Tile(u64),
}

pub(super) fn read(cell: &str, hex: bool) -> Option<Content> {
    if cell.chars().all(|c| EMPTY_MARKS.contains(c)) || !hex && EMPTY_WORDS.contains(&cell) {
        return Some(Content::Number(0));
    }
    if hex {
        return cell.chars().next()?.to_digit(18).map(|digit| Content::Number(digit.into()));
    }
    // Padding, or a mark on the newest tile.
    let marked = ["()", "[]"].iter().find_map(|pair| cell.strip_prefix(&pair[..1])?.strip_suffix(&pair[1..]));
    let cell = marked.unwrap_or(cell).trim_matches(['_', '*']);
    let (digits, rest) = cell.split_at(cell.bytes().take_while(u8::is_ascii_digit).count());
    let number: u64 = digits.parse().ok()?;
    // 65536 is called both 64k and 65k.
    let short = |bits: u32, unit: u64| {
        (bits..41).map(|exponent| 1 << exponent).find(|tile| number == tile >> bits || number == tile / unit)
    };
    let tile = match rest {
        "" => return Some(Content::Number(number)),
        _ if rest.starts_with(['.', 'e']) => return whole(cell).map(Content::Number),
        "k" => short(10, 1000)?,
        "m" => short(20, 1_000_000)?,
        _ => 1u64.checked_shl(
            rest.strip_prefix('^').or(rest.strip_prefix("**")).filter(|_| number == 2)?.parse().ok()?,
        )?,
    };
    Some(Content::Tile(tile))
}

/// A whole number as programs print floats: `2.`, `2.00` or `2.048e+03`.
fn whole(cell: &str) -> Option<u64> {
    let (mantissa, power) = cell.split_once('e').unwrap_or((cell, "0"));
    let thousandths = text::decimal(mantissa, 3 + usize::from(power.parse::<u8>().ok()?))?;
    thousandths.is_multiple_of(1000).then_some(thousandths / 1000)
}

/// The digits of a tile that is written with a thousands mark, such as `1,024`.
pub(super) fn ungrouped(word: &str) -> Option<String> {
    let digits: String = word.chars().filter(|c| !matches!(c, ',' | '.')).collect();
    let grouped =
        word.split([',', '.']).skip(1).all(|group| group.len() == 3) && !word.starts_with(['0', ',']);
    (grouped && digits.len() > 3 && exponent_of(digits.parse().ok()?).is_some()).then_some(digits)
}

/// The whole part of a number such as `2,00` or `1.024,00`, if at least `zeros` follow its comma.
pub(super) fn before_decimal_comma(word: &str, zeros: usize) -> Option<&str> {
    let (whole, fraction) = word.split_once(',')?;
    let is_number = whole == "0" || whole.starts_with(|c| ('1'..='9').contains(&c));
    (is_number && fraction.len() >= zeros && fraction.bytes().all(|digit| digit == b'0')).then_some(whole)
}
