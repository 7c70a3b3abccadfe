//! An n-tuple network with every weight in memory.

use super::{
    Aim, Layout, Packed,
    indexer::{Indexer, Indices, Order},
    layout::MOST_TUPLES,
    memory::{self, Shared},
    stages::Stages,
};

/// Tells the worth of a board on which a move was just made.
pub trait Valuer: Sync {
    /// What its values mean.
    fn aim(&self) -> Aim;

    /// In the unit of its aim.
    fn value(&self, board: Packed) -> f32;

    /// The true worth of a board, if it knows that. A search looks no further from there.
    #[inline(always)]
    fn exact(&self, _board: Packed) -> Option<f32> {
        None
    }

    /// A chance of losing that [`Self::value`] does not see, which a search for safety adds to it.
    #[inline(always)]
    fn further_risk(&self, _board: Packed) -> f32 {
        0.0
    }

    /// The values of up to four boards of one stage, and negative infinity for those that are missing.
    #[inline]
    fn values(&self, boards: &[Option<Packed>; 4], _scratch: &mut Scratch) -> [f32; 4] {
        boards.map(|board| board.map_or(f32::NEG_INFINITY, |board| self.value(board)))
    }
}

/// A board's value is the sum of one weight for each tuple and symmetry, and of its stage's level.
#[derive(Debug)]
pub struct Network {
    layout: Layout,
    aim: Aim,
    pub(super) indexer: Indexer,
    pub(super) weights: Box<[Shared]>,
    pub(super) stages: Stages,
}

impl Network {
    /// With every weight 0. `None` if there is not enough memory.
    pub fn new(layout: Layout, aim: Aim) -> Option<Self> {
        Some(Self {
            indexer: Indexer::new(&layout, Order::of),
            weights: memory::table(layout.weights())?,
            stages: Stages::new(aim),
            layout,
            aim,
        })
    }

    /// Its tuples.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Asks for the weights of up to four boards of one stage, and waits for none.
    #[inline(always)]
    pub(crate) fn fetch_all(&self, boards: &[Option<Packed>; 4], scratch: &mut Scratch) {
        for (board, found) in boards.iter().zip(scratch) {
            if let Some(board) = *board {
                self.fetch(board, &mut found[..self.indexer.tuples()]);
            }
        }
    }

    /// Their [`Valuer::values`], after [`Self::fetch_all`].
    #[inline(always)]
    pub(crate) fn fetched_values(&self, boards: &[Option<Packed>; 4], scratch: &Scratch) -> [f32; 4] {
        let (mut values, tuples) = ([f32::NEG_INFINITY; 4], self.indexer.tuples());
        let level = boards.iter().flatten().next().map_or(0.0, |&board| self.stages.level(board));
        for way in (0..4).filter(|&way| boards[way].is_some()) {
            values[way] = self.aim.value(level + self.sum(&scratch[way][..tuples]));
        }
        values
    }

    #[inline(always)]
    pub(super) fn fetch(&self, board: Packed, found: &mut [Indices]) {
        self.indexer.find(self.aim.view(board), found);
        for indices in found {
            indices.iter().for_each(|&index| memory::prefetch(&self.weights, index as usize));
        }
    }

    #[inline(always)]
    pub(super) fn sum(&self, found: &[Indices]) -> f32 {
        let weights = &*self.weights;
        // The hot loops are written out, since the compiler does not always inline an array's `map`.
        let mut sum = 0.0;
        for indices in found {
            let mut lanes = [0.0; 8];
            for (lane, &index) in lanes.iter_mut().zip(indices) {
                *lane = weights[index as usize].get();
            }
            sum += sum_of(lanes);
        }
        sum
    }
}

/// Added in pairs, so that no addition waits for a long chain of others.
#[inline]
pub(super) fn sum_of([a, b, c, d, e, f, g, h]: [f32; 8]) -> f32 {
    ((a + b) + (c + d)) + ((e + f) + (g + h))
}

/// Room for the indices of four boards. It is not cleared, since [`Indexer::find`] fills what is read.
pub type Scratch = [[Indices; MOST_TUPLES]; 4];

impl Valuer for Network {
    fn aim(&self) -> Aim {
        self.aim
    }

    #[inline(always)]
    fn value(&self, board: Packed) -> f32 {
        let mut found = [[0; 8]; MOST_TUPLES];
        let found = &mut found[..self.indexer.tuples()];
        self.indexer.find(self.aim.view(board), found);
        self.aim.value(self.stages.level(board) + self.sum(found))
    }

    /// The weights of all are asked for before any is awaited.
    #[inline(always)]
    fn values(&self, boards: &[Option<Packed>; 4], scratch: &mut Scratch) -> [f32; 4] {
        self.fetch_all(boards, scratch);
        self.fetched_values(boards, scratch)
    }
}
