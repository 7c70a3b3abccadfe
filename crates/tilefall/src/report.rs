//! A review of 2048 as lines of text.

use indicatif::{ProgressBar, ProgressStyle};
use tilefall_ai::{
    Grade,
    merge::{Coach, Review, Reviewer},
};
use tilefall_core::merge::Game;
use tilefall_play::{
    merge::coaching::{story, tell_move},
    words::grouped,
};

use crate::plain::grid;

const COLUMNS: usize = 72;
const ROWS: usize = 5;

/// Reviews a whole game, with a progress bar.
pub fn review(game: &Game, coach: &mut Coach) -> Review {
    let style =
        ProgressStyle::with_template("{bar:40} {pos}/{len} moves").unwrap_or(ProgressStyle::default_bar());
    let (mut reviewer, bar) =
        (Reviewer::new(game.clone()), ProgressBar::new(game.moves() as u64).with_style(style));
    while reviewer.step(coach) {
        bar.inc(1);
    }
    bar.finish_and_clear();
    reviewer.review()
}

/// `how_to_play` says how to play on from the move of a number. A screen reader has no use for the `graph`.
pub fn text(review: &Review, game: &Game, with_graph: bool, how_to_play: &dyn Fn(usize) -> String) -> String {
    if review.moves.is_empty() {
        return story(review);
    }
    let (moves, score) = (grouped(game.moves() as u64), grouped(game.score()));
    let mut text = format!(
        "Accuracy {:.1}% over {moves} moves, for {score} points.\n{}\n",
        review.accuracy(),
        story(review)
    );
    if with_graph {
        let graph = Graph::new(review, COLUMNS, ROWS);
        text += "\nOutlook, move by move\n";
        for (row, line) in graph.rows.iter().enumerate() {
            text += &format!(
                "{:>4} {line}\n",
                if row == 0 {
                    "100%"
                } else if row + 1 == ROWS {
                    "0%"
                } else {
                    ""
                }
            );
        }
        text += format!("     {}", graph.marks).trim_end();
        text += "\n";
    }
    let counts = Grade::ALL.map(|grade| format!("{} {}", grade.name(), grouped(review.count(grade) as u64)));
    text += &format!("\nMoves by grade: {}.", counts.join(", "));
    let mut game = game.clone();
    for (rank, index) in (1..).zip(review.moments()) {
        game.seek(index);
        let (number, told) = (index + 1, tell_move(&review.moves[index]));
        text +=
            &format!("\n\n{rank}. Move {number}\n{}\n{told}\n{}", grid(game.board()), how_to_play(number));
    }
    text
}

/// The outlook in block characters. Each column shows the worst of its moves.
pub struct Graph {
    /// From the top.
    pub rows: Vec<String>,
    /// Under each of the moves that mattered most, its rank.
    pub marks: String,
    moves: usize,
    columns: usize,
}

impl Graph {
    /// The review must have a move.
    pub fn new(review: &Review, columns: usize, rows: usize) -> Self {
        let moves = review.moves.len();
        let eighths = |column: usize| {
            let first = column * moves / columns;
            let shown = first..((column + 1) * moves / columns).max(first + 1);
            (shown.map(|index| review.outlook_after(index)).fold(1.0, f64::min) * (8 * rows) as f64).round()
                as usize
        };
        let block = |column, row: usize| {
            [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths(column).saturating_sub(8 * row).min(8)]
        };
        let rows =
            (0..rows).rev().map(|row| (0..columns).map(|column| block(column, row)).collect()).collect();
        let mut graph = Self { rows, marks: String::new(), moves, columns };
        let moments = review.moments();
        let mark = |column| {
            moments
                .iter()
                .zip('1'..)
                .find(|&(&index, _)| graph.column_of(index) == column)
                .map_or(' ', |found| found.1)
        };
        graph.marks = (0..columns).map(mark).collect();
        graph
    }

    /// The last column that shows the move with this index.
    pub fn column_of(&self, index: usize) -> usize {
        ((index + 1) * self.columns - 1) / self.moves
    }
}
