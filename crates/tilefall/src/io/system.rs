//! The clock, the randomness and the language, which the engine itself never reads.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    sync::OnceLock,
};

use chrono::{DateTime, Datelike, Local};
use tilefall_play::{
    say,
    words::{Language, Words},
};

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) >> 32
}

/// Unique among copies of the program, and in the order of time.
pub fn fresh_name() -> String {
    format!("{}{:04x}", Local::now().format("%Y%m%d-%H%M%S-%6f"), fresh_seed() as u16)
}

pub fn seconds() -> u64 {
    Local::now().timestamp().try_into().unwrap_or(0)
}

pub fn utc_offset() -> i32 {
    Local::now().offset().local_minus_utc()
}

/// Such as `26 Dec`, from seconds since 1970.
pub fn show_day(seconds: u64) -> Option<String> {
    let date = DateTime::from_timestamp(seconds.try_into().ok()?, 0)?.with_timezone(&Local);
    Some(say!(words(), "dayOfMonth", day = date.day(), month = date.month()))
}

/// The player's own calendar day.
pub fn today() -> String {
    Local::now().date_naive().to_string()
}

/// The tags of the languages that the player wants, the best first. Only a game has any: commands print English.
static WANTED: OnceLock<Vec<String>> = OnceLock::new();

/// From now on, speaks the language of this setting, or with `auto` that of the system.
pub fn choose_language(setting: &str) {
    WANTED.get_or_init(|| {
        // On macOS and Windows, sys-locale looks only at the desktop's settings.
        let variables = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(env::var);
        let chosen = [setting.into()].into_iter().chain(variables).collect::<Vec<_>>().join(":");
        chosen.split(':').map(|tag| tag.replace('_', "-")).chain(sys_locale::get_locales()).collect()
    });
}

/// The phrases to say. `en-XA` is the usual name of a made-up language for tests.
pub fn words() -> Words {
    thread_local!(static WORDS: Words = match WANTED.wait() {
        wanted if wanted.iter().any(|tag| tag == "en-XA") => Words::made_up(),
        wanted => Words::of(Language::choose(wanted)),
    });
    if WANTED.get().is_some() { WORDS.with(Words::clone) } else { Words::default() }
}

/// A phrase in the user's language, as in `phrase!("levelUp", level = 3)`.
#[macro_export]
macro_rules! phrase {
    ($($arguments:tt)*) => {
        tilefall_play::say!($crate::io::system::words(), $($arguments)*)
    };
}
