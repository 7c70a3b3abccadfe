//! Finds the rows and cells in a text, whatever separates, frames or surrounds them.

use super::cell;
use crate::text;

/// Strongest first. Between two of these a cell may be left blank, so they are not mere spacing.
const DELIMITERS: [char; 4] = ['|', ';', '\t', ','];

pub(super) type Row<'a> = Vec<&'a str>;

#[derive(Default)]
pub(super) struct Found<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// Titles and labels, which may give a size or a score, or say "exponents".
    pub(super) aside: Vec<&'a str>,
    pub(super) skipped: Option<&'a str>,
    /// Labels or blank rows were dropped.
    pub(super) margins: bool,
    /// The row and column of a cell that seems to be left blank between spaces.
    pub(super) gap: Option<[usize; 2]>,
    /// Each cell is one digit of an exponent.
    pub(super) hex: bool,
}

pub(super) fn find(text: &str) -> Found<'_> {
    let mut found = Found::default();
    let lists = lists(text, &mut found.aside);
    match lists[..] {
        [only] if cells(only).len() >= 4 => {
            found.add_lines(only.split(['\n', '/']).map(|line| line.trim_end_matches([',', ' '])));
            // A list that merely wraps over lines is still one list.
            if found.rows.windows(2).any(|pair| pair[0].len() != pair[1].len()) && !only.contains([';', '/'])
            {
                found.rows = vec![cells(only.trim_end_matches([',', ' ', '\n']))];
            }
        }
        [_, _, ..] => {
            found.rows = lists.iter().map(|list| cells(list.trim_end_matches([',', ' ', '\n']))).collect()
        }
        _ => {
            found.aside.clear();
            found.add_lines(text.split(['\n', '/']));
        }
    }
    // Only rows that lie one under another can be lined up.
    found.gap = found.gap.filter(|_| !text.contains('/'));
    found
}

/// The innermost brackets that hold several cells. What lies between them goes to `aside`.
fn lists<'a>(text: &'a str, aside: &mut Vec<&'a str>) -> Vec<&'a str> {
    let (mut lists, mut opened) = (Vec::new(), false);
    for part in text.split_inclusive(['[', ']', '(', ')', '{', '}']) {
        let inside = part.strip_suffix([']', ')', '}']).filter(|inside| opened && is_row(&cells(inside)));
        match inside {
            Some(inside) => lists.push(inside),
            None => aside.push(part),
        }
        opened = part.ends_with(['[', '(', '{']);
    }
    lists
}

/// Splits at the strongest delimiter, and any piece that still holds several cells at the next.
fn cells(line: &str) -> Row<'_> {
    let is_boxed = text::trim(line).starts_with('[');
    let pieces: Row = match DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter)) {
        // As in `[ 2][  ][ 4]`.
        _ if is_boxed && line.contains(']') => {
            line.split('[').skip(1).map(|piece| piece.split(']').next().unwrap_or("")).collect()
        }
        Some(delimiter) => line.split(delimiter).collect(),
        None => return text::words(line).collect(),
    };
    let mut row = Row::new();
    for piece in pieces.into_iter().map(text::trim) {
        row.extend(if piece.is_empty() { vec![""] } else { cells(piece) });
    }
    row
}

fn is_row(cells: &[&str]) -> bool {
    cells.len() > 1
        && 2 * cells.iter().filter(|cell| cell::read(cell, false).is_some()).count() >= cells.len()
}

fn is_border(line: &str) -> bool {
    let (line, is_framed) = (text::trim(line), line.contains(['|', '+']));
    let has_run = ["---", "===", "___", "***", "###"].iter().any(|run| line.contains(run));
    line.chars().all(|c| "+-=|:_*# ".contains(c))
        && (line.contains('+') || has_run && (is_framed || !line.contains(' ')))
}

pub(super) fn is_blank(row: &[&str]) -> bool {
    row.iter().all(|cell| cell.is_empty())
}

/// In columns of one width with no mark for empty, the first cell that a row skips. Spaces alone cannot tell
/// how many such cells there are, nor of blank rows.
fn gap(lines: &[&str]) -> Option<[usize; 2]> {
    let ends = |line: &'_ str| -> Vec<usize> {
        let bytes = line.as_bytes();
        (1..=bytes.len())
            .filter(|&end| bytes[end - 1] != b' ' && bytes.get(end).is_none_or(|&next| next == b' '))
            .collect()
    };
    let is_tiles = |line: &&str| {
        line.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit())
            && !text::words(line).any(|word| word == "0")
    };
    let rows: Vec<_> = lines.iter().map(|line| is_tiles(line).then(|| ends(line))).collect::<Option<_>>()?;
    let first = *rows.iter().flatten().min()?;
    let width = (3..=12).rfind(|width| rows.iter().flatten().all(|end| (end - first) % width == 0))?;
    let skipped = |row: &Vec<usize>| (0..row.len()).find(|&column| row[column] != first + column * width);
    // Rows that all skip alike are merely spaced widely.
    let (row, column) = rows.iter().enumerate().find_map(|(index, row)| Some((index, skipped(row)?)))?;
    rows.iter().any(|row| *row != rows[0]).then_some([row + 1, column + 1])
}

