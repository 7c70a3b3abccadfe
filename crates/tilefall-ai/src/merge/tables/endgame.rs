//! A formation as a puzzle, which is worth 1 if its twin is built and merged.

use super::{
    formation::{Formation, LARGE},
    puzzle::{Puzzle, Sequel},
};
use crate::merge::learned::{LOW_BITS, Packed};

/// Repeats count from this step up.
const REPEAT_STEP: u32 = 4;

/// For the two cells of a byte: the sum of their tiles, and above it four bits for the count of each step from
/// [`REPEAT_STEP`] up.
static TALLIES: [u64; 256] = {
    const fn tally(step: usize) -> u64 {
        match step as u32 {
            0 => 0,
            1..REPEAT_STEP => 1 << step,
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
    /// The large tiles alone, as they stand at first.
    start: u64,
    /// The cells of the large tiles.
    large: u64,
    /// The lowest bit of the last large tile. It is what a merge adds to [`Self::start`].
    merge: u64,
    /// The lowest bit of each such cell.
    far: u64,
    astray: u64,
}

impl Endgame {
    /// Of this formation.
    pub fn new(formation: Formation) -> Self {
        let lowest_bits = |cells: &[usize]| cells.iter().map(|cell| 1 << (4 * cell)).sum::<u64>();
        let (large, merge) = (lowest_bits(formation.large), lowest_bits(&[formation.last()]));
        Self {
            formation,
            start: (large - merge) * u64::from(LARGE) + merge * u64::from(formation.step),
            large: large * 15,
            merge,
            far: lowest_bits(formation.far),
            astray: lowest_bits(formation.astray),
        }
    }

    #[inline(always)]
    fn is_merged(&self, word: u64) -> bool {
        word & self.large == self.start + self.merge
    }

    /// The [`TALLIES`] of all but the large tiles.
    #[inline(always)]
    fn tally(&self, word: u64) -> u64 {
        (word & !self.large).to_le_bytes().iter().map(|&byte| TALLIES[usize::from(byte)]).sum()
    }
}

impl Puzzle for Endgame {
    fn name(&self) -> String {
        self.formation.name.into()
    }

    fn rules(&self) -> String {
        let Formation { large, step, settled, repeats, spare, far, astray, .. } = self.formation;
        format!(
            "large {large:?} step {step} settled {settled} repeats {repeats} spare {spare} far {far:?} astray {astray:?}"
        )
    }

    fn unit(&self) -> f64 {
        f64::from(1u32 << 31)
    }

    /// Every way to strew twos. Nearly any board that a game brings can be made from one of them.
    fn starts(&self) -> Vec<Packed> {
        let strew = |boards: Vec<Packed>, cell| {
            boards.iter().flat_map(|board| [*board, Packed(board.0 | cell)]).collect()
        };
        Packed(self.start).empty_cells().fold(vec![Packed(self.start)], strew)
    }

    #[inline]
    fn cells(&self) -> u64 {
        !self.large & LOW_BITS
    }

    #[inline(always)]
    fn moves(&self, board: Packed) -> [Sequel; 4] {
        let mut moves = [Sequel::Barred; 4];
        for (sequel, slid) in moves.iter_mut().zip(board.slides()) {
            let (after, is_merged) = (slid.board, self.is_merged(slid.board.0));
            if after != board && (is_merged || after.0 & self.large == self.start) {
                let is_settled = is_merged && u32::from(self.tally(after.0) as u16) >= self.formation.settled;
                *sequel = if is_settled { Sequel::Won(1) } else { Sequel::Goes(after, 0) };
            }
        }
        moves
    }

    #[inline]
    fn admits(&self, Packed(word): Packed) -> bool {
        let (tally, Formation { step, repeats: most_repeats, spare, .. }) =
            (self.tally(word), self.formation);
        let counts = tally >> (4 * REPEAT_STEP);
        let repeats = counts - (any_bit(counts) & LOW_BITS);
        let (of_all, of_sixteens) = (repeats.wrapping_mul(LOW_BITS) >> 60, repeats & 15);
        let from_sixty_four = word >> 3 | word >> 2 & word >> 1;
        let twins = !any_bit(word ^ (LOW_BITS * u64::from(step)));
        from_sixty_four & self.far == 0
            && twins & self.astray == 0
            && 2 * of_all - of_sixteens <= most_repeats.into()
            && u32::from(tally as u16) <= (1 << step) + spare
    }

    /// The twin counts after its merge too.
    fn layer(&self, Packed(word): Packed) -> usize {
        let twin = usize::from(self.is_merged(word)) << self.formation.step;
        (usize::from(self.tally(word) as u16) + twin) / 2
    }
}

/// In the lowest bit of each four, whether any of them is set.
#[inline(always)]
fn any_bit(word: u64) -> u64 {
    word | word >> 1 | word >> 2 | word >> 3
}
