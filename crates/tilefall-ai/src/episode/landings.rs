//! The legal placements of a position of Blocks, by the numbers that [`super::Actions`] gives them.

use smallvec::{SmallVec, smallvec};
use tilefall_core::blocks::{Kind, Spin, State};

use crate::{
    blocks::{Board, Spot, distinct_facings},
    player::placements,
};

const FACINGS: usize = 4;

/// A slot is a choice of piece, a facing and a column. Its number is its action when only drops count.
#[derive(Clone, Debug)]
pub struct Landings {
    /// For each slot, a bit for each row in which the piece's lowest cell can lock. On the usual field they lie within
    /// the episode, since a batch of episodes mostly waits for memory.
    rows: SmallVec<[u64; 80]>,
    /// Those that can be reached by a spin.
    spins: Vec<Spot>,
    /// The piece in play, and the one that a hold brings.
    kinds: [Kind; 2],
    columns: usize,
    /// If not, it may leave out all but the highest placement of each slot.
    has_tucks: bool,
}

impl Landings {
    pub fn new(columns: usize, has_tucks: bool) -> Self {
        Self {
            rows: smallvec![0; 2 * FACINGS * columns],
            spins: Vec::new(),
            kinds: [Kind::I; 2],
            columns,
            has_tucks,
        }
    }

    /// `board` is the field of `state`, if the rules are the modern ones.
    pub fn find(&mut self, state: &State, board: Option<&Board>) {
        self.rows.fill(0);
        self.spins.clear();
        let Some(now) = state.placement() else { return };
        self.kinds = [now.piece.kind(), state.hold().unwrap_or(state.queue()[0])];
        let Some(board) = board.filter(|_| !state.falls_at_once()) else {
            return placements(state).into_iter().for_each(|placement| self.add(placement.into()));
        };
        let by_hold =
            (state.can_hold() && self.kinds[1] != self.kinds[0]).then(|| board.entered(self.kinds[1]));
        let starts = [now.into()].into_iter().chain(by_hold);
        for (start, rows) in starts.zip(self.rows.chunks_exact_mut(FACINGS * self.columns)) {
            if self.has_tucks || !board.drops(start, rows) {
                board.landings(start, rows, &mut self.spins);
            }
        }
    }

    fn add(&mut self, spot: Spot) {
        let (slot, row) = self.slot_and_row(spot);
        self.rows[slot] |= 1 << row;
        self.spins.extend(Some(spot).filter(|spot| spot.spin != Spin::None));
    }

    /// For each slot, a bit for each row.
    pub fn rows(&self) -> &[u64] {
        &self.rows
    }

    pub fn slot_and_row(&self, spot: Spot) -> (usize, usize) {
        let ((column, row), hold) = (spot.left_and_bottom(), usize::from(spot.kind != self.kinds[0]));
        let facing = usize::from(spot.facing) % distinct_facings(spot.kind);
        ((hold * FACINGS + facing) * self.columns + column as usize, row as usize)
    }

    /// The highest placement of a slot among `rows`, with the best spin that it can have.
    pub fn highest(&self, slot: usize, rows: u64) -> Option<Spot> {
        let row = (self.rows.get(slot)? & rows).checked_ilog2()? as i32;
        let (way, column) = (slot / self.columns, (slot % self.columns) as i32);
        let shape =
            Spot { facing: (way % FACINGS) as u8, x: 0, y: 0, ..Spot::entering(self.kinds[way / FACINGS]) };
        let (left, bottom) = shape.left_and_bottom();
        let plain = Spot { x: (column - left) as i8, y: (row - bottom) as i8, ..shape };
        let spun = self.spins.iter().copied().filter(|&spot| Spot { spin: Spin::None, ..spot } == plain);
        Some(spun.max_by_key(|spot| spot.spin as u8).unwrap_or(plain))
    }
}
