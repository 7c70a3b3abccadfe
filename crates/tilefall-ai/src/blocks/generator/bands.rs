//! A plane in vector registers, as one or two bands of sixteen rows.
//!
//! It makes the generator several times faster than the portable plane, which is tested to give the same.

use bytemuck::{Pod, cast};
use tilefall_core::blocks::Kind;

use super::{
    Take,
    flood::{self, Found},
    plane::Plane,
};
use crate::blocks::{Board, Spot, board::COLUMNS, spot::Offset};

/// Rows above the stack that a piece can be kicked from, or try on its way.
const MARGIN: i32 = 4;

/// Sixteen lanes of sixteen bits: a lane for each column, from the left, and a bit for each row.
pub(super) trait Band: Pod {
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// By one or two lanes.
    fn across(self, dx: i32) -> Self;
    fn upward(self, dy: i32) -> Self;
    fn is_empty(self) -> bool;

    /// [`flood::run`], never inlined. There is a copy for each kind, in which every offset is a constant; as one function
    /// they would take very long to compile.
    fn flood<const N: usize, const KIND: usize>(
        board: &Board,
        start: Spot,
        top: i32,
        spins: bool,
    ) -> Found<Bands<Self, N>>;
}

#[derive(Clone, Copy)]
pub(super) struct Bands<B, const N: usize>([B; N]);

/// Says whether the stack was low enough for it.
#[inline(always)]
pub(super) fn generate<B: Band, T: Take>(board: &Board, start: Spot, take: &mut T) -> bool {
    let top = board.top();
    if top + MARGIN <= 16 && flood::is_in_open_air(start, top) {
        take.take(&by_kind::<B, 1>(board, start, top, T::SPINS));
    } else if top.max(start.y.into()) + MARGIN < 30 {
        take.take(&by_kind::<B, 2>(board, start, top, T::SPINS));
    } else {
        return false;
    }
    true
}

#[inline(always)]
fn by_kind<B: Band, const N: usize>(board: &Board, start: Spot, top: i32, spins: bool) -> Found<Bands<B, N>> {
    match start.kind {
        Kind::I => B::flood::<N, 0>(board, start, top, spins),
        Kind::O => B::flood::<N, 1>(board, start, top, spins),
        Kind::T => B::flood::<N, 2>(board, start, top, spins),
        Kind::S => B::flood::<N, 3>(board, start, top, spins),
        Kind::Z => B::flood::<N, 4>(board, start, top, spins),
        Kind::J => B::flood::<N, 5>(board, start, top, spins),
        Kind::L => B::flood::<N, 6>(board, start, top, spins),
    }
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

impl<B: Band, const N: usize> Plane for Bands<B, N> {
    #[inline(always)]
    fn of(board: &Board) -> Self {
        bands!(band => {
            let column = |x: usize| (board.0[x] >> (16 * band) & 0xffff) << (16 * (x % 4));
            let four = |x| column(x) | column(x + 1) | column(x + 2) | column(x + 3);
            cast::<[u64; 4], B>([four(0), four(4), column(8) | column(9), 0])
        })
    }

    #[inline(always)]
    fn columns(self) -> [u64; COLUMNS] {
        let bands = self.0.map(cast::<_, [u16; 16]>);
        std::array::from_fn(|x| (0..N).map(|band| u64::from(bands[band][x]) << (16 * band)).sum())
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        bands!(band => self.0[band].and(other.0[band]))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        bands!(band => self.0[band].or(other.0[band]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        bands!(band => self.0[band].without(other.0[band]))
    }

    #[inline(always)]
    fn shifted(self, (dx, dy): Offset) -> Self {
        let moved: Self = if dx == 0 { self } else { bands!(band => self.0[band].across(dx)) };
        let mut shifted: Self = bands!(band => moved.0[band].upward(dy));
        if N > 1 && dy != 0 {
            let (from, to, rest) = if dy > 0 { (0, N - 1, dy - 16) } else { (N - 1, 0, dy + 16) };
            shifted.0[to] = shifted.0[to].or(moved.0[from].upward(rest));
        }
        shifted
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0].or(self.0[N - 1]).is_empty()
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
