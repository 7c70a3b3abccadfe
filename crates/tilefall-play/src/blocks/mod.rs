//! Blocks being played: keys and touches go to a [`Session`], which gives an [`Outcome`] and a [`Scene`].

mod action;
mod adviser;
pub mod coaching;
mod deal;
mod effects;
mod face;
mod gesture;
mod outcome;
mod pilot;
mod scene;
mod session;
mod speech;
mod standing;

pub use action::Action;
pub use deal::Deal;
pub use face::{fill, number};
pub use gesture::Touch;
pub use outcome::{Outcome, Sound};
pub use scene::{Figure, HEADROOM, Mark, Scene, Style};
pub use session::{Advice, Session, Status};
pub(crate) use speech::PHRASES;
pub use standing::Standing;
pub use tilefall_ai::blocks::Spot;
