//! The seeded generator. Stored replays depend on every bit of its output.

use rand_core::Rng;
use rand_pcg::Pcg32;

/// PCG32.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    /// Different `stream`s of one seed are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A uniform draw from `0..bound`. It is ours because `rand` may change its output between releases.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let draw = self.0.next_u32();
            // The biased draws are all below `bound`, so the second division is seldom needed.
            if draw >= bound || draw >= bound.wrapping_neg() % bound {
                return draw % bound;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_pcg32_sequence() {
        let mut random = Random::new(42, 54);
        let draws = [(); 3].map(|()| random.0.next_u32());
        assert_eq!(draws, [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330]);
    }

    #[test]
    fn a_bound_that_does_not_divide_the_range_is_still_uniform() {
        // A plain remainder would put half of all draws in the lowest third.
        let mut random = Random::new(1, 0);
        let low = (0..30_000).filter(|_| random.below(3 << 30) < 1 << 30).count();
        assert!((9_600..10_400).contains(&low), "{low}");
    }
}
