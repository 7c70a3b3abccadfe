//! Rows and columns around a board that are no part of it.

use super::{
    cell,
    layout::{Found, Row, is_blank},
};

/// Whether `cells` count up from 0 or 1, as labels do.
fn counts<'a>(cells: impl Iterator<Item = &'a &'a str> + Clone) -> bool {
    let number = |cell: &&str| cell.trim_end_matches(['.', ')']).parse::<usize>().ok();
    [0, 1]
        .into_iter()
        .any(|first| cells.clone().zip(first..).all(|(cell, expected)| number(cell) == Some(expected)))
}

impl Found<'_> {
    /// Drops a heading of numbers, and a first column of numbers or bullets, if the board is square without them.
    pub(super) fn drop_labels(&mut self) {
        let Some((first, rest)) = self.rows.split_first().filter(|(_, rest)| rest.len() > 2) else { return };
        let heading = &first[usize::from(first.first() == Some(&""))..];
        if heading.len() == rest.len() && counts(heading.iter()) {
            self.rows.remove(0);
            self.margins = true;
        }
        let (height, firsts) = (self.rows.len(), self.rows.iter().filter_map(|row| row.first()));
        let is_bullet =
            |mark| self.rows.iter().all(|row| row.iter().rposition(|cell| *cell == mark) == Some(0));
        let is_label = counts(firsts) || ["-", "*", "#", "•"].into_iter().any(is_bullet);
        if is_label && self.rows.iter().all(|row| row.len() == height + 1) {
            self.rows.iter_mut().for_each(|row| _ = row.remove(0));
            self.margins = true;
        }
    }

    /// A spreadsheet may add rows of nothing but delimiters. They go if the board is square without them.
    pub(super) fn drop_spare_rows(&mut self) {
        let (height, columns) = (self.rows.len(), self.rows.first().map_or(0, Vec::len));
        let blank = |row: &&Row| is_blank(row);
        let (above, below) =
            (self.rows.iter().take_while(blank).count(), self.rows.iter().rev().take_while(blank).count());
        let spare = height.saturating_sub(columns);
        if columns > 2 && spare > 0 && (above + below == spare || above == 0 && below > spare) {
            self.rows.drain(..above);
            self.rows.truncate(columns);
            self.margins = true;
        }
    }

    /// Drops blank cells at the ends of rows that come of an indent or a closing delimiter. They are such if empty
    /// cells are written with a mark, or if every row has one and the board is square without them.
    pub(super) fn drop_edges(&mut self) {
        let is_mark = |cell: &&str| {
            !cell.is_empty() && matches!(cell::read(cell, false), Some(cell::Content::Number(0)))
        };
        let (marked, height) = (self.rows.iter().flatten().any(is_mark), self.rows.len());
        let is_spare = |row: &Row, edge: Option<&&str>| {
            edge == Some(&"") && (marked || height > 2 && row.len() == height + 1)
        };
        let Some((last, above)) = self.rows.split_last().filter(|_| height > 1) else { return };
        // The last row may lack its closing delimiter, and is then the shorter.
        let is_closed =
            |row: &Row| row.last() == Some(&"") && (last.last() == Some(&"") || row.len() > last.len());
        if above.iter().all(is_closed) {
            for row in &mut self.rows {
                row.truncate(row.len() - usize::from(is_spare(row, row.last())));
            }
        }
        if self.rows.iter().all(|row| is_spare(row, row.first())) {
            self.rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
    }
}
