//! Keeping games, on a made-up browser whose storage can fail.

mod autosave;
mod backups;
mod blocks_practice;
mod browser;
mod documents;
mod ghosts;
mod imported_games;
mod imports;
mod learn;
mod links;
mod model;
mod openers;
mod overview;
mod past_games;
mod progress;
mod standings;
mod student;
