//! 2048, through the public interface.

mod golden;
mod notation;
mod plain;
mod properties;
mod rules;
mod saves;

use tilefall_core::merge::{Board, Direction, Game, Setup};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Cycles through the directions until the game ends or has `moves` moves.
fn cycled(setup: Setup, moves: usize) -> Game {
    let mut game = Game::new(setup);
    for direction in Direction::ALL.into_iter().cycle() {
        if game.moves() == moves || game.is_over() {
            break;
        }
        game.play(direction);
    }
    game
}
