//! Search and players. A player sees what a person sees, never a game's generator.
//!
//! This crate is internal to Tilefall's front ends and changes with them.

pub mod blocks;
mod cpu;
mod grade;
pub mod merge;
mod tensor_header;
pub mod weights;

pub use grade::Grade;
