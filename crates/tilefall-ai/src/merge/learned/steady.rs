//! The network that judges boards for people.

use super::{Aim, Compact, Packed, Scratch, Valuer};

/// The share of its value that a board keeps while it [`has_strayed`]. The network is as content with its largest tile
/// in the middle of an edge, but people who play so lose early, and hints must agree with the lessons.
const STRAYED_SHARE: f32 = 0.97;
/// Up to 16, it does not matter where the largest tile is; and up to 32, where the next is.
const LOOSE_EXPONENTS: [u8; 2] = [4, 5];
/// The cell of each corner, and of its two neighbours.
const CORNERS: [[u32; 3]; 4] = [[0, 1, 4], [3, 2, 7], [12, 13, 8], [15, 14, 11]];

/// A network of survival that also wants the largest tile in a corner.
#[derive(Clone, Copy)]
pub struct Steady<'a>(pub &'a Compact);

impl Valuer for Steady<'_> {
    fn aim(&self) -> Aim {
        self.0.aim()
    }

    #[inline(always)]
    fn value(&self, board: Packed) -> f32 {
        self.0.value(board) * kept_share(board)
    }

    #[inline(always)]
    fn value_all(&self, boards: &[Packed], scratch: &mut Scratch, mut take: impl FnMut(Packed, f32)) {
        self.0.value_all(boards, scratch, |board, value| take(board, value * kept_share(board)));
    }
}

#[inline(always)]
fn kept_share(board: Packed) -> f32 {
    if has_strayed(board) { STRAYED_SHARE } else { 1.0 }
}

/// Whether the largest tile is in no corner, or has been left alone there: the next largest is at least half its size,
/// and not beside it. Without that second rule the network would leave it behind, and build elsewhere.
#[inline]
fn has_strayed(board: Packed) -> bool {
    let at = |cell: u32| (board.0 >> (4 * cell)) as u8 & 15;
    let corners = CORNERS.map(|[corner, one, other]| (at(corner), at(one).max(at(other)), corner));
    let (top, beside, corner) = corners.into_iter().fold((0, 0, 0), Ord::max);
    let others = Packed(board.0 & !(15 << (4 * corner)));
    board.exceeds(top.max(LOOSE_EXPONENTS[0]))
        || others.exceeds(beside.max(top.saturating_sub(2)).max(LOOSE_EXPONENTS[1]))
}
