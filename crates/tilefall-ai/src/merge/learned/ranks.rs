//! Large tiles by rank. For the next few hundred moves they are only in the way, whatever their size, so what
//! is learned beside 2048 and 1024 holds beside 32768 and 4096.

use std::sync::LazyLock;

use super::{Packed, packed::TOP_EXPONENT};

/// Tiles from this exponent up are large.
pub const LARGE_EXPONENT: u8 = 10;
const KINDS: usize = (TOP_EXPONENT - LARGE_EXPONENT + 1) as usize;

/// Both go by pairs of cells.
struct Lookups {
    /// A bit for each large exponent.
    present: [u8; 256],
    /// For each set of large exponents that a board may hold.
    ranked: [[u8; 256]; 1 << KINDS],
}

static LOOKUPS: LazyLock<Box<Lookups>> = LazyLock::new(|| {
    let bit = |exponent: usize| (1 << exponent >> LARGE_EXPONENT) as u8;
    let rank = |present: usize, exponent: usize| match bit(exponent) {
        0 => exponent as u8,
        bit => LARGE_EXPONENT + (present as u8 & (bit - 1)).count_ones() as u8,
    };
    Box::new(Lookups {
        present: std::array::from_fn(|pair| bit(pair & 15) | bit(pair >> 4)),
        ranked: std::array::from_fn(|present| {
            std::array::from_fn(|pair| rank(present, pair & 15) | rank(present, pair >> 4) << 4)
        }),
    })
});

/// The smallest of the large tiles becomes 1024, the next 2048, and so on. Equal tiles stay equal.
#[inline]
pub fn ranked(board: Packed) -> Packed {
    let (lookups, mut pairs) = (&**LOOKUPS, board.0.to_le_bytes());
    let present = pairs.iter().fold(0, |present, &pair| present | lookups.present[usize::from(pair)]);
    let ranked = &lookups.ranked[usize::from(present) % (1 << KINDS)];
    pairs.iter_mut().for_each(|pair| *pair = ranked[usize::from(*pair)]);
    Packed(u64::from_le_bytes(pairs))
}

#[test]
fn gaps_among_large_tiles_close_and_small_tiles_stay() {
    let board = Packed::new([15, 13, 13, 11, 9, 7, 0, 1]);
    assert_eq!(ranked(board), Packed::new([12, 11, 11, 10, 9, 7, 0, 1]));
}
