//! A player's many games: autosave, past games, records, settings, modes, links, practice, progress and backups.
//!
//! This crate is internal to Tilefall's front ends and changes with them. It decides what is kept, and a front end
//! supplies only a [`Storage`] and a [`System`]. A [`Profile`] holds all that one player has stored, and an
//! [`Autosave`] the game on the board.

mod autosave;
mod backup;
mod bests;
mod challenge;
mod figure;
mod game_course;
mod game_result;
pub mod ghost_code;
mod import_kind;
pub mod learn;
mod link;
pub mod modes;
mod playable;
mod profile;
pub mod progress;
pub mod records;
mod route;
pub mod salvage;
mod saved_games;
mod shared_document;
mod standing;
mod storage;
mod stored_game;
mod summary;
mod versions;

pub use autosave::{Autosave, Event, Opening};
pub use backup::{Backup, BackupError, MAX_BACKUP_BYTES, Restored};
pub use bests::BestRow;
pub use challenge::{Challenge, Verdict};
pub use game_course::{CourseMove, CourseTracker, MergeCourse};
pub use game_result::{GameResult, ResultFigure};
pub use import_kind::ImportKind;
pub use link::Link;
pub use playable::{Playable, Worth};
pub use profile::{Problem, Profile};
pub use route::Route;
pub use saved_games::{Listed, RECENT_GAMES, SavedGames};
pub use standing::Standing;
pub use storage::{Archived, Entry, Key, Listing, Storage, StorageError, System, Trouble};
pub use stored_game::{About, GameId, GameKind, StoredGame};
pub use summary::{Description, Summary};
