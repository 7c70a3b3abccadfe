//! Keeps one game in the per-user folder, and remembers what went wrong.

use std::str::FromStr;

use anyhow::Result;
use tilefall_core::ReadError;
use tilefall_play::records::Records;

use crate::{
    files,
    store::{Store, Stored},
    system,
};

pub const NOT_SAVED: &str = "This game is not saved. Export it first, or ask again to leave it all the same.";

pub struct Keeper {
    store: Store,
    kind: &'static str,
    /// The game as this copy last saw it.
    pub last: Option<Stored>,
    pub records: Records,
    /// Something that was found damaged, or could not be stored beside the game. It is for showing once.
    pub notice: Option<String>,
    /// Why the last save failed, if it did.
    pub trouble: Option<String>,
    /// The player has been told [`NOT_SAVED`], and has not played since.
    is_warned: bool,
    records_failed: bool,
}

impl Keeper {
    pub fn new(store: &Store, kind: &'static str) -> Self {
        let ((records, notice), store) = (store.read(), store.clone());
        store.sweep();
        Self {
            store,
            kind,
            last: None,
            records,
            notice,
            trouble: None,
            is_warned: false,
            records_failed: false,
        }
    }

    /// Takes up the latest stored game whose text is `wanted`. Only that one is played through.
    pub fn resume<S: FromStr<Err = ReadError>>(
        &mut self,
        wanted: impl Fn(&str) -> Result<bool, ReadError>,
    ) -> Option<S> {
        for (index, path) in self.store.games(self.kind).into_iter().enumerate() {
            let open = |stored: Stored| {
                Ok(if wanted(&stored.text)? { Some((stored.text.parse()?, stored)) } else { None })
            };
            match Stored::read(path.clone()).and_then(open) {
                Ok(Some((save, stored))) => {
                    self.last = Some(stored);
                    return Some(save);
                }
                Err(error) if index == 0 => {
                    let (name, cause) = (path.file_name().unwrap_or_default().display(), error.root_cause());
                    self.notice =
                        Some(format!("Your last game could not be opened: {cause}. It is kept as {name}."));
                }
                _ => {}
            }
        }
        None
    }

    /// Stores the game, and its result if `record` says that is a new best.
    pub fn save(&mut self, text: String, record: impl Fn(&mut Records) -> bool) {
        self.trouble = self.save_game(text).err().map(|error| format!("{error:#}"));
        if !record(&mut self.records) {
            return;
        }
        match self.store.update(|records| Ok(record(records))) {
            Ok(records) => self.records = records,
            Err(error) if self.trouble.is_none() && !std::mem::replace(&mut self.records_failed, true) => {
                self.notice = Some(format!("Your best result is not stored: {error:#}."));
            }
            Err(_) => {}
        }
    }

    /// Notes that the player has played on, so that leaving an unsaved game needs two requests again.
    pub fn played(&mut self) {
        self.is_warned = false;
    }

    /// Makes room for a new game. The old one stays, if it is `worth_keeping`. If that one is not saved, the first
    /// request is refused.
    #[must_use]
    pub fn put_aside(&mut self, worth_keeping: bool) -> bool {
        if worth_keeping && self.trouble.is_some() && !std::mem::replace(&mut self.is_warned, true) {
            return false;
        }
        if let Some(stored) = self.last.take().filter(|_| !worth_keeping) {
            // At worst an untouched game stays in the list.
            let _ = self.store.drop_game(&stored);
        }
        true
    }

    /// Writes the game to a new file in the working folder, and says what came of that.
    pub fn export(&self, text: &str) -> String {
        let name = format!("tilefall-{}-{}.txt", self.kind, system::fresh_id());
        match files::write_game(name.as_ref(), text) {
            Ok(()) => format!("Wrote {name}"),
            Err(error) => format!("Cannot write {name}: {}.", error.root_cause()),
        }
    }

    fn save_game(&mut self, text: String) -> Result<()> {
        self.last = Some(self.store.save_game(self.kind, self.last.as_ref(), text)?);
        Ok(())
    }
}
