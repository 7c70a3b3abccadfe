//! A learned value of 4×4 boards: an n-tuple network, its trainer, its files and the search above it.

mod aim;
mod compact;
mod drill;
mod file;
mod hazard;
mod indexer;
mod layout;
mod memory;
mod narrowing;
mod network;
mod order;
mod packed;
mod ranks;
mod search;
mod stages;
mod steady;
mod trainer;

pub(super) use aim::best_of;
pub use aim::{Aim, CERTAIN, chance};
pub use compact::Compact;
pub use file::WeightsError;
pub(super) use hazard::without_search;
pub(super) use indexer::reflect;
pub use layout::{Layout, LayoutError};
pub use narrowing::Narrowing;
pub(super) use network::{FetchedMoves, Scratch};
pub use network::{Network, Valuer};
pub(super) use order::hollows;
pub(super) use packed::LOW_BITS;
pub use packed::{Packed, Slid, TOP_EXPONENT};
pub use search::{Found, MOST_LEAVES, Reach, Searcher};
pub(super) use steady::Steady;
pub use trainer::{Outcome, Progress, Trainer, TrainingOptions};
