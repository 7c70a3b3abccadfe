//! The clock and the randomness that the engine itself never reads.

use std::hash::{BuildHasher, RandomState};

use chrono::{DateTime, Local};

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) >> 32
}

/// Unique among copies of the program, and in the order of time.
pub fn fresh_id() -> String {
    format!("{}-{:08x}", Local::now().format("%Y%m%d-%H%M%S"), fresh_seed())
}

pub fn seconds() -> u64 {
    Local::now().timestamp().try_into().unwrap_or(0)
}

/// Such as `26 Dec`, from seconds since 1970.
pub fn show_day(seconds: u64) -> Option<String> {
    Some(
        DateTime::from_timestamp(seconds.try_into().ok()?, 0)?
            .with_timezone(&Local)
            .format("%-d %b")
            .to_string(),
    )
}

/// The player's own calendar day.
pub fn today() -> String {
    Local::now().date_naive().to_string()
}
