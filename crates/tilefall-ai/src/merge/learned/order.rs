//! How far the large tiles are from the order that lasts longest: a block of two by three cells in a corner, in
//! which they fall away from that corner.

use super::{LOW_BITS, Packed};

const HIGH_BITS: u64 = LOW_BITS << 3;
/// The two blocks of the top left corner.
const WIDE: u64 = 0x0111_0111;
const TALL: u64 = 0x0011_0011_0011;
/// Whether each corner is on the right, and whether it is low.
const CORNERS: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// How often a tile from 1024 up has a smaller neighbour on the side of the corner, for the corner that suits them.
#[inline(always)]
pub fn hollows(board: Packed) -> u32 {
    hollows_by_corner(board).into_iter().fold(u32::MAX, u32::min)
}

/// The [`hollows`], and the tiles from 512 up outside the block. By 1024 it is too late to bring one in.
#[inline]
pub fn faults(board: Packed) -> u32 {
    let from_512 = board.0 >> 3 & (board.0 >> 2 | board.0 >> 1 | board.0) & LOW_BITS;
    let in_corner = |((right, low), hollows): ((usize, usize), u32)| {
        let blocks = [WIDE << (4 * right + 32 * low), TALL << (8 * right + 16 * low)];
        let [wide, tall] = blocks.map(|block| (from_512 & !block).count_ones());
        hollows + wide.min(tall)
    };
    CORNERS.into_iter().zip(hollows_by_corner(board)).map(in_corner).fold(u32::MAX, u32::min)
}

#[inline(always)]
fn hollows_by_corner(Packed(word): Packed) -> [u32; 4] {
    // The lowest bit of each cell where `large` has 1024 or more and `other` has less than that tile.
    let towers = |large: u64, other: u64| {
        // Among exponents from 8 up the three low bits tell the order, so the high bit can catch a borrow.
        let is_less = !other | !((other | HIGH_BITS) - (large & !HIGH_BITS));
        (is_less & large) >> 3 & (large >> 2 | large >> 1)
    };
    let both_ways = |next: u64, cells: u64| {
        [(towers(next, word) & cells).count_ones(), (towers(word, next) & cells).count_ones()]
    };
    let (across, down) = (both_ways(word >> 4, WIDE << 32 | WIDE), both_ways(word >> 16, LOW_BITS >> 16));
    CORNERS.map(|(right, low)| across[right] + down[low])
}

#[test]
fn they_count_alike_in_every_symmetry() {
    for (exponents, counts) in [
        ([14, 13, 12, 8, 11, 10, 9, 8], [0, 0]),
        ([14, 13, 12, 9, 1, 2, 3, 0], [0, 1]),
        ([14, 11, 12, 0, 13, 10, 0, 0], [1, 1]),
        ([14, 13, 12, 1, 7, 11, 0, 0], [1, 1]),
        ([10, 13, 12, 11, 14, 9, 0, 0], [2, 3]),
    ] {
        for symmetry in 0..8 {
            let exponent =
                |cell| exponents.get(usize::from(super::reflect(cell, symmetry))).copied().unwrap_or(0);
            let board = Packed::new((0..16).map(exponent));
            assert_eq!([hollows(board), faults(board)], counts, "{exponents:?} {symmetry}");
        }
    }
}
