//! Makes the many spellings of a text into one.

use super::cell;
use crate::text;

/// Lower case, with plain line ends and borders, and without quotes, colour codes or thousands marks.
pub(super) fn tidy(input: &str) -> String {
    let (mut tidy, mut word, mut in_colour) = (String::new(), String::new(), false);
    for c in text::lines(input)
        .flat_map(|line| line.split("\\n"))
        .flat_map(|line| line.trim_start_matches('>').chars().chain(['\n']))
    {
        if in_colour || c == '\u{1b}' {
            in_colour = !c.is_ascii_alphabetic();
            continue;
        }
        // The wide forms of East Asian keyboards lie at a fixed distance from the plain ones.
        let c = if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
        if c.is_ascii_digit() || matches!(c, ',' | '.') {
            word.push(c);
            continue;
        }
        tidy += &cell::ungrouped(&word).filter(|_| !matches!(c, 'e' | 'E')).unwrap_or_else(|| word.clone());
        word.clear();
        match c {
            '"' | '\'' | '`' | '\\' | '“' | '”' => {}
            '│' | '┃' | '║' | '¦' => tidy.push('|'),
            '─' | '━' | '═' => tidy.push('-'),
            '\u{2500}'..='\u{257f}' => tidy.push('+'),
            '&' => tidy.push(';'),
            '×' => tidy.push('x'),
            '\n' | '\t' => tidy.push(c),
            _ => tidy.push(if text::is_blank(c) { ' ' } else { c.to_ascii_lowercase() }),
        }
    }
    tidy
}
