//! An n-tuple network with every weight in memory.

use super::{
    Aim, Layout, Packed,
    indexer::{Indexer, Indices, Order},
    layout::MOST_TUPLES,
    memory::{self, Shared},
    packed::Slid,
};

/// Tells the worth of a board on which a move was just made.
pub trait Valuer: Sync {
    /// In the unit of the [`Aim`] that it was trained for.
    fn value(&self, board: Packed) -> f32;

    /// The value of each slide of `board`, and negative infinity for a blocked one.
    #[inline]
    fn values(&self, board: Packed, slides: &[Slid; 4]) -> [f32; 4] {
        slides.map(|slid| if slid.board == board { f32::NEG_INFINITY } else { self.value(slid.board) })
    }
}

/// A board's value is the sum of one weight for each tuple and symmetry.
#[derive(Debug)]
pub struct Network {
    layout: Layout,
    aim: Aim,
    pub(super) indexer: Indexer,
    pub(super) weights: Box<[Shared]>,
}

impl Network {
    /// With every weight 0. `None` if there is not enough memory.
    pub fn new(layout: Layout, aim: Aim) -> Option<Self> {
        Some(Self {
            indexer: Indexer::new(&layout, Order::of),
            weights: memory::table(layout.weights())?,
            layout,
            aim,
        })
    }

    /// Its tuples.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What its values mean.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    #[inline]
    pub(super) fn fetch(&self, board: Packed, found: &mut [Indices]) {
        self.indexer.find(board, found);
        for indices in found {
            indices.iter().for_each(|&index| memory::prefetch(&self.weights, index as usize));
        }
    }

    #[inline]
    pub(super) fn sum(&self, found: &[Indices]) -> f32 {
        let weights = &*self.weights;
        // Added in pairs, so that no addition waits for a long chain of others.
        found.iter().fold(0.0, |sum, indices| {
            let [a, b, c, d, e, f, g, h] = indices.map(|index| weights[index as usize].get());
            sum + (((a + b) + (c + d)) + ((e + f) + (g + h)))
        })
    }
}

/// Room for the indices of four boards. It is not cleared, since [`Indexer::find`] fills what is read.
pub(super) type Scratch = [[Indices; MOST_TUPLES]; 4];

impl Network {
    /// [`Valuer::values`], with all four boards' weights asked for before any is awaited.
    #[inline]
    pub(super) fn values_with(&self, board: Packed, slides: &[Slid; 4], scratch: &mut Scratch) -> [f32; 4] {
        let tuples = self.indexer.tuples();
        for (slid, found) in slides.iter().zip(&mut *scratch) {
            if slid.board != board {
                self.fetch(slid.board, &mut found[..tuples]);
            }
        }
        std::array::from_fn(|way| {
            if slides[way].board == board { f32::NEG_INFINITY } else { self.sum(&scratch[way][..tuples]) }
        })
    }
}

impl Valuer for Network {
    #[inline]
    fn value(&self, board: Packed) -> f32 {
        let mut found = [[0; 8]; MOST_TUPLES];
        let found = &mut found[..self.indexer.tuples()];
        self.indexer.find(board, found);
        self.sum(found)
    }

    #[inline]
    fn values(&self, board: Packed, slides: &[Slid; 4]) -> [f32; 4] {
        self.values_with(board, slides, &mut Scratch::default())
    }
}
