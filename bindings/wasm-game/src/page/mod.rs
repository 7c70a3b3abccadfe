//! What only the page needs.

mod board_entry;
mod games;
mod past_games;
mod routes;
mod settings;
mod transfer;
mod viewers;
