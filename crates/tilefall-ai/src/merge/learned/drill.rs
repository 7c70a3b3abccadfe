//! Boards to practise on.
//!
//! Left to itself, a network that has never made the next large tile sees no use in keeping order before it,
//! and so never makes it. Boards that are in good order, at every distance from that tile, show it the use.

use tilefall_core::random::Random;

use super::{Aim, Packed};

/// The cells in the order in which large tiles lie.
const SNAKE: [u32; 9] = [0, 1, 2, 3, 7, 6, 5, 4, 8];
/// The row ends at this step, or sooner under a small top.
const SMALLEST_STEP: u32 = 6;
/// A row of falling tiles. Most of them are there, as games are lost when the row is long.
pub fn ordered_board(aim: Aim, random: &mut Random) -> Packed {
    let tops = match aim {
        Aim::Points => [12, 13, 13, 13, 13, 13, 14, 14],
        Aim::Survival => [7, 8, 9, 10, 11, 11, 12, 13],
    };
    let top = tops[random.below(tops.len() as u32) as usize];
    let steps = (SMALLEST_STEP.min(top - 4)..=top).rev().filter(|&step| step == top || random.below(4) > 0);
    let board = SNAKE.iter().zip(steps).fold(0, |word, (cell, step)| word | u64::from(step) << (4 * cell));
    (0..3).fold(Packed(board), |board, _| board.with_new_tile(random))
}
