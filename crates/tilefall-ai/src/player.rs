//! What a player is, and three that play both games.
//!
//! A player gets the position, and never the generator of the game. [`simulate`](crate::simulate) lets one play.
//!
//! ```
//! use tilefall_ai::{player::MergePlayer, simulate};
//! use tilefall_core::merge::{Board, Direction, FourChance, Game, Setup};
//!
//! /// Takes the most points that it can get at once.
//! struct Greedy;
//!
//! impl MergePlayer for Greedy {
//!     fn choose(&mut self, board: &Board, _: FourChance) -> Option<Direction> {
//!         let open = Direction::ALL.into_iter().filter(|&way| board.slide(way).moved);
//!         open.max_by_key(|&way| board.slide(way).gained)
//!     }
//! }
//!
//! let mut game = Game::new(Setup::new(1));
//! simulate::merge(&mut game, &mut Greedy, Default::default())?;
//! assert!(game.is_over());
//! # Ok::<(), tilefall_ai::Error>(())
//! ```

use tilefall_core::{
    blocks::{Placement, State},
    merge::{Board, Direction, FourChance},
    random,
};

use crate::{
    blocks::{Bot, quick_choice},
    hint,
    merge::{Coach, Networks, quick},
};

/// The random player's draws are apart from those of the game.
const RANDOM_STREAM: u64 = 7;

/// A player of 2048. A closure of the same form as [`Self::choose`] is one too.
pub trait MergePlayer {
    /// A direction that changes the board, or `None` to stop playing.
    fn choose(&mut self, board: &Board, four_chance: FourChance) -> Option<Direction>;
}

/// A player of Blocks. A closure of the same form as [`Self::choose`] is one too.
///
/// ```
/// use tilefall_ai::{player::placements, simulate::{self, Limits}};
/// use tilefall_core::blocks::{Game, Mode, Rules, Setup, State};
///
/// let mut lowest = |state: &State| placements(state).into_iter().min_by_key(|one| one.piece.bottom());
/// let mut game = Game::new(Setup::new(1, Rules::Modern, Mode::Zen)?);
/// simulate::blocks(&mut game, &mut lowest, Limits::default().most_moves(10))?;
/// assert_eq!(game.state().tally().pieces, 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait BlocksPlayer {
    /// One of the [`placements`], or `None` to stop playing.
    fn choose(&mut self, state: &State) -> Option<Placement>;
}

impl<F: FnMut(&Board, FourChance) -> Option<Direction>> MergePlayer for F {
    fn choose(&mut self, board: &Board, four_chance: FourChance) -> Option<Direction> {
        self(board, four_chance)
    }
}

impl<F: FnMut(&State) -> Option<Placement>> BlocksPlayer for F {
    fn choose(&mut self, state: &State) -> Option<Placement> {
        self(state)
    }
}

/// Every placement of the piece in play, and then of the one that a hold would bring, if that is of another kind.
pub fn placements(state: &State) -> Vec<Placement> {
    let mut all = state.placements();
    all.extend(state.after_hold().placements().into_iter().filter(|&one| state.takes_hold(one)));
    all
}

/// Makes any legal move, with equal odds.
#[derive(Clone, Debug)]
pub struct Random(random::Random);

impl Random {
    /// The same seed makes the same choices.
    pub fn new(seed: u64) -> Self {
        Self(random::Random::new(seed, RANDOM_STREAM))
    }
}

impl MergePlayer for Random {
    fn choose(&mut self, board: &Board, _: FourChance) -> Option<Direction> {
        let mut draws = std::iter::repeat_with(|| Direction::ALL[self.0.below(4) as usize]);
        board.can_move().then(|| draws.find(|&direction| board.slide(direction).moved))?
    }
}

impl BlocksPlayer for Random {
    fn choose(&mut self, state: &State) -> Option<Placement> {
        let all = placements(state);
        all.get(self.0.below(all.len().max(1) as u32) as usize).copied()
    }
}

/// A small player with rules of thumb. In 2048 it looks two moves ahead, and in Blocks at the piece in play alone.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Quick;

impl Quick {
    /// It has no settings.
    pub fn new() -> Self {
        Self
    }
}

impl MergePlayer for Quick {
    fn choose(&mut self, board: &Board, four_chance: FourChance) -> Option<Direction> {
        quick::advise(board, four_chance, quick::USUAL_DEPTH).best()
    }
}

impl BlocksPlayer for Quick {
    fn choose(&mut self, state: &State) -> Option<Placement> {
        quick_choice(state)
    }
}

/// Plays as the [hints](crate::hint) advise. Keep one for many moves, since it holds the memory of its searches.
pub struct Strong {
    coach: Coach<'static>,
    bot: Bot,
}

impl Strong {
    /// With the weights that are built in.
    pub fn new() -> Self {
        Self { coach: Coach::new(Networks::built_in()), bot: Bot::built_in() }
    }
}

impl Default for Strong {
    fn default() -> Self {
        Self::new()
    }
}

impl MergePlayer for Strong {
    fn choose(&mut self, board: &Board, four_chance: FourChance) -> Option<Direction> {
        self.coach.advise(board, four_chance).best()
    }
}

impl BlocksPlayer for Strong {
    fn choose(&mut self, state: &State) -> Option<Placement> {
        Some(hint::blocks_by(&mut self.bot, state)?.best)
    }
}
