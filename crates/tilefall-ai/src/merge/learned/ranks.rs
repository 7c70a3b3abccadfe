//! Large tiles by rank. For the next few hundred moves they are only in the way, whatever their size, so what
//! is learned beside 2048 and 1024 holds beside 32768 and 4096.

use std::sync::LazyLock;

use super::{Packed, packed::TOP_STEP};

/// Tiles from this step up are large.
pub const LARGE_STEP: u8 = 10;
const KINDS: usize = (TOP_STEP - LARGE_STEP + 1) as usize;

/// Both go by pairs of cells.
struct Lookups {
    /// A bit for each large step.
    present: [u8; 256],
    /// For each set of large steps that a board may hold.
    ranked: [[u8; 256]; 1 << KINDS],
}

static LOOKUPS: LazyLock<Box<Lookups>> = LazyLock::new(|| {
    let bit = |step: usize| (1 << step >> LARGE_STEP) as u8;
    let rank = |present: usize, step: usize| match bit(step) {
        0 => step as u8,
        bit => LARGE_STEP + (present as u8 & (bit - 1)).count_ones() as u8,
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

/// How many large tiles lie outside the corner block of two by three cells that holds the most of them.
#[inline]
pub fn strays(Packed(word): Packed) -> u32 {
    const WIDE: u64 = 0x0111_0111;
    const TALL: u64 = 0x0011_0011_0011;
    const BLOCKS: [u64; 8] =
        [WIDE, WIDE << 4, WIDE << 32, WIDE << 36, TALL, TALL << 8, TALL << 16, TALL << 24];
    // A step is 10 or more if it has the bit of 8, and that of 4 or 2.
    let large = word >> 3 & (word >> 2 | word >> 1) & 0x1111_1111_1111_1111;
    BLOCKS.iter().fold(u32::MAX, |fewest, block| fewest.min((large & !block).count_ones()))
}

#[test]
fn large_tiles_stray_when_no_corner_block_holds_them() {
    assert_eq!(strays(Packed::new([14, 13, 12, 9, 11, 10, 15, 9, 9])), 0);
    assert_eq!(strays(Packed::new([14, 13, 12, 11])), 1);
    assert_eq!(strays(Packed::new([10, 0, 0, 0, 0, 0, 0, 11, 0, 0, 0, 12, 0, 0, 14, 13])), 1);
}

#[test]
fn gaps_among_large_tiles_close_and_small_tiles_stay() {
    let board = Packed::new([15, 13, 13, 11, 9, 7, 0, 1]);
    assert_eq!(ranked(board), Packed::new([12, 11, 11, 10, 9, 7, 0, 1]));
}
