//! What the coach says: hints and reviews in words, the same in every front end.

mod hint;
mod review;

pub use hint::{Explained, Rating, fine_percent, hint_json};
pub use review::{story, tell_move};

/// The coach's phrases travel with it, so an element's `text` cannot list them, and the manual does.
#[test]
fn the_manual_lists_every_phrase() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/embedding.md")).unwrap();
    for crate::words::Phrase(key, english) in hint::PHRASES {
        assert!(manual.contains(&format!("| `{key}` | {english} |")), "{key}");
    }
}
