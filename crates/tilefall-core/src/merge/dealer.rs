//! The new tiles. The order of the random draws is frozen: replays depend on it.

use super::{FourChance, Setup};
use crate::random::Random;

const TILE_STREAM: u64 = 2048;

/// Deals the new tiles of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    four_chance: FourChance,
    random: Random,
}

impl Dealer {
    /// Before the opening tiles.
    pub fn new(setup: &Setup) -> Self {
        Self { four_chance: setup.four_chance(), random: Random::new(setup.seed(), TILE_STREAM) }
    }

    /// Which of the `empty` cells, counted row by row, gets a tile, and that tile's exponent.
    #[inline]
    pub fn deal(&mut self, empty: usize) -> (usize, u8) {
        let cell = self.random.below(empty as u32) as usize;
        (cell, 1 + u8::from(self.random.below(FourChance::CERTAIN) < self.four_chance.0))
    }
}
