//! The strong player: a search above a learned value, on 4×4.

use tilefall_core::merge::{Board, Direction, FourChance, Size};

use super::{
    Advice, Brains,
    learned::{Narrowing, Network, Packed, Reach, Searcher},
};

/// Networks seldom train beyond 16384, so larger tiles are made to look smaller.
const HIGHEST_KNOWN_STEP: u8 = 14;

#[derive(Clone, Copy)]
enum Weights<'a> {
    BuiltIn(&'a Brains),
    Given(&'a Network),
}

/// Its values are the points that it expects still to make.
pub struct Strong<'a> {
    weights: Weights<'a>,
    searcher: Searcher,
}

impl<'a> Strong<'a> {
    /// How far it searches unless told otherwise.
    pub fn usual_reach() -> Reach {
        Reach::Effort(super::learned::TUNE[3] as u64)
    }

    /// With the network that comes with Tilefall.
    pub fn new(brains: &'a Brains) -> Self {
        Self { weights: Weights::BuiltIn(brains), searcher: Searcher::default() }
    }

    /// With a network of the user's.
    pub fn with(network: &'a Network) -> Self {
        Self { weights: Weights::Given(network), searcher: Searcher::default() }
    }

    /// Whether it can play on a board of this size.
    pub fn plays(size: Size) -> bool {
        (size.rows(), size.columns()) == (4, 4)
    }

    /// The board must be of a size that it [plays](Self::plays).
    pub fn advise(&mut self, board: &Board, four_chance: FourChance, reach: Reach) -> Advice {
        let narrowing = Narrowing::new(board, HIGHEST_KNOWN_STEP);
        let packed = narrowing.pack(board);
        let slides = if narrowing.is_faithful() {
            packed.slides().map(|slid| (slid.board != packed).then_some((slid.board, slid.gained as f32)))
        } else {
            // Packed tiles at the top step do not merge, so the first move is left to the rules.
            Direction::ALL.map(|direction| {
                let slide = board.slide(direction);
                let after = narrowing.pack(&slide.board);
                slide.moved.then(|| (after, (points(after) - points(packed)).max(0.0)))
            })
        };
        let fours = four_chance.probability() as f32;
        let found = match self.weights {
            Weights::BuiltIn(brains) => self.searcher.search(brains.strong(), slides, fours, reach),
            Weights::Given(network) => self.searcher.search(network, slides, fours, reach),
        };
        let values = found.values.map(|value| value.is_finite().then_some(value.into()));
        Advice { values, leaves: found.leaves, depth: found.depth }
    }
}

/// What it would have scored to build these tiles from twos.
fn points(board: Packed) -> f32 {
    board.steps().into_iter().map(|step| (u32::from(step.saturating_sub(1)) << step) as f32).sum()
}
