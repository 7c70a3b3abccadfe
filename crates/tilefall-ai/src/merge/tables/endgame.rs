//! A formation as a puzzle, which is worth 1 if its goal is reached.

use super::puzzle::{Puzzle, Sequel};
use crate::merge::{
    Formation, Goal,
    learned::{LOW_BITS, Packed},
};

/// Repeats count from this exponent up.
const REPEAT_EXPONENT: u32 = 4;

/// For the two cells of a byte: the sum of their tiles, and above it four bits for the count of each exponent from
/// [`REPEAT_EXPONENT`] up.
static TALLIES: [u64; 256] = {
    const fn tally(exponent: usize) -> u64 {
        match exponent as u32 {
            0 => 0,
            1..REPEAT_EXPONENT => 1 << exponent,
            _ => 1 << exponent | 1 << (4 * exponent),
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
    /// The cells that tell whether the goal is reached, and what they then hold.
    goal_cells: u64,
    goal: u64,
    /// The lowest bit of each such cell.
    far: u64,
    astray: u64,
}

impl Endgame {
    /// Of this formation.
    pub fn new(formation: Formation) -> Self {
        let lowest_bits = |cells: &[usize]| cells.iter().map(|cell| 1 << (4 * cell)).sum::<u64>();
        let (start, large) = (formation.start().0, formation.large_cells());
        let (cell, rise) = match formation.goal {
            Goal::Merge => (formation.last(), 1),
            Goal::Join(cell) => (cell, formation.exponent),
        };
        Self {
            formation,
            start,
            large,
            goal_cells: large | 15 << (4 * cell),
            goal: start + (u64::from(rise) << (4 * cell)),
            far: lowest_bits(formation.far),
            astray: lowest_bits(formation.astray),
        }
    }

    pub(super) fn formation(&self) -> &Formation {
        &self.formation
    }

    #[inline(always)]
    fn is_reached(&self, word: u64) -> bool {
        word & self.goal_cells == self.goal
    }

    #[inline(always)]
    pub(super) fn is_merged(&self, word: u64) -> bool {
        self.formation.goal == Goal::Merge && self.is_reached(word)
    }

    /// Of all but the large tiles. The built tile counts after its merge too.
    #[inline(always)]
    fn sum(&self, word: u64) -> u32 {
        u32::from(self.tally(word) as u16) + (u32::from(self.is_merged(word)) << self.formation.exponent)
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
        let Formation { large, exponent, goal, settled, repeats, spare, far, astray, .. } = self.formation;
        let joins = match goal {
            Goal::Merge => String::new(),
            Goal::Join(cell) => format!(" joins {cell}"),
        };
        // Every table's title holds this text, so its words must stay as they are.
        format!(
            "large {large:?} step {exponent}{joins} settled {settled} repeats {repeats} spare {spare} far {far:?} astray {astray:?}"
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
            let (after, is_reached) = (slid.board, self.is_reached(slid.board.0));
            if after != board && (is_reached || after.0 & self.large == self.start) {
                let Formation { exponent, settled, .. } = self.formation;
                let is_settled = is_reached && self.sum(after.0) >= (1 << exponent) + settled;
                *sequel = if is_settled { Sequel::Won(1) } else { Sequel::Goes(after, 0) };
            }
        }
        moves
    }

    #[inline]
    fn admits(&self, Packed(word): Packed) -> bool {
        let (tally, Formation { exponent, repeats: most_repeats, spare, .. }) =
            (self.tally(word), self.formation);
        let counts = tally >> (4 * REPEAT_EXPONENT);
        let repeats = counts - (any_bit(counts) & LOW_BITS);
        let (of_all, of_sixteens) = (repeats.wrapping_mul(LOW_BITS) >> 60, repeats & 15);
        let from_sixty_four = word >> 3 | word >> 2 & word >> 1;
        let built = !any_bit(word ^ (LOW_BITS * u64::from(exponent)));
        from_sixty_four & self.far == 0
            && built & self.astray == 0
            && 2 * of_all - of_sixteens <= most_repeats.into()
            && u32::from(tally as u16) <= (1 << exponent) + spare
    }

    fn layer(&self, board: Packed) -> usize {
        self.sum(board.0) as usize / 2
    }
}

/// In the lowest bit of each four, whether any of them is set.
#[inline(always)]
fn any_bit(word: u64) -> u64 {
    word | word >> 1 | word >> 2 | word >> 3
}
