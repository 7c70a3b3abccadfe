//! The players of 2048, and the coach.

mod book;
mod budget;
mod endgames;
mod episodes;
mod hard_boards;
mod hints;
mod lessons;
mod pupils;
mod puzzles;
mod quick;
mod review;
mod safety;
mod solved;
mod strong;
mod table_files;
mod weights;

use std::collections::HashMap;

use tempfile::TempDir;
use tilefall_ai::merge::{
    Coach, Formation, Networks, Review, Reviewer,
    tables::{Builder, Puzzle, TableSet},
};
use tilefall_core::{
    merge::{Board, Direction, Game},
    random::Random,
};

/// `TILEFALL_SCALE` multiplies the work of the tests that print figures.
fn scale() -> u64 {
    std::env::var("TILEFALL_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

fn review(game: &Game) -> Review {
    let (mut reviewer, mut coach) = (Reviewer::new(game.clone()), Coach::new(Networks::built_in()));
    while reviewer.step(&mut coach) {}
    reviewer.review()
}

/// A set with one table in it.
fn tables_of(puzzle: &impl Puzzle, formations: &[Formation]) -> (TableSet, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let tables = TableSet::with(folder.path().into(), formations);
    let path = tables.path(puzzle);
    let mut builder = Builder::new(puzzle, &path).unwrap();
    while builder.step(2).unwrap() {}
    (tables, folder)
}

/// Boards with the worth of each direction, by their steps.
type Known = HashMap<Vec<u8>, (Board, [Option<f64>; 4])>;

/// The worth of a board by trying everything. `judge` gives a move's gain from the boards before and after it and
/// its points, and whether play goes on.
fn try_all(board: Board, known: &mut Known, judge: fn(&Board, &Board, u64) -> (f64, bool)) -> f64 {
    if !known.contains_key(board.exponents()) {
        let values = Direction::ALL.map(|direction| {
            let slide = Some(board.slide(direction)).filter(|slide| slide.moved)?;
            let (gain, goes_on) = judge(&board, &slide.board, slide.gained);
            let next = new_tiles(slide.board).into_iter().filter(|_| goes_on);
            Some(gain + next.map(|(board, odds)| odds * try_all(board, known, judge)).sum::<f64>())
        });
        known.insert(board.exponents().into(), (board, values));
    }
    known[board.exponents()].1.into_iter().flatten().fold(0.0, f64::max)
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// 4×4 boards that no game need ever reach, with steps up to `top`. Near steps make many merges.
fn any_boards(top: u8) -> impl Iterator<Item = Board> {
    let mut random = Random::new(top.into(), 0);
    let blank = board("2 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    std::iter::repeat_with(move || {
        let (spread, empty) = (1 + random.below(top.into()), random.below(4));
        let lowest = 1 + random.below(u32::from(top) + 1 - spread);
        (0..16).fold(blank, |board, cell| {
            let is_empty = cell > 0 && random.below(8) < empty;
            board.with_exponent(cell, if is_empty { 0 } else { (lowest + random.below(spread)) as u8 })
        })
    })
}

/// Each board that the new tile can make, with its usual odds.
fn new_tiles(board: Board) -> Vec<(Board, f64)> {
    let empty: Vec<_> = (0..board.exponents().len()).filter(|&cell| board.exponents()[cell] == 0).collect();
    let both = |&cell| {
        [(1, 0.9), (2, 0.1)].map(|(step, odds)| (board.with_exponent(cell, step), odds / empty.len() as f64))
    };
    empty.iter().flat_map(both).collect()
}
