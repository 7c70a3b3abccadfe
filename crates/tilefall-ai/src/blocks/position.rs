//! What the bot's search knows at each step.

use tilefall_core::blocks::{Chain, Earned, Kind};

use super::{Board, Spot, board::SHOWN_ROWS};

/// A game between two pieces, without its queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The locked cells.
    pub board: Board,
    /// The piece in hold or, while that is empty, the piece in play. Either it or the next is placed.
    pub spare: Kind,
    /// Combo and back to back.
    pub chain: Chain,
    /// Rows of attack that rise after a lock that clears nothing.
    pub waiting: u8,
    /// The rows at the floor that are garbage to be dug.
    pub buried: u8,
}

/// What one placement did.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// Lines cleared.
    pub lines: usize,
    /// Those of them that were garbage.
    pub dug: u8,
    /// Points and attack.
    pub earned: Earned,
    /// The piece went under an overhang.
    pub tucked: bool,
    /// The game ended, or the next piece may not fit.
    pub fatal: bool,
}

impl Position {
    /// An empty field.
    pub fn new(spare: Kind) -> Self {
        Self { board: Board::default(), spare, chain: Chain::default(), waiting: 0, buried: 0 }
    }

    /// Places `spot`, which is of the spare piece or of `next`.
    #[inline(always)]
    pub fn play(&mut self, spot: Spot, next: Kind) -> Step {
        let tucked = self.board.covers(spot);
        let rows = self.board.place(spot);
        let (lines, dug) = (rows.count_ones() as usize, (rows & ((1 << self.buried) - 1)).count_ones() as u8);
        let earned = self.chain.earn(lines, spot.spin, lines > 0 && self.board.top() == 0);
        self.spare = if spot.kind == next { self.spare } else { next };
        self.buried -= dug;
        self.waiting = self.waiting.saturating_sub(earned.attack as u8);
        if self.waiting > 0 && lines == 0 {
            // Nobody knows where the holes will be.
            self.board.raise(std::mem::take(&mut self.waiting).into(), None);
        }
        let fatal = spot.cells()[0].1 >= SHOWN_ROWS || self.board.blocks_entry();
        Step { lines, dug, earned, tucked, fatal }
    }

    #[inline(always)]
    pub(super) fn fingerprint(&self) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let small = [self.spare as u8, self.chain.combo as u8, self.chain.back_to_back.into(), self.waiting];
        let mix = |hash: u64, pair: &[u64]| {
            (hash.rotate_left(26) ^ pair[0] ^ pair[1].rotate_left(32)).wrapping_mul(ODD)
        };
        self.board.0.chunks_exact(2).fold(u64::from(u32::from_le_bytes(small)).wrapping_mul(ODD), mix)
    }
}

/// The pieces that are still to be dealt from a bag, as a bit for each kind. An empty bag is as good as full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bag(pub(super) u8);

impl Bag {
    const FULL: u8 = 0x7f;

    /// A bag with these left in it.
    pub fn of(kinds: &[Kind]) -> Self {
        Self(kinds.iter().fold(0, |bits, &kind| bits | 1 << kind as u8))
    }

    /// What may come next.
    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::ALL.iter().copied().filter(move |&kind| self.0 == 0 || self.0 >> kind as u8 & 1 != 0)
    }

    /// Notes that a piece was dealt.
    pub fn remove(&mut self, kind: Kind) {
        self.0 = if self.0 == 0 { Self::FULL } else { self.0 } & !(1 << kind as u8);
    }

    /// Notes that the piece dealt last is not known after all.
    pub(super) fn put_back(&mut self, kind: Kind) {
        self.0 = (self.0 | 1 << kind as u8) % Self::FULL;
    }
}
