//! A formation as a puzzle, which is worth 1 if its tile is built.

use super::{
    formation::{Formation, LARGE},
    puzzle::{Puzzle, Sequel},
};
use crate::merge::learned::Packed;

const LOW_BITS: u64 = 0x1111_1111_1111_1111;
/// Repeats count from this step up.
const REPEAT_STEP: u32 = 4;

/// For the two cells of a byte: the sum of their tiles, and above it four bits for the count of each step from
/// [`REPEAT_STEP`] up. Large tiles are left out.
static TALLIES: [u64; 256] = {
    const fn tally(step: usize) -> u64 {
        match step as u32 {
            0 | 15 => 0,
            ..REPEAT_STEP => 1 << step,
            _ => 1 << step | 1 << (4 * step),
        }
    }
    let (mut tallies, mut byte) = ([0; 256], 0);
    while byte < 256 {
        tallies[byte] = tally(byte & 15) + tally(byte >> 4);
        byte += 1;
    }
    tallies
};

/// A formation, with its cells as masks.
#[derive(Clone, Copy, Debug)]
pub struct Endgame {
    formation: Formation,
    /// The large tiles alone.
    large: u64,
    /// The lowest bit of each far cell.
    far: u64,
}

impl Endgame {
    /// Of this formation.
    pub fn new(formation: Formation) -> Self {
        let lowest_bits = |cells: &[usize]| cells.iter().map(|cell| 1 << (4 * cell)).sum::<u64>();
        Self {
            formation,
            large: lowest_bits(formation.large) * u64::from(LARGE),
            far: lowest_bits(formation.far),
        }
    }
}

impl Puzzle for Endgame {
    fn name(&self) -> String {
        self.formation.name.into()
    }

    fn rules(&self) -> String {
        let Formation { large, step, goals, repeats, spare, far, .. } = self.formation;
        format!("large {large:?} step {step} goals {goals:?} repeats {repeats} spare {spare} far {far:?}")
    }

    fn unit(&self) -> f64 {
        f64::from(1u32 << 31)
    }

    /// Every way to strew twos. Nearly any board that a game brings can be made from one of them.
    fn starts(&self) -> Vec<Packed> {
        let strew = |boards: Vec<Packed>, cell| {
            boards.iter().flat_map(|board| [*board, Packed(board.0 | cell)]).collect()
        };
        Packed(self.large).empty_cells().fold(vec![Packed(self.large)], strew)
    }

    #[inline]
    fn cells(&self) -> u64 {
        !self.large & LOW_BITS
    }

    #[inline(always)]
    fn moves(&self, board: Packed) -> [Sequel; 4] {
        let mut moves = [Sequel::Barred; 4];
        for (sequel, slid) in moves.iter_mut().zip(board.slides()) {
            let after = slid.board;
            if after != board && after.0 & self.large == self.large {
                let is_built = |cell: &usize| (after.0 >> (4 * cell)) as u8 & 15 == self.formation.step;
                *sequel = if self.formation.goals.iter().any(is_built) {
                    Sequel::Won(1)
                } else {
                    Sequel::Goes(after, 0)
                };
            }
        }
        moves
    }

    #[inline]
    fn admits(&self, Packed(word): Packed) -> bool {
        let tally: u64 = word.to_le_bytes().iter().map(|&byte| TALLIES[usize::from(byte)]).sum();
        let counts = tally >> (4 * REPEAT_STEP);
        let repeats = counts - ((counts | counts >> 1 | counts >> 2 | counts >> 3) & LOW_BITS);
        let (of_all, of_sixteens) = (repeats.wrapping_mul(LOW_BITS) >> 60, repeats & 15);
        let from_sixty_four = word >> 3 | word >> 2 & word >> 1;
        from_sixty_four & self.far == 0
            && 2 * of_all - of_sixteens <= self.formation.repeats.into()
            && u32::from(tally as u16) <= (1 << self.formation.step) + self.formation.spare
    }
}
