//! A game as storage holds it.

use std::fmt;

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize};
use tilefall_core::document::{Document, REPLAY, SAVE};

/// That of gzip and PNG.
pub(crate) static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum GameKind {
    /// 2048.
    #[serde(rename = "2048")]
    Merge,
    /// Blocks.
    #[serde(rename = "blocks")]
    Blocks,
}

impl GameKind {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Merge, Self::Blocks];

    /// As keys, files and addresses spell it.
    pub fn name(self) -> &'static str {
        ["2048", "blocks"][self as usize]
    }

    /// The one with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}

/// Names one stored game. Every game has an id of its own, so starting one never overwrites another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GameId {
    /// Which game it is of.
    pub kind: GameKind,
    /// Unique within its kind.
    pub name: String,
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.kind.name(), self.name)
    }
}

/// How a game came about, which its save does not tell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct About {
    /// The query of the link that it was played from, with any result to beat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// Of a game of Blocks that was taken up from a review: Restart goes back to after this many pieces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub restart_after: Option<u32>,
}

impl About {
    /// `None` if there is nothing to tell.
    pub(crate) fn to_text(&self) -> Option<String> {
        let line =
            |name, value: Option<String>| value.map_or(String::new(), |value| format!("{name} {value}\n"));
        let text = line("link", self.link.clone())
            + &line("restart-after", self.restart_after.map(|count| count.to_string()));
        Some(text).filter(|text| !text.is_empty())
    }

    /// A line that makes no sense is left out, as the game does not depend on it.
    pub(crate) fn read(text: &str) -> Self {
        let value = |name| text.lines().find_map(|line| line.strip_prefix(name));
        Self {
            link: value("link ").map(Into::into),
            restart_after: value("restart-after ").and_then(|count| count.parse().ok()),
        }
    }
}

/// A game's save, with its id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StoredGame {
    /// Where it is stored, or was.
    pub id: GameId,
    /// It may be damaged.
    pub text: String,
    /// How it came about.
    pub about: About,
}

/// When a game was last played, in seconds since 1970, without playing it through. One that is plainly damaged counts
/// as the latest, so that it is seen.
pub(crate) fn played_of(text: &str) -> u64 {
    let field = Document::read(text, &[REPLAY, SAVE]).and_then(|document| document.optional("played"));
    field.and_then(|field| field.map_or(Ok(0), |field| field.whole(DAMAGED))).unwrap_or(DAMAGED)
}

/// The end of the year 9999.
pub(crate) const DAMAGED: u64 = 253_402_300_799;

/// Whether the text is a sound opening with no input, so that nothing is lost with it.
pub(crate) fn is_untouched(text: &str) -> bool {
    let is_played = |document: Document| {
        document
            .fields()
            .any(|field| field.is("moves") || field.is("inputs") || field.is("time") && field.value != "0")
    };
    Document::read(text, &[REPLAY, SAVE]).is_ok_and(|document| !is_played(document))
}
