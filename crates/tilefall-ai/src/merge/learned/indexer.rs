//! Finds the weights that a board uses.
//!
//! With a byte a cell, two byte shuffles give a tuple's index in all eight symmetries at once. PEXT needs an
//! instruction for each symmetry, and is slow on AMD processors before Zen 3.

use super::{Layout, Packed};

/// A tuple's place among the weights, for each symmetry.
pub type Indices = [u32; 8];
/// A shuffle turns this into 0.
const NO_CELL: u8 = 0x80;

/// For each symmetry, four bytes: the cells that go into the low and the high half of each byte of the index.
#[derive(Clone, Debug)]
#[repr(C, align(32))]
struct Pattern {
    low: [u8; 32],
    high: [u8; 32],
    table: u32,
    order: Order,
}

/// The order of a table in memory. Most cells hold small exponents, so the low two bits of every cell go to the
/// low end of the index, and the weights in use share far fewer cache lines and pages.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    mask: u32,
    distance: u32,
}

impl Order {
    pub fn of(cells: usize) -> Self {
        let swapped = cells as u32 / 2;
        Self { mask: 0xcccc & ((1 << (4 * swapped)) - 1), distance: 4 * cells.div_ceil(2) as u32 - 2 }
    }

    /// From an index with a digit a cell to a place in memory, and back.
    #[inline]
    pub fn place(self, index: u32) -> u32 {
        let changed = (index ^ index >> self.distance) & self.mask;
        index ^ changed ^ changed << self.distance
    }
}

#[derive(Clone, Debug)]
pub struct Indexer {
    patterns: Vec<Pattern>,
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Indexer {
    pub fn new(layout: &Layout, order: impl Fn(usize) -> Order) -> Self {
        let pattern = |(cells, table): (&Vec<u8>, std::ops::Range<usize>)| {
            let half = |odd: usize| {
                std::array::from_fn(|byte| {
                    cells.get(byte % 4 * 2 + odd).map_or(NO_CELL, |&cell| reflect(cell, byte / 4))
                })
            };
            Pattern { low: half(0), high: half(1), table: table.start as u32, order: order(cells.len()) }
        };
        Self {
            patterns: layout.tuples().iter().zip(layout.tables()).map(pattern).collect(),
            #[cfg(target_arch = "x86_64")]
            has_avx2: crate::cpu::has_avx2(),
        }
    }

    pub fn tuples(&self) -> usize {
        self.patterns.len()
    }

    /// Fills one of `found` for each tuple. Every index is below the layout's count of weights.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn find(&self, board: Packed, found: &mut [Indices]) {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: the processor has AVX2.
            return unsafe { self.find_with_avx2(board, found) };
        }
        #[cfg(target_arch = "x86_64")]
        self.find_portably(board, found);
        #[cfg(not(target_arch = "x86_64"))]
        self.find_with_vectors(board, found);
    }

    #[cfg(any(test, target_arch = "x86_64"))]
    fn find_portably(&self, board: Packed, found: &mut [Indices]) {
        let exponents = board.exponents();
        let exponent = |cell: u8| exponents.get(usize::from(cell)).copied().unwrap_or(0);
        for (pattern, found) in self.patterns.iter().zip(found) {
            *found = std::array::from_fn(|symmetry| {
                let byte = |byte| {
                    exponent(pattern.low[4 * symmetry + byte])
                        | exponent(pattern.high[4 * symmetry + byte]) << 4
                };
                pattern.table + pattern.order.place(u32::from_le_bytes(std::array::from_fn(byte)))
            });
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    #[inline]
    fn find_with_avx2(&self, board: Packed, found: &mut [Indices]) {
        use std::arch::x86_64::*;

        use bytemuck::cast;

        let word = _mm256_set1_epi64x(board.0 as i64);
        let exponents =
            _mm256_and_si256(_mm256_unpacklo_epi8(word, _mm256_srli_epi64(word, 4)), _mm256_set1_epi8(15));
        let raised = _mm256_slli_epi64(exponents, 4);
        for (pattern, found) in self.patterns.iter().zip(found) {
            let low = _mm256_shuffle_epi8(exponents, cast(pattern.low));
            let high = _mm256_shuffle_epi8(raised, cast(pattern.high));
            let (index, distance) =
                (_mm256_or_si256(low, high), _mm256_set1_epi32(pattern.order.distance as i32));
            let changed = _mm256_xor_si256(index, _mm256_srlv_epi32(index, distance));
            let changed = _mm256_and_si256(changed, _mm256_set1_epi32(pattern.order.mask as i32));
            let place =
                _mm256_xor_si256(_mm256_xor_si256(index, changed), _mm256_sllv_epi32(changed, distance));
            *found = cast(_mm256_add_epi32(place, _mm256_set1_epi32(pattern.table as i32)));
        }
    }

    /// With 128-bit vectors, which are NEON's on ARM and wasm's in the page.
    #[cfg(any(test, not(target_arch = "x86_64")))]
    #[inline]
    fn find_with_vectors(&self, board: Packed, found: &mut [Indices]) {
        use bytemuck::cast;
        use wide::{u8x16, u32x4, u64x2};

        let [even, odd]: [u8x16; 2] = cast([u64x2::splat(board.0), u64x2::splat(board.0 >> 4)]);
        let exponents = even.interleave_low(odd) & u8x16::splat(15);
        let raised: u8x16 = cast(cast::<_, u64x2>(exponents) << 4);
        for (pattern, found) in self.patterns.iter().zip(found) {
            let [low, high]: [[u8x16; 2]; 2] = [cast(pattern.low), cast(pattern.high)];
            *found = cast([0, 1].map(|half| {
                let index: u32x4 =
                    cast(exponents.shuffle_zeroing(low[half]) | raised.shuffle_zeroing(high[half]));
                let Order { mask, distance } = pattern.order;
                let changed = (index ^ index >> distance) & u32x4::splat(mask);
                (index ^ changed ^ changed << distance) + u32x4::splat(pattern.table)
            }));
        }
    }
}

/// Where a cell lies in one of the square's eight symmetries.
pub fn reflect(cell: u8, symmetry: usize) -> u8 {
    let cell = if symmetry & 4 == 0 { cell } else { cell % 4 * 4 + cell / 4 };
    cell ^ [0, 3, 12, 15][symmetry & 3]
}

#[test]
fn vector_indices_equal_the_portable_ones_and_stay_in_range() {
    let mut random = tilefall_core::random::Random::new(1, 0);
    for name in ["5x4", "4x5", "8x6", "strong", "f,3c,a05"] {
        let layout: Layout = name.parse().unwrap();
        let indexer = Indexer::new(&layout, Order::of);
        let boards = std::iter::repeat_with(|| Packed::new([(); 16].map(|()| random.below(16) as u8)));
        for board in boards.take(500).chain([Packed(u64::MAX)]) {
            let [mut chosen, mut in_vectors, mut portable] = [(); 3].map(|()| vec![[0; 8]; indexer.tuples()]);
            indexer.find(board, &mut chosen);
            indexer.find_portably(board, &mut portable);
            indexer.find_with_vectors(board, &mut in_vectors);
            assert_eq!([&chosen, &in_vectors], [&portable; 2]);
            for (found, table) in chosen.iter().zip(layout.tables()) {
                assert!(found.iter().all(|&index| table.contains(&(index as usize))));
            }
        }
    }
}
