//! Matches between people, on one screen or over a network.
//!
//! This crate is internal to Tilefall's front ends and changes with them. It has no clock and no socket: time is passed
//! in, and messages are handed out.
//!
//! A [`Client`] plays its own game at once and reports each input. The [`Room`] plays those inputs again, passes them
//! on, and decides garbage and results. A [`Match`] is what one screen shows: either one client of a room elsewhere, or
//! two clients with a room between them.

mod client;
mod contest;
mod game;
pub mod limits;
pub mod message;
mod room;
mod round;
mod screen;

pub use client::{Board, Client, ConnectionState, Cue};
pub use contest::Contest;
pub use game::GameInput;
pub use room::{Connection, Outgoing, Question, Room};
pub use round::{Entrant, Finish, Round};
pub use screen::{KeySet, Match, view};
