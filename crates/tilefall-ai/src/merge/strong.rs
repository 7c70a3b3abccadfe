//! The strong player: a search above a learned value, on 4×4.

use tilefall_core::merge::{Board, Dealer, Direction, FourChance, Setup, Size};

use super::{
    Advice, Brains,
    learned::{Found, Narrowing, Network, Packed, Reach, Searcher, Slid},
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
    pub const USUAL_REACH: Reach = Reach::Effort(3000);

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
            open(packed, packed.slides())
        } else {
            // Packed tiles at the top step do not merge, so the first move is left to the rules.
            Direction::ALL.map(|direction| {
                let slide = board.slide(direction);
                let after = narrowing.pack(&slide.board);
                slide.moved.then(|| (after, (points(after) - points(packed)).max(0.0)))
            })
        };
        let found = self.search(slides, four_chance, reach);
        let values = found.values.map(|value| value.is_finite().then_some(value.into()));
        Advice { values, leaves: found.leaves, depth: found.depth }
    }

    /// Plays the game of a seed as [`Self::advise`] would, but on packed boards alone, which without a search
    /// is several times as fast. It stops at the end, at a tile that needs narrowing, or when told to.
    pub fn play_out(
        &mut self,
        seed: u64,
        four_chance: FourChance,
        reach: Reach,
        mut goes_on: impl FnMut(usize) -> bool,
    ) -> PlayedOut {
        let mut dealer = Dealer::new(&Setup::new(seed).with_four_chance(four_chance));
        let mut deal = |board: Packed| {
            let (cell, step) = dealer.deal(board.empty_cells().len());
            Packed(board.0 | (board.empty_cells().nth(cell).unwrap_or(0) * u64::from(step)))
        };
        let (first, mut played) = (deal(Packed(0)), PlayedOut::default());
        let mut board = deal(first);
        while !played.over && !board.exceeds(HIGHEST_KNOWN_STEP) && goes_on(played.moves.len()) {
            let slides = board.slides();
            match self.search(open(board, slides), four_chance, reach).best() {
                Some(way) => {
                    played.moves.push(Direction::ALL[way]);
                    played.score += u64::from(slides[way].gained);
                    board = deal(slides[way].board);
                }
                None => played.over = true,
            }
        }
        PlayedOut { largest: board.largest(), ..played }
    }

    #[inline]
    fn search(&mut self, slides: [Option<(Packed, f32)>; 4], four_chance: FourChance, reach: Reach) -> Found {
        let fours = four_chance.probability() as f32;
        match self.weights {
            Weights::BuiltIn(brains) => self.searcher.search(brains.strong(), slides, fours, reach),
            Weights::Given(network) => self.searcher.search(network, slides, fours, reach),
        }
    }
}

/// What [`Strong::play_out`] did.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct PlayedOut {
    pub moves: Vec<Direction>,
    pub score: u64,
    pub largest: u64,
    pub over: bool,
}

#[inline]
fn open(board: Packed, slides: [Slid; 4]) -> [Option<(Packed, f32)>; 4] {
    slides.map(|slid| (slid.board != board).then_some((slid.board, slid.gained as f32)))
}

/// What it would have scored to build these tiles from twos.
fn points(board: Packed) -> f32 {
    board.steps().into_iter().map(|step| (u32::from(step.saturating_sub(1)) << step) as f32).sum()
}
