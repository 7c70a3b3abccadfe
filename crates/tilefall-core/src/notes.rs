//! What a save of either game holds besides its inputs.

use crate::{
    Day, ReadError,
    document::{Document, Writer},
    text,
};

/// The help that a player took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Help {
    /// Something was taken back.
    pub undo: bool,
    /// A hint was shown, or a program played.
    pub hint: bool,
}

impl Help {
    /// Whether any help was taken.
    pub fn any(self) -> bool {
        self.undo || self.hint
    }
}

/// Facts about a game that do not affect its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// The help taken so far.
    pub help: Help,
    /// The day whose daily game this is.
    pub daily: Option<Day>,
    /// When it was last played, in seconds since 1970 (UTC).
    pub played: Option<u64>,
}

/// The end of the year 9999, which every front end can show as a date.
const LATEST: u64 = 253_402_300_799;

impl Notes {
    pub(crate) const FIELDS: &[&str] = &["help", "daily", "played"];

    /// A day is dropped unless the game `is_of` that day, as it would take the place of the true daily game.
    pub(crate) fn read(document: &Document, is_of: &dyn Fn(Day) -> bool) -> Result<Self, ReadError> {
        let mut notes = Self::default();
        if let Some(field) = document.optional("help")? {
            for word in text::words(field.value) {
                match field.read(|_| text::choice("help", word, &["undo", "hint"]))? {
                    0 => notes.help.undo = true,
                    _ => notes.help.hint = true,
                }
            }
        }
        let day = document.optional("daily")?.map(|field| field.read(str::parse)).transpose()?;
        notes.daily = day.filter(|&day| is_of(day));
        notes.played = document.optional("played")?.map(|field| field.whole(LATEST)).transpose()?;
        Ok(notes)
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        match (self.help.undo, self.help.hint) {
            (true, true) => writer.field("help", &"undo hint"),
            (true, false) => writer.field("help", &"undo"),
            (false, true) => writer.field("help", &"hint"),
            (false, false) => {}
        }
        if let Some(day) = self.daily {
            writer.field("daily", &day);
        }
        if let Some(seconds) = self.played {
            writer.field("played", &seconds.min(LATEST));
        }
    }
}
