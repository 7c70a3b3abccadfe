//! Boards to practise on.
//!
//! Left to itself, a network that has never made the next large tile sees no use in keeping order before it,
//! and so never makes it. Boards that are in good order, at every distance from that tile, show it the use.

use tilefall_core::random::Random;

use super::Packed;

/// The cells in the order in which large tiles lie.
const SNAKE: [u32; 9] = [0, 1, 2, 3, 7, 6, 5, 4, 8];
/// The row ends at this step, or sooner under a small top.
const SMALLEST_STEP: u32 = 6;
/// The step of the largest tile is drawn from these. Without the small ones, a network takes good order for a
/// sign of a late board with few points to come, and shuns it early in a game.
const TOP_STEPS: [u32; 16] = [7, 8, 9, 10, 11, 12, 12, 13, 13, 13, 13, 13, 13, 13, 14, 14];

/// A row of falling tiles. Most of them are there, as games are lost when the row is long.
pub fn ordered_board(random: &mut Random) -> Packed {
    let top = TOP_STEPS[random.below(TOP_STEPS.len() as u32) as usize];
    let steps = (SMALLEST_STEP.min(top - 4)..=top).rev().filter(|&step| step == top || random.below(4) > 0);
    let board = SNAKE.iter().zip(steps).fold(0, |word, (cell, step)| word | u64::from(step) << (4 * cell));
    (0..3).fold(Packed(board), |board, _| board.with_new_tile(random))
}
