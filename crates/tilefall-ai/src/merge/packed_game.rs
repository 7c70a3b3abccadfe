//! Games of 4×4 on packed boards alone, which without a search is several times as fast as on the engine's.

use tilefall_core::merge::{Dealer, Direction, FourChance, Setup};

use super::{
    learned::{Network, Packed, Scratch, Slid, Valuer, best_of},
    strong::HIGHEST_KNOWN_EXPONENT,
};
use crate::cpu::with_best_instructions;

/// What was played of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct PlayedOut {
    pub moves: Vec<Direction>,
    pub score: u64,
    pub largest: u64,
    pub over: bool,
}

/// The game of a seed.
pub(super) struct PackedGame {
    pub board: Packed,
    dealer: Dealer,
    played: PlayedOut,
}

impl PackedGame {
    pub fn new(seed: u64, four_chance: FourChance) -> Self {
        let dealer = Dealer::new(&Setup::new(seed).with_four_chance(four_chance));
        let mut game = Self { board: Packed(0), dealer, played: PlayedOut::default() };
        (0..2).for_each(|_| game.deal());
        game
    }

    /// Not at its end, at a tile that needs narrowing, or when `is_wanted` refuses its count of moves.
    #[inline(always)]
    pub fn goes_on(&self, is_wanted: &mut impl FnMut(usize) -> bool) -> bool {
        !self.played.over && !self.board.exceeds(HIGHEST_KNOWN_EXPONENT) && is_wanted(self.played.moves.len())
    }

    /// Makes one of the board's `slides`. With none, the game is over.
    #[inline(always)]
    pub fn play(&mut self, slides: &[Slid; 4], way: Option<usize>) {
        let Some(way) = way else { return self.played.over = true };
        self.played.moves.push(Direction::ALL[way]);
        self.played.score += u64::from(slides[way].gained);
        self.board = slides[way].board;
        self.deal();
    }

    pub fn finish(self) -> PlayedOut {
        PlayedOut { largest: self.board.largest(), ..self.played }
    }

    #[inline(always)]
    fn deal(&mut self) {
        let (cell, exponent) = self.dealer.deal(self.board.empty_cells().len());
        self.board.0 |= self.board.empty_cells().nth(cell).unwrap_or(0) * u64::from(exponent);
    }
}

/// Plays the games of these seeds with no search, as [`Strong::play_out`](super::Strong::play_out) would. They take
/// turns, so that one game's weights are on their way from memory while the next game moves.
pub fn play_out_together(
    network: &Network,
    seeds: impl Iterator<Item = u64>,
    four_chance: FourChance,
    mut is_wanted: impl FnMut(usize) -> bool,
) -> Vec<PlayedOut> {
    let mut turns: Vec<_> =
        seeds.map(|seed| Turn::new(network, PackedGame::new(seed, four_chance))).collect();
    let mut live: Vec<_> = turns.iter_mut().collect();
    with_best_instructions(
        #[inline(always)]
        || {
            while !live.is_empty() {
                live.retain(|turn| turn.game.goes_on(&mut is_wanted));
                for turn in &mut live {
                    turn.play(network);
                    turn.ask(network);
                }
            }
        },
    );
    turns.into_iter().map(|turn| turn.game.finish()).collect()
}

/// A game whose next move's weights have been asked for.
struct Turn {
    game: PackedGame,
    slides: [Slid; 4],
    boards: [Option<Packed>; 4],
    indices: Scratch,
}

impl Turn {
    fn new(network: &Network, game: PackedGame) -> Self {
        let mut turn =
            Self { game, slides: Default::default(), boards: [None; 4], indices: Scratch::default() };
        turn.ask(network);
        turn
    }

    #[inline(always)]
    fn ask(&mut self, network: &Network) {
        self.slides = self.game.board.slides();
        self.boards =
            std::array::from_fn(|way| Some(self.slides[way].board).filter(|&after| after != self.game.board));
        network.fetch_all(&self.boards, &mut self.indices);
    }

    #[inline(always)]
    fn play(&mut self, network: &Network) {
        let (aim, mut values) = (network.aim(), network.fetched_values(&self.boards, &self.indices));
        for ((value, slid), board) in values.iter_mut().zip(&self.slides).zip(&self.boards) {
            if board.is_some() {
                *value = slid.gained as f32 * aim.point() + aim.at_leaf(slid.board, *value);
            }
        }
        self.game.play(&self.slides, best_of(values));
    }
}
