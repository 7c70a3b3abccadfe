//! 2048 being played: a [`Command`] goes to a [`Session`], which gives an [`Outcome`] and a [`Scene`].

mod bursts;
pub mod coaching;
mod command;
mod deal;
mod face;
mod motion;
mod pilot;
mod scene;
mod session;
mod speech;
mod track;
mod tumble;

pub use command::Command;
pub use deal::Deal;
pub use face::{Label, fill, tint};
pub use pilot::Autoplay;
pub use scene::{Mark, Scene, Sprite};
pub use session::{Outcome, Session, taken_back};
pub(crate) use speech::PHRASES;
