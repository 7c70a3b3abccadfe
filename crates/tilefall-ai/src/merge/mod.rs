//! The players of 2048, and the coach that is built on them.

mod advice;
mod coach;
mod deepening;
mod judge;
pub mod learned;
mod networks;
pub mod quick;
mod reason;
mod review;
mod reviewer;
mod risk;
mod strong;
#[cfg(not(target_family = "wasm"))]
pub mod tables;

pub use advice::{Advice, Measure, Oracle};
pub use coach::{Coach, Hint};
pub use deepening::{Deepening, Limit, deepest};
pub use networks::Networks;
pub use reason::Reason;
pub use review::{Fall, Move, Review};
pub use reviewer::Reviewer;
pub use risk::{RISK_MOVES, risks};
pub use strong::{PlayedOut, Strong};
