//! A band in one AVX2 register.
//!
//! SAFETY: the type is private to this file, and only [`generate`] uses it, which itself needs AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::{Pod, Zeroable};
use tilefall_core::blocks::Kind;

use super::{
    Take,
    bands::{self, Band, Bands},
    flood::{self, Found},
};
use crate::blocks::{Board, Spot};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Register(__m256i);

/// Says whether the stack was low enough for it.
#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
pub(super) fn generate<T: Take>(board: &Board, start: Spot, take: &mut T) -> bool {
    bands::generate::<Register, T>(board, start, take)
}

#[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
#[inline(never)]
fn of_kind<const N: usize, const KIND: usize>(
    board: &Board,
    start: Spot,
    top: i32,
    spins: bool,
) -> Found<Bands<Register, N>> {
    flood::run(board, Spot { kind: Kind::ALL[KIND], ..start }, top, spins)
}

#[target_feature(enable = "avx2")]
#[inline]
fn across(band: __m256i, dx: i32) -> __m256i {
    match dx {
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

impl Band for Register {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn across(self, dx: i32) -> Self {
        Self(unsafe { across(self.0, dx) })
    }

    #[inline(always)]
    fn upward(self, dy: i32) -> Self {
        Self(unsafe { upward(self.0, dy) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn flood<const N: usize, const KIND: usize>(
        board: &Board,
        start: Spot,
        top: i32,
        spins: bool,
    ) -> Found<Bands<Self, N>> {
        unsafe { of_kind::<N, KIND>(board, start, top, spins) }
    }
}
