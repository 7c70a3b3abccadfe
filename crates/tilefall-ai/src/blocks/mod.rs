//! Where pieces can go, and where they should.

mod perft;
mod quick;
mod reach;

pub use perft::perft;
pub use quick::{Advice, advise};
