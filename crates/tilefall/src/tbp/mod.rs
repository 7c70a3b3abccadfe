//! TBP, the protocol in which falling-block bots and their front ends talk: a line of JSON for each message.

pub mod bot;
pub mod message;
mod program;
pub mod referee;
mod state;

pub use program::Program;
