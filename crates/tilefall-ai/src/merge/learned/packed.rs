//! A 4×4 board in one word, moved by table.

use std::sync::LazyLock;

use tilefall_core::{merge::Dealer, random::Random};

/// The highest exponent that fits in a cell. Two such tiles do not merge.
pub const TOP_EXPONENT: u8 = 15;
/// The lowest bit of each cell.
pub const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// Four bits a cell, row by row from the lowest bits. A cell holds its tile's exponent, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed(pub u64);

/// A board after a move, and the points that the move made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slid {
    /// The same as before, if the move is blocked.
    pub board: Packed,
    /// The sum of the tiles made.
    pub gained: u32,
}

impl Packed {
    /// From 16 exponents, none above [`TOP_EXPONENT`].
    pub fn new(exponents: impl IntoIterator<Item = u8>) -> Self {
        Self(
            (0..16).zip(exponents).fold(0, |word, (cell, exponent)| word | u64::from(exponent) << (4 * cell)),
        )
    }

    /// The exponent in each cell.
    #[inline]
    pub fn exponents(self) -> [u8; 16] {
        let spread = |half: u64| {
            let quarters = (half | half << 16) & 0x0000_ffff_0000_ffff;
            let pairs = (quarters | quarters << 8) & 0x00ff_00ff_00ff_00ff;
            ((pairs | pairs << 4) & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes()
        };
        bytemuck::cast([spread(self.0 & 0xffff_ffff), spread(self.0 >> 32)])
    }

    /// The value of the largest tile.
    pub fn largest(self) -> u64 {
        1 << self.exponents().into_iter().max().unwrap_or(0)
    }

    /// Whether any cell holds more than `exponent`, which is at most [`TOP_EXPONENT`].
    #[inline]
    pub fn exceeds(self, exponent: u8) -> bool {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let carries = |cells: u64| (cells & (15 * BYTES)) + u64::from(TOP_EXPONENT - exponent) * BYTES;
        (carries(self.0) | carries(self.0 >> 4)) & (16 * BYTES) != 0
    }

    /// Left, up, right and down. A blocked direction gives the board unchanged.
    #[inline(always)]
    pub fn slides(self) -> [Slid; 4] {
        let folds = &**FOLDS;
        let (left, right, across) = fold_rows(folds, self.0);
        let (up, down, along) = fold_rows(folds, transpose(self.0));
        let slid = |word, gained| Slid { board: Self(word), gained };
        [slid(left, across), slid(transpose(up), along), slid(right, across), slid(transpose(down), along)]
    }

    /// The board after each move that is not blocked, with the move's points.
    #[inline]
    pub fn open_slides(self) -> [Option<(Packed, f32)>; 4] {
        self.slides().map(|slid| (slid.board != self).then_some((slid.board, slid.gained as f32)))
    }

    /// The lowest bit of each empty cell. Setting it adds a 2, and twice it a 4.
    #[inline]
    pub fn empty_cells(self) -> EmptyCells {
        let pairs = self.0 | self.0 >> 2;
        EmptyCells(!(pairs | pairs >> 1) & LOW_BITS)
    }

    /// With the next tile of a real game. It must have an empty cell.
    #[inline(always)]
    pub fn with_dealt_tile(self, dealer: &mut Dealer) -> Self {
        let (cell, exponent) = dealer.deal(self.empty_cells().len());
        Self(self.0 | (self.empty_cells().nth(cell).unwrap_or(0) * u64::from(exponent)))
    }

    /// With a new tile, at the usual odds. A full board stays as it is.
    #[inline]
    pub fn with_new_tile(self, random: &mut Random) -> Self {
        let draw = random.below(10 * self.empty_cells().len().max(1) as u32) as usize;
        let cell = self.empty_cells().nth(draw / 10).unwrap_or(0);
        Self(self.0 | cell << u32::from(draw.is_multiple_of(10)))
    }
}

/// See [`Packed::empty_cells`].
#[derive(Clone, Copy)]
pub struct EmptyCells(u64);

impl Iterator for EmptyCells {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 ^= lowest;
        (lowest != 0).then_some(lowest)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for EmptyCells {}

/// What becomes of a row. It gains the same in both directions.
#[derive(Clone, Copy, Debug)]
struct Fold {
    left: u16,
    right: u16,
    gained: u32,
}

static FOLDS: LazyLock<Box<[Fold; 1 << 16]>> = LazyLock::new(|| {
    let mirror = |row: u16| (row >> 4 & 0x0f0f | row << 4 & 0xf0f0).swap_bytes();
    let fold = |row| {
        let (left, gained) = fold_left(row);
        Fold { left, right: mirror(fold_left(mirror(row)).0), gained }
    };
    (0..=u16::MAX).map(fold).collect::<Box<_>>().try_into().expect("one for each row")
});

fn fold_left(row: u16) -> (u16, u32) {
    let (mut folded, mut gained, mut placed, mut open) = (0, 0, 0, 0);
    for exponent in (0..4).map(|cell| row >> (4 * cell) & 15).filter(|&exponent| exponent != 0) {
        if exponent == open && exponent < u16::from(TOP_EXPONENT) {
            folded += 1 << (4 * (placed - 1));
            gained += 2 << exponent;
            open = 0;
        } else {
            folded |= exponent << (4 * placed);
            placed += 1;
            open = exponent;
        }
    }
    (folded, gained)
}

#[inline]
fn fold_rows(folds: &[Fold; 1 << 16], word: u64) -> (u64, u64, u32) {
    let (mut left, mut right, mut gained) = (0, 0, 0);
    for shift in [0, 16, 32, 48] {
        let fold = &folds[usize::from((word >> shift) as u16)];
        left |= u64::from(fold.left) << shift;
        right |= u64::from(fold.right) << shift;
        gained += fold.gained;
    }
    (left, right, gained)
}

/// Swaps across the diagonal: first within each 2×2 block, then the blocks.
#[inline]
fn transpose(word: u64) -> u64 {
    let swap = |word: u64, mask: u64, distance: u32| {
        let changed = (word ^ word >> distance) & mask;
        word ^ changed ^ changed << distance
    };
    swap(swap(word, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}
