//! Games with numbered actions and observations as bytes, for reinforcement learning.
//!
//! An episode plays the same game as [`tilefall_core`] does with that seed, but many times as fast, since it works out
//! the inputs of the replay only when it is asked for the game.
//!
//! ```
//! use tilefall_ai::episode::{Episode, MergeEpisode};
//! use tilefall_core::merge::{Game, Setup};
//!
//! let mut episode = MergeEpisode::new(Game::new(Setup::new(42)));
//! let (mut mask, mut points) = ([0; 4], 0);
//! while !episode.is_over() {
//!     episode.write_mask(&mut mask);
//!     let action = mask.iter().position(|&is_legal| is_legal == 1).unwrap();
//!     points += episode.step(action).unwrap();
//! }
//! assert_eq!(episode.game().score(), points);
//! ```

mod blocks;
mod landings;
mod merge;

pub use self::{
    blocks::{Actions, BlocksEpisode, Reward},
    merge::MergeEpisode,
};

/// What [`MergeEpisode`] and [`BlocksEpisode`] have in common. No other type can implement it.
pub trait Episode: private::Sealed {
    /// Starts the same kind of game again, with another seed.
    fn restart(&mut self, seed: u64);

    /// The seed of the game.
    fn seed(&self) -> u64;

    /// Makes a move and gives its reward. An action that is not legal gives `None`, and changes nothing.
    fn step(&mut self, action: usize) -> Option<u64>;

    /// Whether the game has ended. Until then, some action is legal.
    fn is_over(&self) -> bool;

    /// How many actions there are, legal or not.
    fn action_count(&self) -> usize;

    /// Writes 1 for each legal action, and 0 for each other.
    ///
    /// # Panics
    /// Unless `mask` has the length [`Self::action_count`].
    fn write_mask(&self, mask: &mut [i8]);

    /// How many bytes an observation has.
    fn observation_length(&self) -> usize;

    /// Writes what a player sees.
    ///
    /// # Panics
    /// Unless `observation` has the length [`Self::observation_length`].
    fn write_observation(&self, observation: &mut [u8]);
}

mod private {
    pub trait Sealed {}

    impl Sealed for super::MergeEpisode {}
    impl Sealed for super::BlocksEpisode {}
}
