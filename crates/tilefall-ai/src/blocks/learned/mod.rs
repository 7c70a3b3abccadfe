//! The value of a position, as a small network, and how it is learned.

mod features;
mod file;
mod learner;
mod network;
mod practice;
mod tuner;

pub(super) use features::Flaws;
pub use file::WeightsError;
pub(super) use network::Row;
pub use network::Weights;
pub use tuner::Tuner;