impl<'a> Found<'a> {
    fn add_lines(&mut self, all: impl Iterator<Item = &'a str>) {
        let mut lines = Vec::new();
        for line in all {
            let (label, rest) = line.split_once(':').filter(|_| !is_border(line)).unwrap_or(("", line));
            let is_figure = ["score", "best", "moves"]
                .iter()
                .any(|name| if label.is_empty() { line } else { label }.contains(name));
            self.aside.push(if is_figure { line } else { label });
            if !is_figure && (rest.contains('\t') || !text::trim(rest).is_empty()) {
                lines.push(if label.is_empty() { rest } else { rest.trim_end_matches('.') });
            }
        }
        if self.add_digits(&lines) {
            return;
        }
        // On a single line, a strong delimiter between groups of cells ends a row.
        if let [only] = lines[..]
            && let Some(delimiter) = DELIMITERS.into_iter().find(|&delimiter| only.contains(delimiter))
            && only.split(delimiter).all(|piece| cells(piece).len() != 1)
        {
            lines = only.split(delimiter).filter(|piece| !text::trim(piece).is_empty()).collect();
        }
        let lines = self.without_titles(&lines);
        // Under a Markdown heading one dash is enough, which elsewhere would be an empty cell.
        let is_rule = |index: usize, line: &str| {
            let is_dashes = line.starts_with("|-") && line.bytes().all(|byte| b"|-:".contains(&byte));
            is_border(line) || index == 1 && is_dashes && line.matches('|').count() != lines.len() + 1
        };
        let borders = lines.iter().enumerate().filter(|(index, line)| is_rule(*index, line)).count();
        let is_framed = |line: &&str| {
            is_border(line) || text::trim(line).starts_with('|') && text::trim(line).ends_with('|')
        };
        let (framed, mut after_border) = (lines.iter().all(is_framed), true);
        for (index, line) in lines.iter().enumerate() {
            let was_after_border = std::mem::replace(&mut after_border, is_rule(index, line));
            let mut row = cells(line);
            if framed && row.len() > 2 {
                row = row[1..row.len() - 1].to_vec();
            }
            // With a border under every row, a row may be several lines tall.
            let is_padding = borders > 2 && !was_after_border;
            match self.rows.last_mut() {
                _ if after_border => {}
                Some(last) if is_padding && is_blank(last) => *last = row,
                Some(_) if is_padding && is_blank(&row) => {}
                _ => self.rows.push(row),
            }
        }
        // A Markdown table must have a header, so people leave it blank.
        if borders == 1
            && self.rows.first().is_some_and(|row| is_blank(row) && row.len() + 1 == self.rows.len())
        {
            self.rows.remove(0);
        }
        if !framed {
            self.drop_edges();
            self.drop_spare_rows();
        }
        self.drop_labels();
        self.gap = gap(lines);
    }

    /// Takes a board whose cells are single characters with nothing between them, and says whether it was one.
    fn add_digits(&mut self, lines: &[&'a str]) -> bool {
        let is_digits =
            |word: &str| word.bytes().all(|byte| byte.is_ascii_hexdigit() || b"._-gh".contains(&byte));
        let is_title = |line: &&&str| text::words(line).any(|word| !is_digits(word.trim_start_matches("0x")));
        let (titles, rest) = lines.split_at(lines.iter().take_while(is_title).count());
        let words: Row = rest
            .iter()
            .flat_map(|line| text::words(line))
            .map(|word| word.trim_start_matches("0x"))
            .collect();
        let is_tile = |word: &&str| !word.starts_with('0') && word.parse().is_ok_and(u64::is_power_of_two);
        let fits = match words[..] {
            [only] => only.len() >= 6,
            _ => {
                words.len() > 1
                    && words.iter().all(|word| word.len() == words.len())
                    && !words.iter().all(is_tile)
            }
        };
        let titles_hold_cells = titles.iter().any(|line| is_row(&cells(line)));
        let is_grid = words.len() == 1 || rest.len() == 1 || rest.len() == words.len();
        if !fits || !is_grid || titles_hold_cells || !words.iter().all(|word| is_digits(word)) {
            return false;
        }
        self.rows = words.iter().map(|word| (0..word.len()).map(|at| &word[at..=at]).collect()).collect();
        self.hex = words.len() == 1 || !words.concat().bytes().all(|byte| b"0248._-".contains(&byte));
        self.aside.extend(titles);
        self.skipped = titles.first().map(|title| text::trim(title));
        true
    }

    /// Drops lines of words above and below the board. One that is mostly tiles is a row with a slip.
    fn without_titles<'b>(&mut self, lines: &'b [&'a str]) -> &'b [&'a str] {
        let is_clean = |row: &Row| {
            row.len() > 1 && !is_blank(row) && row.iter().all(|cell| cell::read(cell, false).is_some())
        };
        let rows = lines.iter().filter(|line| !is_border(line)).map(|line| cells(line));
        let Some(columns) = rows.filter(is_clean).map(|row| row.len()).max() else { return lines };
        let is_title = |line: &&&str| {
            let row = cells(line);
            let tiles = row.iter().filter(|cell| cell.parse().is_ok_and(u64::is_power_of_two)).count();
            let has_slip = is_row(&row) && (row.len() == columns && tiles > 0 || tiles > 1);
            let is_empty_row = row.len() == columns && is_blank(&row);
            !is_border(line) && !is_clean(&row) && !has_slip && !is_empty_row
        };
        let (above, below) =
            (lines.iter().take_while(is_title).count(), lines.iter().rev().take_while(is_title).count());
        let kept = above..lines.len() - below;
        for line in lines[..kept.start].iter().chain(&lines[kept.end..]).map(|line| text::trim(line)) {
            self.aside.push(line);
            self.skipped = self.skipped.or(Some(line).filter(|line| !line.is_empty()));
        }
        &lines[kept]
    }
}
