//! Games of 4×4 on packed boards alone, which without a search is several times as fast as on the engine's.

use tilefall_core::merge::{Dealer, Direction, FourChance, Setup};

use super::{
    learned::{FetchedMoves, Network, Packed, Slid, Valuer, best_of},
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
    let start = |seed| {
        let (game, mut moves) = (PackedGame::new(seed, four_chance), FetchedMoves::default());
        network.fetch_moves(game.board, &mut moves);
        (game, moves)
    };
    let mut games: Vec<_> = seeds.map(start).collect();
    let mut live: Vec<_> = games.iter_mut().collect();
    with_best_instructions(
        #[inline(always)]
        || {
            while !live.is_empty() {
                live.retain(|(game, _)| game.goes_on(&mut is_wanted));
                for (game, moves) in &mut live {
                    game.play(&moves.slides, best_move(network, moves));
                    network.fetch_moves(game.board, moves);
                }
            }
        },
    );
    games.into_iter().map(|(game, _)| game.finish()).collect()
}

#[inline(always)]
fn best_move(network: &Network, moves: &FetchedMoves) -> Option<usize> {
    let (aim, mut values) = (network.aim(), network.value_moves(moves));
    for (value, slid) in values.iter_mut().zip(&moves.slides).filter(|(value, _)| value.is_finite()) {
        *value = slid.gained as f32 * aim.point() + aim.at_leaf(slid.board, *value);
    }
    best_of(values)
}
