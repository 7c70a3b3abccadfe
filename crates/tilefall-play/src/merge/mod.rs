//! 2048 being played: a [`Command`] goes to a [`Session`], which gives an [`Outcome`] and a [`Scene`].

mod command;
mod deal;
mod face;
mod motion;
mod session;
mod speech;
mod track;

pub use command::Command;
pub use deal::Deal;
pub use face::{Label, fill};
pub use motion::Scene;
pub use session::{Outcome, Session};
pub use track::Sprite;
