//! The exact chance of losing soon.

use tilefall_core::merge::{Board, Direction, FourChance};

/// How many moves "soon" is, the first included.
pub const RISK_MOVES: usize = 5;

/// For each direction, the chance that the game is over within [`RISK_MOVES`], with the safest play after it.
pub fn risks(board: &Board, four_chance: FourChance) -> [Option<f64>; 4] {
    Direction::ALL.map(|direction| {
        let slide = board.slide(direction);
        slide.moved.then(|| after_move(&slide.board, four_chance, RISK_MOVES))
    })
}

fn after_move(board: &Board, four_chance: FourChance, tiles: usize) -> f64 {
    if board.empty_indices().count() > tiles {
        return 0.0;
    }
    board.new_tiles(four_chance).map(|(board, odds)| odds * before_move(&board, four_chance, tiles - 1)).sum()
}

fn before_move(board: &Board, four_chance: FourChance, tiles: usize) -> f64 {
    let mut slides = Direction::ALL.map(|direction| board.slide(direction));
    // The roomiest move is most often safe, which ends the search.
    slides.sort_by_cached_key(|slide| std::cmp::Reverse(slide.board.empty_indices().count()));
    let mut least = 1.0f64;
    for slide in slides.iter().filter(|slide| slide.moved) {
        least = least.min(after_move(&slide.board, four_chance, tiles));
        if least == 0.0 {
            break;
        }
    }
    least
}
