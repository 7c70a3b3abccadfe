//! An n-tuple network with every weight in memory.

use super::{
    Aim, Layout, Packed, Slid,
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

    /// Gives each of `boards` to `take` with its value. A network mostly waits for memory, so it is faster with many
    /// boards at once.
    fn value_all(&self, boards: &[Packed], scratch: &mut Scratch, take: impl FnMut(Packed, f32));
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

    /// Slides `board` each way, and asks for the weights of the boards that this makes. It waits for none of them.
    #[inline(always)]
    pub(crate) fn fetch_moves(&self, board: Packed, moves: &mut FetchedMoves) {
        (moves.board, moves.slides) = (board, board.slides());
        for (slid, found) in moves.slides.iter().zip(&mut moves.indices) {
            if slid.board != board {
                self.fetch(slid.board, &mut found[..self.indexer.tuples()]);
            }
        }
    }

    /// The value of the board that each move makes, and negative infinity for a move that is blocked.
    #[inline(always)]
    pub(crate) fn value_moves(&self, moves: &FetchedMoves) -> [f32; 4] {
        // A move keeps the sum of the tiles, and so the stage.
        let (mut values, level) = ([f32::NEG_INFINITY; 4], self.stages.level(moves.board));
        for way in (0..4).filter(|&way| moves.slides[way].board != moves.board) {
            values[way] = self.aim.value(level + self.sum(&moves.indices[way][..self.indexer.tuples()]));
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

/// See [`Network::fetch_moves`].
#[derive(Default)]
pub(crate) struct FetchedMoves {
    board: Packed,
    pub slides: [Slid; 4],
    pub(super) indices: Scratch,
}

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

    #[inline(always)]
    fn value_all(&self, boards: &[Packed], ring: &mut Scratch, mut take: impl FnMut(Packed, f32)) {
        const AHEAD: usize = 3;
        let tuples = self.indexer.tuples();
        for coming in 0..boards.len() + AHEAD {
            if let Some(&board) = boards.get(coming) {
                self.fetch(board, &mut ring[coming % 4][..tuples]);
            }
            if let Some(due) = coming.checked_sub(AHEAD) {
                let sum = self.stages.level(boards[due]) + self.sum(&ring[due % 4][..tuples]);
                take(boards[due], self.aim.value(sum));
            }
        }
    }
}
