//! The computer players and the coach of Tilefall, for the games of [`tilefall_core`].
//!
//! | To | Use |
//! |---|---|
//! | Ask for the best move | [`hint`] |
//! | Grade the moves of a game | [`review`] |
//! | Find perfect clears in Blocks | [`solve`] |
//! | Write a player, or use one of ours | [`player`] |
//! | Let a player play, and measure it | [`simulate`] |
//! | Step games quickly, for reinforcement learning | [`episode`] |
//!
//! Nothing here reads a clock or the system's randomness, so the same question always gets the same answer. A later
//! release may give a better one.
//!
//! ```
//! use tilefall_ai::{player::Quick, review, simulate::{self, Limits}};
//! use tilefall_core::merge::{Game, Setup};
//!
//! let mut game = Game::new(Setup::new(1));
//! simulate::merge(&mut game, &mut Quick::new(), Limits::default().until_tile(128))?;
//! let review = review::merge(&game, |_| true).expect("it was not stopped");
//! println!("{} moves, accuracy {:.0}%", game.moves(), review.accuracy);
//! # assert!(review.accuracy > 50.0);
//! # Ok::<(), tilefall_ai::Error>(())
//! ```

// Tilefall's other crates turn `internals` on. Without it, what only they need is private, and some of it unused.
#![cfg_attr(not(feature = "internals"), allow(dead_code, unused_imports))]

pub mod episode;
pub mod hint;
pub mod player;
pub mod review;
pub mod simulate;
pub mod solve;

#[cfg(feature = "internals")]
pub mod blocks;
#[cfg(not(feature = "internals"))]
mod blocks;
#[cfg(feature = "internals")]
pub mod merge;
#[cfg(not(feature = "internals"))]
mod merge;
#[cfg(feature = "internals")]
pub mod weights;
#[cfg(not(feature = "internals"))]
mod weights;

mod cpu;
mod error;
mod estimate;
mod grade;
mod tensor_header;

pub use error::Error;
pub use grade::Grade;
