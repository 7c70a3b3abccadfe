//! Games of 4×4 on packed boards alone, which without a search is several times as fast as on the engine's.

use tilefall_core::merge::{Dealer, Direction, FourChance, Setup};

use super::{
    learned::{FetchedMoves, Network, Packed, Slid, Valuer, best_of},
    strong::HIGHEST_KNOWN_EXPONENT,
};
use crate::{cpu::with_best_instructions, simulate::Limits};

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
    most_moves: u64,
    highest_exponent: u8,
    played: PlayedOut,
}

impl PackedGame {
    pub fn new(seed: u64, four_chance: FourChance, limits: Limits) -> Self {
        let mut dealer = Dealer::new(&Setup::new(seed).with_four_chance(four_chance));
        let board = Packed(0).with_dealt_tile(&mut dealer).with_dealt_tile(&mut dealer);
        let below_limit = limits.tile.saturating_sub(1).checked_ilog2().unwrap_or(0) as u8;
        let highest_exponent = below_limit.min(HIGHEST_KNOWN_EXPONENT);
        Self { board, dealer, most_moves: limits.moves, highest_exponent, played: PlayedOut::default() }
    }

    /// Not at its end, at a limit, or at a tile that needs narrowing.
    #[inline(always)]
    pub fn goes_on(&self) -> bool {
        let has_moves_left = (self.played.moves.len() as u64) < self.most_moves;
        !self.played.over && has_moves_left && !self.board.exceeds(self.highest_exponent)
    }

    /// Makes one of the board's `slides`. With none, the game is over.
    #[inline(always)]
    pub fn play(&mut self, slides: &[Slid; 4], way: Option<usize>) {
        let Some(way) = way else { return self.played.over = true };
        self.played.moves.push(Direction::ALL[way]);
        self.played.score += u64::from(slides[way].gained);
        self.board = slides[way].board.with_dealt_tile(&mut self.dealer);
    }

    pub fn finish(self) -> PlayedOut {
        PlayedOut { largest: self.board.largest(), ..self.played }
    }
}

/// Plays the games of these seeds with no search, as [`Strong::play_out`](super::Strong::play_out) would. They take
/// turns, so that one game's weights are on their way from memory while the next game moves.
pub fn play_out_together(
    network: &Network,
    seeds: impl Iterator<Item = u64>,
    four_chance: FourChance,
    limits: Limits,
    is_stopped: impl Fn() -> bool,
) -> Vec<PlayedOut> {
    let start = |seed| {
        let (game, mut moves) = (PackedGame::new(seed, four_chance, limits), FetchedMoves::default());
        network.fetch_moves(game.board, &mut moves);
        (game, moves)
    };
    let mut games: Vec<_> = seeds.map(start).collect();
    let mut live: Vec<_> = games.iter_mut().collect();
    with_best_instructions(
        #[inline(always)]
        || {
            while !live.is_empty() && !is_stopped() {
                live.retain(|(game, _)| game.goes_on());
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
