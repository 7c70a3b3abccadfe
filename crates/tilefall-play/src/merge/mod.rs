//! 2048 being played: a [`Command`] goes to a [`Session`], which gives an [`Outcome`] and a [`Scene`].

mod autoplayer;
mod bursts;
pub mod coaching;
mod command;
mod face;
mod ghost;
mod milestone;
mod motion;
mod request;
mod scene;
mod session;
mod speech;
mod track;
mod tumble;
mod viewer;

pub use autoplayer::Autoplay;
pub use command::Command;
pub use face::{Label, fill, tint};
pub use ghost::Ghost;
pub use request::GameRequest;
pub use scene::{Mark, Scene, Sprite};
pub use session::{Outcome, Session};
pub use speech::tell_note;
pub use viewer::{Viewer, taken_back};
