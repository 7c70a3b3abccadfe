//! The players of 2048, and the coach that is built on them.

mod advice;
mod book;
mod choices;
mod coach;
mod deepening;
mod formation;
mod judge;
pub mod learned;
mod lessons;
mod level;
mod main_row;
mod networks;
mod outcome;
mod packed_game;
mod puzzle;
pub mod quick;
mod reason;
mod review;
mod reviewer;
mod risk;
mod safety;
mod strong;
#[cfg(not(target_family = "wasm"))]
pub mod tables;

pub use advice::{Advice, Measure, Oracle};
pub use book::{Book, Chapter};
pub use choices::Choices;
pub use coach::{Coach, Hint};
pub use deepening::{Deepening, Limit, deepest};
pub use formation::{FORMATIONS, Formation, Goal};
pub use lessons::{Habit, Lesson};
pub use level::Level;
use main_row::MainRow;
pub use networks::Networks;
pub use outcome::is_cornered;
pub use packed_game::{PlayedOut, play_out_together};
pub use puzzle::Puzzle;
pub use reason::{Fact, Reason};
pub use review::{Fall, Move, Review};
pub use reviewer::Reviewer;
pub use risk::{RISK_MOVES, risks};
pub use strong::Strong;
