//! The players of 2048, and the coach.

mod hints;
mod quick;
mod review;
mod strong;
mod weights;

use tilefall_core::{merge::Board, random::Random};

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
            board.with_step(cell, if is_empty { 0 } else { (lowest + random.below(spread)) as u8 })
        })
    })
}

/// Each board that the new tile can make, with its usual odds.
fn new_tiles(board: Board) -> Vec<(Board, f64)> {
    let empty: Vec<_> = (0..board.steps().len()).filter(|&cell| board.steps()[cell] == 0).collect();
    let both = |&cell| {
        [(1, 0.9), (2, 0.1)].map(|(step, odds)| (board.with_step(cell, step), odds / empty.len() as f64))
    };
    empty.iter().flat_map(both).collect()
}
