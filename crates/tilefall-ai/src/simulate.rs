//! Lets a [player](crate::player) play, and says how sure the figures of many games are.
//!
//! ```
//! use tilefall_ai::{player::Random, simulate::{self, Sample}};
//! use tilefall_core::merge::{Game, Setup};
//!
//! let mut scores = Sample::default();
//! for seed in 0..100 {
//!     let mut game = Game::new(Setup::new(seed));
//!     simulate::merge(&mut game, &mut Random::new(seed), Default::default())?;
//!     scores.add(game.score() as f64);
//! }
//! let mean = scores.mean();
//! assert!(900.0 < mean.low && mean.high < 1300.0);
//! # Ok::<(), tilefall_ai::Error>(())
//! ```

use tilefall_core::{
    blocks::{self, Event, Lock, Mode, Placement},
    merge,
};

pub use crate::estimate::{Estimate, Sample};
use crate::{
    Error,
    player::{BlocksPlayer, MergePlayer},
};

/// The clock of Blocks runs this many milliseconds after each piece, so that its replay can be watched. Gravity works on
/// the next piece in that time, which is too short for it to lock.
pub const PIECE_MILLISECONDS: u32 = 400;

/// When to stop a game that has not ended. By default it is never stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) moves: u64,
    pub(crate) tile: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { moves: u64::MAX, tile: u64::MAX }
    }
}

impl Limits {
    /// Stops once the game has so many moves, or pieces.
    #[must_use]
    pub fn most_moves(self, moves: u64) -> Self {
        Self { moves, ..self }
    }

    /// Stops 2048 once the board has this tile, or a larger one.
    #[must_use]
    pub fn until_tile(self, tile: u64) -> Self {
        Self { tile, ..self }
    }
}

/// Plays on until the game is over, a limit is reached, or the player stops. It fails if the player chooses a blocked
/// direction.
pub fn merge(game: &mut merge::Game, player: &mut dyn MergePlayer, limits: Limits) -> Result<(), Error> {
    while (game.moves() as u64) < limits.moves && game.board().largest() < limits.tile && !game.is_over() {
        let Some(direction) = player.choose(game.board(), game.setup().four_chance()) else { break };
        if game.play(direction).is_none() {
            return Err(Error::new(format!("{direction} moves no tile on {}", game.board())));
        }
    }
    Ok(())
}

/// Plays on until the game ends, a limit is reached, or the player stops. It fails where [`place`] does.
pub fn blocks(game: &mut blocks::Game, player: &mut dyn BlocksPlayer, limits: Limits) -> Result<(), Error> {
    while u64::from(game.state().tally().pieces) < limits.moves && game.state().ending().is_none() {
        let Some(placement) = player.choose(game.state()) else { break };
        place(game, placement)?;
    }
    Ok(())
}

/// Makes one placement, and lets the clock run for [`PIECE_MILLISECONDS`].
///
/// It fails if the piece cannot get there. It also fails under the classic rules, which have no hard drop, and in
/// Versus, where the opponent would have to play too.
pub fn place(game: &mut blocks::Game, placement: Placement) -> Result<Lock, Error> {
    check_playable(game.setup())?;
    game.take_over();
    let lock = game.place(placement).as_deref().and_then(lock_among).ok_or_else(|| {
        let (kind, cells) = (placement.piece.kind(), placement.piece.cells().collect::<Vec<_>>());
        Error::new(format!("{kind} at {cells:?} is not among the placements of this position"))
    })?;
    game.advance(game.state().time().saturating_add(PIECE_MILLISECONDS));
    Ok(lock)
}

pub(crate) fn check_playable(setup: &blocks::Setup) -> Result<(), Error> {
    if setup.rules().is_classic() {
        return Err(Error::new("the classic rules are played key by key, and not by placements"));
    }
    if setup.mode() == Mode::Versus {
        return Err(Error::new("versus needs an opponent; choose a mode for one player"));
    }
    Ok(())
}

pub(crate) fn lock_among(events: &[Event]) -> Option<Lock> {
    events.iter().find_map(|event| if let Event::Locked(lock) = event { Some(*lock) } else { None })
}
