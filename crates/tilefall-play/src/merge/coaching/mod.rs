//! What the coach says: hints and reviews in words, the same in every front end.

mod hint;
mod review;

pub use hint::{Explained, Rating, hint_json};
pub use review::{review_json, story, tell_move};

use crate::words::Phrase;

/// The phrases of hints, which an element can replace. They travel with the coach, not with the game.
pub fn phrases() -> impl Iterator<Item = Phrase> {
    hint::PHRASES.iter().map(|&&phrase| phrase)
}
