//! A plane in AVX2 registers, each of which holds sixteen rows of every column.
//!
//! It makes the generator several times faster than the portable plane, which is tested to give the same.
//!
//! SAFETY: the type is private to this file, and only [`generate`] uses it, which itself needs AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;
use tilefall_core::blocks::Kind;

use super::{
    Take,
    flood::{self, Found},
    plane::Plane,
};
use crate::blocks::{Board, Spot, board::COLUMNS, spot::Offset};

#[derive(Clone, Copy)]
struct Bands<const N: usize>([__m256i; N]);

/// Rows above the stack that a piece can be kicked from, or try on its way.
const MARGIN: i32 = 4;

/// Says whether the stack was low enough for it.
#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
pub(super) fn generate<T: Take>(board: &Board, start: Spot, take: &mut T) -> bool {
    let top = board.top();
    if top + MARGIN <= 16 && flood::is_in_open_air(start, top) {
        take.take(&by_kind::<1>(board, start, top, T::SPINS));
    } else if top.max(start.y.into()) + MARGIN < 30 {
        take.take(&by_kind::<2>(board, start, top, T::SPINS));
    } else {
        return false;
    }
    true
}

#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
fn by_kind<const N: usize>(board: &Board, start: Spot, top: i32, spins: bool) -> Found<Bands<N>> {
    match start.kind {
        Kind::I => of_kind::<N, 0>(board, start, top, spins),
        Kind::O => of_kind::<N, 1>(board, start, top, spins),
        Kind::T => of_kind::<N, 2>(board, start, top, spins),
        Kind::S => of_kind::<N, 3>(board, start, top, spins),
        Kind::Z => of_kind::<N, 4>(board, start, top, spins),
        Kind::J => of_kind::<N, 5>(board, start, top, spins),
        Kind::L => of_kind::<N, 6>(board, start, top, spins),
    }
}

/// A copy for each kind, in which every offset is a constant. As one function they would take very long to compile.
#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
#[inline(never)]
fn of_kind<const N: usize, const KIND: usize>(
    board: &Board,
    start: Spot,
    top: i32,
    spins: bool,
) -> Found<Bands<N>> {
    flood::run(board, Spot { kind: Kind::ALL[KIND], ..start }, top, spins)
}

/// Makes the one or two bands with no loop or closure, which would have to be optimised away in every copy.
macro_rules! bands {
    ($band:ident => $value:expr) => {{
        let $band: usize = 0;
        let mut bands = [$value; N];
        if N > 1 {
            let $band = N - 1;
            bands[$band] = $value;
        }
        Bands(bands)
    }};
}

#[target_feature(enable = "avx2")]
#[inline]
fn across(band: __m256i, dx: i32) -> __m256i {
    match dx {
        0 => band,
        1 => _mm256_alignr_epi8(band, _mm256_permute2x128_si256(band, band, 0x08), 14),
        2 => _mm256_alignr_epi8(band, _mm256_permute2x128_si256(band, band, 0x08), 12),
        -1 => _mm256_alignr_epi8(_mm256_permute2x128_si256(band, band, 0x81), band, 2),
        _ => _mm256_alignr_epi8(_mm256_permute2x128_si256(band, band, 0x81), band, 4),
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn upward(band: __m256i, dy: i32) -> __m256i {
    let count = _mm_cvtsi32_si128(dy.abs());
    if dy < 0 { _mm256_srl_epi16(band, count) } else { _mm256_sll_epi16(band, count) }
}

impl<const N: usize> Plane for Bands<N> {
    #[inline(always)]
    fn of(board: &Board) -> Self {
        bands!(band => {
            let column = |x: usize| (board.0[x] >> (16 * band) & 0xffff) << (16 * (x % 4));
            let four = |x| column(x) | column(x + 1) | column(x + 2) | column(x + 3);
            cast::<[u64; 4], __m256i>([four(0), four(4), column(8) | column(9), 0])
        })
    }

    #[inline(always)]
    fn columns(self) -> [u64; COLUMNS] {
        let bands = self.0.map(cast::<_, [u16; 16]>);
        std::array::from_fn(|x| (0..N).map(|band| u64::from(bands[band][x]) << (16 * band)).sum())
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        bands!(band => unsafe { _mm256_and_si256(self.0[band], other.0[band]) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        bands!(band => unsafe { _mm256_or_si256(self.0[band], other.0[band]) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        bands!(band => unsafe { _mm256_andnot_si256(other.0[band], self.0[band]) })
    }

    #[inline(always)]
    fn shifted(self, (dx, dy): Offset) -> Self {
        let moved: Self = bands!(band => unsafe { across(self.0[band], dx) });
        let mut shifted: Self = bands!(band => unsafe { upward(moved.0[band], dy) });
        if N > 1 && dy != 0 {
            let (from, to, rest) = if dy > 0 { (0, N - 1, dy - 16) } else { (N - 1, 0, dy + 16) };
            shifted.0[to] = unsafe { _mm256_or_si256(shifted.0[to], upward(moved.0[from], rest)) };
        }
        shifted
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe {
            let any = _mm256_or_si256(self.0[0], self.0[N - 1]);
            _mm256_testz_si256(any, any) != 0
        }
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let count = |band| cast::<_, [u64; 4]>(band)[..3].iter().map(|word| word.count_ones()).sum::<u32>();
        self.0.into_iter().map(count).sum()
    }

    #[inline(always)]
    fn shadow(mut self) -> Self {
        self = self.or(self.shifted((0, -1)));
        self = self.or(self.shifted((0, -2)));
        self = self.or(self.shifted((0, -4)));
        self = self.or(self.shifted((0, -8)));
        if N > 1 { self.or(self.shifted((0, -8)).shifted((0, -8))) } else { self }
    }
}
