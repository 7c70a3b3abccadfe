//! Tells what a player has pasted or dropped, so that the right reader can open it or say what is wrong with it.

use tilefall_core::{
    blocks::Fumen,
    document::{Document, REPLAY, SAVE},
};

use crate::link;

/// What a text is meant as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Brought {
    /// A link to a game; this is its fragment, from the `#` on.
    Link(String),
    /// A position of Blocks.
    Fumen,
    /// A save of the original 2048.
    Original,
    /// A replay or save of the game with this name.
    Game(&'static str),
}

impl Brought {
    /// Looks at `input`, which may have other words around what counts.
    pub fn of(input: &str) -> Result<Self, String> {
        // A link or a fumen beside a record is only part of the message that it came in.
        if Document::is_in(input) {
            let game = Document::read(input, &[REPLAY, SAVE]).and_then(|document| document.game());
            game.map(|game| Self::Game(game.name)).map_err(|error| error.to_string())
        } else if let Some(link) = link::find(input) {
            link.map(Self::Link)
        } else if Fumen::is_in(input) {
            Ok(Self::Fumen)
        // In a copy of the browser's storage, its quotes are escaped.
        } else if input.contains(r#""cells""#) || input.contains(r#""cells\""#) {
            Ok(Self::Original)
        } else {
            Err("it is not a saved game, a link or a fumen".into())
        }
    }
}
