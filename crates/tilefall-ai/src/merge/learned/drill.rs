//! Boards to practise on.
//!
//! Left to itself, a network that has never made the next large tile sees no use in keeping order before it,
//! and so never makes it. Boards that are in good order, at every distance from that tile, show it the use.

use tilefall_core::random::Random;

use super::{Aim, Packed, ranks::LARGE_EXPONENT};

/// The cells in the order in which large tiles lie.
const SNAKE: [u32; 9] = [0, 1, 2, 3, 7, 6, 5, 4, 8];
/// Large tiles that lie so leave the small ones more room to turn, and lose half as often.
const BLOCK: [u32; 6] = [0, 1, 2, 4, 5, 6];
/// The snake ends at this exponent, or sooner under a small top.
const SMALLEST_EXPONENT: u32 = 6;

/// Falling tiles. Most of them are there, as games are lost when they are many.
pub fn ordered_board(aim: Aim, random: &mut Random) -> Packed {
    let snake = |tops: [u32; 8], random: &mut Random| {
        let top = tops[random.below(tops.len() as u32) as usize];
        (&SNAKE[..], top, SMALLEST_EXPONENT.min(top - 4), 4)
    };
    let (cells, top, smallest, missing_one_in) = match aim {
        Aim::Points => snake([12, 13, 13, 13, 13, 13, 14, 14], random),
        Aim::Survival => snake([7, 8, 9, 10, 11, 11, 12, 13], random),
        Aim::Safety => (&BLOCK[..], 14, u32::from(LARGE_EXPONENT) - random.below(2), 8),
    };
    let exponents =
        (smallest..=top).rev().filter(|&exponent| exponent == top || random.below(missing_one_in) > 0);
    let board = cells
        .iter()
        .zip(exponents)
        .fold(0, |word, (cell, exponent)| word | u64::from(exponent) << (4 * cell));
    (0..3).fold(Packed(board), |board, _| board.with_new_tile(random))
}
