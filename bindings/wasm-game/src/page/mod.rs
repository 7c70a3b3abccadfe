//! What only the page needs.

mod board_entry;
mod editor;
mod games;
mod ghosts;
mod learn;
mod matches;
mod past_games;
mod progress;
mod routes;
mod settings;
mod trainer;
mod transfer;
mod viewers;
