//! A band in two 128-bit vectors, which are NEON's on ARM and wasm's in the page.

use bytemuck::{Pod, Zeroable, cast};
use tilefall_core::blocks::Kind;
use wide::u16x8;

use super::{
    bands::{Band, Bands},
    flood::{self, Found},
};
use crate::blocks::{Board, Spot};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Vectors(u16x8, u16x8);

/// Eight lanes of two vectors laid end to end, from lane `FIRST` on. The compiler makes this one shuffle.
#[inline(always)]
fn window<const FIRST: usize>(low: u16x8, high: u16x8) -> u16x8 {
    let lanes: [u16; 16] = cast([low, high]);
    u16x8::from_array(std::array::from_fn(|lane| lanes[FIRST + lane]))
}

impl Band for Vectors {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1)
    }

    #[inline(always)]
    fn across(self, dx: i32) -> Self {
        let (Self(low, high), none) = (self, u16x8::ZERO);
        match dx {
            1 => Self(window::<7>(none, low), window::<7>(low, high)),
            2 => Self(window::<6>(none, low), window::<6>(low, high)),
            -1 => Self(window::<1>(low, high), window::<1>(high, none)),
            _ => Self(window::<2>(low, high), window::<2>(high, none)),
        }
    }

    #[inline(always)]
    fn upward(self, dy: i32) -> Self {
        if dy < 0 { Self(self.0 >> -dy, self.1 >> -dy) } else { Self(self.0 << dy, self.1 << dy) }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        cast::<_, [u64; 2]>(self.0 | self.1) == [0; 2]
    }

    #[inline(never)]
    fn flood<const N: usize, const KIND: usize>(
        board: &Board,
        start: Spot,
        top: i32,
        spins: bool,
    ) -> Found<Bands<Self, N>> {
        flood::run(board, Spot { kind: Kind::ALL[KIND], ..start }, top, spins)
    }
}
