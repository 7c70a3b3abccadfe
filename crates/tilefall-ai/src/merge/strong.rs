//! The strong player: a search above a learned value, with a book of endgames, on 4×4.

use tilefall_core::{
    merge::{Board, Direction, FourChance, Size},
    random::Random,
};

use super::{
    Advice, Measure, Networks, PlayedOut,
    book::BookSearcher,
    learned::{Aim, Found, Narrowing, Network, Packed, Reach, Searcher, best_of, chance, without_search},
    packed_game::PackedGame,
};
use crate::simulate::Limits;

/// Networks seldom train beyond 16384, so larger tiles are made to look smaller.
pub(super) const HIGHEST_KNOWN_EXPONENT: u8 = 14;
/// Up to this tile a flawless player is never in danger, so its own safety hardly tells one move from another.
/// The steady network plays instead, and its moves are those that a person can learn from. Beyond it, that network
/// is too short-sighted.
const LAST_STEADY_EXPONENT: u8 = 10;
/// From this tile up, the steady network's moves are checked for safety. Before it they are hardly ever in danger, and
/// the check would only keep them from bringing the largest tile back to its corner.
const FIRST_CHECKED_EXPONENT: u8 = 9;
/// In that check, this hazard halves a move's outlook. A tidy board has a quarter of it.
const HALVING_HAZARD: f32 = 0.04;
/// The share by which the value of the move that the check prefers is put ahead of the next.
const LEAD: f32 = 1e-4;

#[derive(Clone, Copy)]
enum Weights<'a> {
    BuiltIn(&'a Networks),
    Given(&'a Network),
}

/// Its values are outlooks up to 1024, and beyond that its own safety.
pub struct Strong<'a> {
    weights: Weights<'a>,
    /// One for each network.
    searchers: [Searcher; 2],
    in_formation: BookSearcher,
}

impl<'a> Strong<'a> {
    /// How far it searches unless told otherwise.
    pub const USUAL_REACH: Reach = Reach::Effort(3000);

    /// With the networks that come with Tilefall.
    pub fn new(networks: &'a Networks) -> Self {
        Self::of(Weights::BuiltIn(networks))
    }

    /// With a network of the user's.
    pub fn with(network: &'a Network) -> Self {
        Self::of(Weights::Given(network))
    }

    fn of(weights: Weights<'a>) -> Self {
        Self { weights, searchers: Default::default(), in_formation: Default::default() }
    }

