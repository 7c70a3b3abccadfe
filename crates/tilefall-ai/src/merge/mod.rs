//! The players of 2048, and the coach that is built on them.

mod advice;
mod brains;
mod coach;
mod judge;
pub mod learned;
pub mod quick;
mod reason;
mod review;
mod reviewer;
mod risk;
mod strong;
#[cfg(not(target_family = "wasm"))]
pub mod tables;

pub use advice::{Advice, Measure, Oracle};
pub use brains::Brains;
pub use coach::{Coach, Hint};
pub use reason::Reason;
pub use review::{Fall, Move, Review};
pub use reviewer::Reviewer;
pub use risk::{RISK_MOVES, risks};
pub use strong::{PlayedOut, Strong};

use tilefall_core::merge::{Board, FourChance};

/// Each board that the new tile can make of this one, with its odds.
fn new_tiles(board: &Board, four_chance: FourChance) -> impl Iterator<Item = (Board, f64)> {
    let (fours, cells) = (four_chance.probability(), quick::empty_cells(board).count() as f64);
    let both = move |cell| {
        [(1, 1.0 - fours), (2, fours)].map(|(step, odds)| (board.with_step(cell, step), odds / cells))
    };
    quick::empty_cells(board).flat_map(both).filter(|&(_, odds)| odds > 0.0)
}
