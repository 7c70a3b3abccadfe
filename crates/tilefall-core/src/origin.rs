//! Where an imported game was played.

use crate::{
    ReadError,
    document::{Document, Writer},
    text,
};

/// A longer name is cut.
const MOST_LETTERS: usize = 40;

/// Its texts are short, printable and on one line, whatever the other program's file held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internals", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Origin {
    /// Such as `Jstris`.
    pub program: String,
    /// Empty if the file names nobody.
    pub player: String,
    /// Of a match, from 1.
    pub round: Option<u32>,
}

impl Origin {
    pub(crate) const FIELDS: &[&str] = &["origin", "player", "round"];

    /// Of a game that is no part of a match.
    pub fn new(program: &str, player: &str) -> Self {
        let tidy = |name| text::name(name, MOST_LETTERS);
        Self { program: tidy(program), player: tidy(player), round: None }
    }

    /// `None` for a game that was played here.
    pub(crate) fn read(document: &Document) -> Result<Option<Self>, ReadError> {
        let Some(program) = document.optional("origin")? else { return Ok(None) };
        let player = document.optional("player")?.map_or("", |field| field.value);
        let round = document.optional("round")?.map(|field| field.whole(u32::MAX.into())).transpose()?;
        Ok(Some(Self { round: round.map(|round| round as u32), ..Self::new(program.value, player) }))
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.field("origin", &self.program);
        if !self.player.is_empty() {
            writer.field("player", &self.player);
        }
        if let Some(round) = self.round {
            writer.field("round", &round);
        }
    }
}