    /// `None` if it plays with a network of the user's.
    pub(super) fn built_in(&self) -> Option<&'a Networks> {
        if let Weights::BuiltIn(networks) = self.weights { Some(networks) } else { None }
    }

    /// Whether it can play on a board of this size.
    pub fn plays(size: Size) -> bool {
        (size.rows(), size.columns()) == (4, 4)
    }

    /// The board must be of a size that it [plays](Self::plays).
    pub fn advise(&mut self, board: &Board, four_chance: FourChance, reach: Reach) -> Advice {
        let narrowing = match self.weights {
            // They see large tiles by rank, so it does no harm if some stay large.
            Weights::BuiltIn(_) => Narrowing::with_true_merges(board, HIGHEST_KNOWN_EXPONENT),
            Weights::Given(_) => Narrowing::new(board, HIGHEST_KNOWN_EXPONENT),
        };
        let packed = narrowing.pack(board);
        let slides = if narrowing.is_faithful() {
            packed.open_slides()
        } else {
            // Packed tiles at the top exponent do not merge, so the first move is left to the rules.
            Direction::ALL.map(|direction| {
                let slide = board.slide(direction);
                let after = narrowing.pack(&slide.board);
                slide.moved.then(|| (after, (points(after) - points(packed)).max(0.0)))
            })
        };
        let Found { aim, values, leaves, depth } = self.search(board.exponents(), slides, four_chance, reach);
        let (measure, convert): (_, fn(f32) -> f64) = match aim {
            Aim::Points => (Measure::Points, f64::from),
            Aim::Survival => (Measure::Outlook, chance),
            Aim::Safety => (Measure::Safety, |value| 1.0 + f64::from(value)),
        };
        Advice {
            values: values.map(|value| value.is_finite().then(|| convert(value))),
            measure,
            leaves,
            depth,
        }
    }

    /// Plays the game of a seed as [`Self::advise`] would, but on packed boards alone. It stops at the end, at a
    /// limit, at a tile that needs narrowing, or once it `is_stopped`.
    pub fn play_out(
        &mut self,
        seed: u64,
        four_chance: FourChance,
        reach: Reach,
        limits: Limits,
        is_stopped: impl Fn() -> bool,
    ) -> PlayedOut {
        let mut game = PackedGame::new(seed, four_chance, limits);
        while game.goes_on() && !is_stopped() {
            let found = self.search(&game.board.exponents(), game.board.open_slides(), four_chance, reach);
            game.play(&game.board.slides(), found.best());
        }
        game.finish()
    }

    /// How many of so many `moves` it makes from a board that awaits its new tile, on packed boards alone. It uses
    /// the book at any `reach`.
    pub(super) fn lasts(
        &mut self,
        networks: &Networks,
        slid: &Board,
        four_chance: FourChance,
        reach: Reach,
        moves: usize,
        random: &mut Random,
    ) -> usize {
        let mut board = Narrowing::with_true_merges(slid, HIGHEST_KNOWN_EXPONENT + 1).pack(slid);
        let fours = (four_chance.probability() * 10_000.0) as u32;
        let play = |_: &usize| {
            let count = board.empty_cells().len().max(1) as u32;
            let cell = board.empty_cells().nth(random.below(count) as usize).unwrap_or(0);
            let dealt = Packed(board.0 | cell << u32::from(random.below(10_000) < fours));
            let (exponents, slides) = (dealt.exponents(), dealt.slides());
            let by_book = self.in_formation.search(networks, &exponents, four_chance, reach);
            let best = by_book
                .unwrap_or_else(|| self.search(&exponents, dealt.open_slides(), four_chance, reach))
                .best();
            best.map(|way| board = slides[way].board).is_some()
        };
        (0..moves).take_while(play).count()
    }

    #[inline]
    fn search(
        &mut self,
        exponents: &[u8],
        slides: [Option<(Packed, f32)>; 4],
        four_chance: FourChance,
        reach: Reach,
    ) -> Found {
        let fours = four_chance.probability() as f32;
        let [early, late] = &mut self.searchers;
        let networks = match self.weights {
            Weights::Given(network) => return late.search(network, slides, fours, reach),
            Weights::BuiltIn(networks) => networks,
        };
        // A search of a fixed depth is the search alone.
        let is_usual = matches!(reach, Reach::Effort(_));
        let top = exponents.iter().copied().max().unwrap_or(0);
        if top <= LAST_STEADY_EXPONENT {
            let outlooks = early.search(&networks.steady(), slides, fours, reach);
            if !is_usual || top < FIRST_CHECKED_EXPONENT {
                return outlooks;
            }
            let safeties = late.search(networks.strong(), slides, fours, reach);
            let leaves = outlooks.leaves + safeties.leaves;
            return Found { leaves, ..led_by(best_safe_move(outlooks, safeties), outlooks) };
        }
        let by_book = is_usual.then(|| self.in_formation.search(networks, exponents, four_chance, reach));
        by_book.flatten().unwrap_or_else(|| late.search(networks.strong(), slides, fours, reach))
    }
}

/// An outlook is that of a player who slips, so a tidier board adds a few points to it, and a real risk of losing would
/// seem a fair price for them. This move has the best outlook for its risk.
fn best_safe_move(outlooks: Found, safeties: Found) -> Option<usize> {
    let worth = |way: usize| {
        let danger = without_search(-safeties.values[way].max(-1.0)) / HALVING_HAZARD;
        // Squared, so that on a tidy board the outlook decides, and hints agree with the lessons.
        outlooks.values[way] / (1.0 + danger * danger)
    };
    best_of(std::array::from_fn(worth))
}

/// Raises the value of a move to just above the rest.
fn led_by(way: Option<usize>, mut found: Found) -> Found {
    if let Some((way, best)) = way.zip(found.best()).filter(|(way, best)| way != best) {
        found.values[way] = found.values[best] + LEAD * found.values[best].abs();
    }
    found
}

/// What it would have scored to build these tiles from twos.
fn points(board: Packed) -> f32 {
    board
        .exponents()
        .into_iter()
        .map(|exponent| (u32::from(exponent.saturating_sub(1)) << exponent) as f32)
        .sum()
}
