//! Tells what a player has pasted or dropped, so that the right reader can open it or say what is wrong with it.

use tilefall_core::{
    blocks::Fumen,
    document::{Document, REPLAY, SAVE},
    text,
};

const LINK_STARTS: [&str; 4] = ["#2048?", "#2048%3f", "#blocks?", "#blocks%3f"];

/// What a text is meant as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brought<'a> {
    /// A link to a game; this is its fragment, from the `#` on.
    Link(&'a str),
    /// A position of Blocks.
    Fumen,
    /// A save of the original 2048.
    Original,
    /// A replay or save of the game with this name.
    Game(&'static str),
}

impl<'a> Brought<'a> {
    /// Looks at `input`, which may have other words around what counts.
    pub fn of(input: &'a str) -> Result<Self, String> {
        let lower = input.to_ascii_lowercase();
        // A link or a fumen beside a whole record is only part of the message that it came in.
        if !text::lines(&lower).any(|line| text::trim(line) == "end") {
            if let Some(at) = LINK_STARTS.iter().filter_map(|start| lower.find(start)).min() {
                return Ok(Self::Link(input[at..].split(char::is_whitespace).next().unwrap_or_default()));
            }
            if Fumen::is_in(input) {
                return Ok(Self::Fumen);
            }
        }
        // In a copy of the browser's storage, its quotes are escaped.
        if input.contains(r#""cells""#) || input.contains(r#""cells\""#) {
            return Ok(Self::Original);
        }
        if !lower.contains("tilefall") {
            return Err("it is not a saved game, a link or a fumen".into());
        }
        let game = Document::read(input, &[REPLAY, SAVE]).and_then(|document| document.game());
        game.map(|game| Self::Game(game.name)).map_err(|error| error.to_string())
    }
}
