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
    /// If it was played in a match against others, how many played that round.
    pub players: Option<u8>,
    /// Its place in that round, from 1, once the round is decided.
    pub place: Option<u8>,
}

/// The end of the year 9999, which every front end can show as a date.
const LATEST: u64 = 253_402_300_799;

impl Notes {
    pub(crate) const FIELDS: &[&str] = &["help", "daily", "played", "players", "rank"];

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
        let count = |name, least: u8, most: u8| {
            let read = |value: &str| text::whole(name, value, least.into(), most.into());
            document.optional(name)?.map(|field| field.read(read).map(|count| count as u8)).transpose()
        };
        notes.players = count("players", 2, u8::MAX)?;
        notes.place = count("rank", 1, notes.players.unwrap_or(u8::MAX))?;
        if notes.place.is_some() && notes.players.is_none() {
            return Err(ReadError::Missing { name: "players" });
        }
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
        if let Some(players) = self.players {
            writer.field("players", &players);
            self.place.into_iter().for_each(|place| writer.field("rank", &place));
        }
    }
}
