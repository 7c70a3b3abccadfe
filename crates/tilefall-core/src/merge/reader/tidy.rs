//! Makes the many spellings of a text into one.

use super::cell;
use crate::{merge::notation::MAX_GIVEN_EXPONENT, text};

const QUOTE: char = '"';

/// Lower case, with plain line ends and borders, and without quotes, colour codes, thousands marks, decimal commas,
/// or marks that point at a cell.
pub(super) fn tidy(input: &str) -> String {
    let plain = plain(input);
    let has_several_lines = plain.lines().filter(|line| line.contains(is_digit)).count() > 1;
    // Where underscores pad the tiles, a run of them between bars is an empty cell and no border.
    let is_padded =
        plain.as_bytes().windows(2).any(|pair| pair.contains(&b'_') && pair.iter().any(u8::is_ascii_digit));
    let mut tidy = String::new();
    for line in plain.lines() {
        let is_pointed = line.find('>').zip(line.rfind('<')).is_some_and(|(open, close)| open < close);
        let is_filler = |c| is_pointed && "<>".contains(c) || is_padded && c == '_' && line.contains('|');
        let line = line.trim_start_matches('>').replace(is_filler, " ");
        tidy += &plain_numbers(&line, has_several_lines);
        tidy.push('\n');
    }
    without_thousands_spaces(tidy)
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// One spelling for each character.
fn plain(input: &str) -> String {
    let (mut plain, mut in_colour) = (String::new(), false);
    for c in text::lines(input).flat_map(|line| line.split("\\n")).flat_map(|line| line.chars().chain(['\n']))
    {
        if in_colour || c == '\u{1b}' {
            in_colour = !c.is_ascii_alphabetic();
            continue;
        }
        // The wide forms of East Asian keyboards lie at a fixed distance from the plain ones.
        let c = if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
        plain.push(match c {
            // Until the numbers are read, a quote keeps `"2","048"` apart.
            '"' | '\'' | '`' | '\\' | '“' | '”' | '’' => QUOTE,
            '│' | '┃' | '║' | '¦' => '|',
            '─' | '━' | '═' => '-',
            '\u{2500}'..='\u{257f}' => '+',
            '、' | '､' | '،' => ',',
            '&' => ';',
            '×' => 'x',
            '\n' | '\t' => c,
            _ if text::is_blank(c) => ' ',
            _ => c.to_ascii_lowercase(),
        });
    }
    plain
}

fn plain_numbers(line: &str, has_several_lines: bool) -> String {
    let is_in_number = |c| is_digit(c) || matches!(c, ',' | '.');
    // `2,0;4,0` alone is two rows. On one of several lines, whose cells have another delimiter, it is two cells.
    let numbers = line.split(|c| !is_in_number(c)).filter(|word| word.contains(is_digit));
    let least_zeros = if has_several_lines && numbers.count() > 1 && !line.contains(['/', '[', '(', '{', ':'])
    {
        1
    } else {
        2
    };
    let mut plain = String::new();
    for part in line.split_inclusive(|c| !is_in_number(c)) {
        let (word, after) = part.split_at(part.len() - part.trim_start_matches(is_in_number).len());
        let whole = cell::before_decimal_comma(word, least_zeros).unwrap_or(word);
        plain += &cell::ungrouped(whole).filter(|_| after != "e").unwrap_or(whole.into());
        plain += after.trim_end_matches(QUOTE);
    }
    plain
}

/// `2 048` is never two cells, since no tile's last three digits are a tile.
fn without_thousands_spaces(mut text: String) -> String {
    for tile in (10..=MAX_GIVEN_EXPONENT).rev().map(|exponent| (1u64 << exponent).to_string()) {
        let groups: Vec<_> = tile.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        let spaced = groups.join(" ");
        let is_whole =
            |&at: &usize| !text[..at].ends_with(is_digit) && !text[at + spaced.len()..].starts_with(is_digit);
        let places: Vec<_> = text.match_indices(&spaced).map(|(at, _)| at).filter(is_whole).collect();
        for at in places.into_iter().rev() {
            text.replace_range(at..at + spaced.len(), &format!("{tile:>0$}", spaced.len()));
        }
    }
    text
}
