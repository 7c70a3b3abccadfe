//! Reading and echoing what people type.

use crate::ValueError;

/// Decodes a file: UTF-8, unless a byte order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// White space, and the invisible marks that files and pasted text pick up.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// `text` without blanks at either end.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The first word of `text` and the rest, both trimmed.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = trim(text);
    let (word, rest) = text.split_once(is_blank).unwrap_or((text, ""));
    (word, trim(rest))
}

/// The words of `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_blank as fn(char) -> bool).filter(|word| !word.is_empty())
}

/// The lines of `text`, whichever system ended them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(if text.contains('\n') { '\n' } else { '\r' }).map(|line| line.trim_end_matches('\r'))
}

/// Replaces characters that could drive a terminal or reorder a line.
pub fn printable(c: char) -> char {
    let reorders = matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if c.is_control() || reorders { char::REPLACEMENT_CHARACTER } else { c }
}

/// `text` with each character made [`printable`].
pub fn safe(text: &str) -> String {
    text.chars().map(printable).collect()
}

/// A person's or a program's name: printable, on one line, and cut after `most` characters.
pub fn name(text: &str, most: usize) -> String {
    let letters = words(text).flat_map(|word| word.chars().chain([' ']));
    trim(&letters.take(most).map(printable).collect::<String>()).into()
}

/// A short, printable excerpt of `text` in quotes, for a message.
pub fn quote(text: &str) -> String {
    let mut chars = text.chars().map(printable);
    let excerpt: String = chars.by_ref().take(32).collect();
    format!("\"{excerpt}{}\"", if chars.next().is_some() { "…" } else { "" })
}

/// Reads the parameter `name` as a whole number from `min` to `max`.
pub fn whole(name: &str, text: &str, min: u64, max: u64) -> Result<u64, ValueError> {
    let number = trim(text).parse().ok().filter(|number| (min..=max).contains(number));
    number.ok_or_else(|| ValueError::new(name, &format!("a whole number from {min} to {max}"), text))
}

/// The two numbers of a size such as `4x5`. One number stands for both, and anything else reads as 0.
pub fn sides(text: &str) -> [usize; 2] {
    let (first, second) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    [first, second].map(|side| trim(side).parse().unwrap_or(0))
}

/// Reads a seed.
pub fn seed(text: &str) -> Result<u64, ValueError> {
    whole("seed", text, 0, u64::MAX)
}

/// Reads the parameter `name` as one of `options`, in any letter case, and gives its index.
pub fn choice(name: &str, text: &str, options: &[&str]) -> Result<usize, ValueError> {
    let index = options.iter().position(|option| option.eq_ignore_ascii_case(trim(text)));
    index.ok_or_else(|| ValueError::new(name, &format!("one of {}", options.join(", ")), text))
}

/// Reads a decimal, written with a point or a comma, in units of 10^-`places`, to the nearest.
pub fn decimal(text: &str, places: usize) -> Option<u64> {
    let text = trim(text);
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let mut kept = digits().chain(std::iter::repeat(b'0')).take(whole.len() + places + 1);
    let tenths = kept.try_fold(0u64, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))?;
    Some(tenths.checked_add(5)? / 10)
}

/// The shortest text that [`decimal`] reads as `units`.
pub fn show_decimal(units: u64, places: usize) -> String {
    let scale = 10u64.pow(places as u32);
    let text = format!("{}.{:0places$}", units / scale, units % scale);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// Milliseconds as on a stopwatch: `1:02.345`.
pub fn show_time(millis: u32) -> String {
    format!("{}:{:02}.{:03}", millis / 60_000, millis / 1000 % 60, millis % 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_utf16_of_either_order_by_its_mark() {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = "\u{feff}2 4".encode_utf16().flat_map(unit).collect();
            assert_eq!(decode(&bytes), "2 4");
        }
    }

    #[test]
    fn a_quote_is_short_and_cannot_drive_a_terminal() {
        assert_eq!(quote("\u{1b}[2J"), "\"\u{fffd}[2J\"");
        assert_eq!(quote(&"a".repeat(99)), format!("\"{}…\"", "a".repeat(32)));
    }

    #[test]
    fn decimals_round_trip_and_round() {
        assert_eq!(decimal("0,1", 4), Some(1000));
        assert_eq!(decimal(".66666", 4), Some(6667));
        assert_eq!([".", "", "-1", "1e3", "1.2.3"].map(|text| decimal(text, 4)), [None; 5]);
        assert_eq!([0, 1000, 25, 100_000].map(|units| show_decimal(units, 4)), ["0", "0.1", "0.0025", "10"]);
    }
}
