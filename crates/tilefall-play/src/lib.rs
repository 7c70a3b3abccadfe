//! A game being played: commands, gestures, motion, colours, spoken text, settings and records.
//!
//! This crate is internal to Tilefall's front ends and changes with them; programs should use
//! `tilefall-core`. Like that crate it has no clock, file or system randomness. Time is passed in, in
//! milliseconds from any origin.

pub mod blocks;
mod brought;
pub mod colour;
pub mod json;
pub mod keys;
mod link;
pub mod merge;
mod options;
pub mod records;
mod salvage;
mod scatter;
pub mod settings;
mod spring;
pub mod swipe;
mod wave;
pub mod words;

pub use brought::Brought;
pub use options::Options;
pub use salvage::Salvaged;
