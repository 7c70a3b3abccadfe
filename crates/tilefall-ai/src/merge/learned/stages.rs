//! A level for each stage of the game, to which the tuples add.
//!
//! Without it the tuples must hold the level themselves, so a board looks worse merely for being unfamiliar,
//! and a review takes another style of play for a string of mistakes.

use super::{Aim, CERTAIN, Packed, memory::Shared};

const COUNT: usize = 512;
/// A stage is this much of the sum of the tiles.
const WIDTH: usize = 64;
/// A faster level would follow each game's fortunes, and leave the tuples nothing to learn from.
const RATE: f32 = 0.005;

/// Only survival has them.
#[derive(Debug)]
pub struct Stages(pub(super) Box<[Shared]>);

impl Stages {
    pub fn new(aim: Aim) -> Self {
        let levels: Box<[Shared]> = bytemuck::zeroed_slice_box(if aim == Aim::Survival { COUNT } else { 0 });
        levels.iter().for_each(|level| level.set(0.8 * CERTAIN));
        Self(levels)
    }

    #[inline]
    pub fn level(&self, board: Packed) -> f32 {
        self.of(board).map_or(0.0, Shared::get)
    }

    /// Gives how far the level moved.
    #[inline]
    pub fn learn(&self, board: Packed, error: f32) -> f32 {
        let Some(level) = self.of(board) else { return 0.0 };
        level.set(level.get() + RATE * error);
        RATE * error
    }

    #[inline]
    fn of(&self, board: Packed) -> Option<&Shared> {
        let last = self.0.len().checked_sub(1)?;
        let sum: usize = (0..16).map(|cell| 1 << (board.0 >> (4 * cell) & 15) & !1).sum();
        self.0.get((sum / WIDTH).min(last))
    }
}
