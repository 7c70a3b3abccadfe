//! Records, settings and progress: one text each, which every tab or copy of the program shares.
//!
//! Nobody writes a copy that they read earlier. Each keeps only its own changes, and applies them to what storage holds
//! at the moment of writing.

use std::fmt::Display;

use tilefall_core::ReadError;
use tilefall_play::settings::Settings;

use crate::{
    Key, Storage, StorageError, System,
    progress::Progress,
    records::Records,
    salvage::{self, Salvaged},
};

pub(crate) trait Shared: Clone + Default + Display + PartialEq {
    const KEY: Key;
    type Changes: Default;

    fn read(text: &str) -> Salvaged<Self>;
    fn apply(&mut self, changes: &Self::Changes);
    /// The changes have been written. Those that merge stay: a browser cannot lock, so another tab that writes in the
    /// same instant could drop them.
    fn settle(_: &mut Self::Changes) {}
}

impl Shared for Records {
    const KEY: Key = Key::Records;
    type Changes = Self;

    fn read(text: &str) -> Salvaged<Self> {
        Self::read(text)
    }

    fn apply(&mut self, changes: &Self) {
        self.merge(changes);
    }
}

impl Shared for Progress {
    const KEY: Key = Key::Progress;
    type Changes = Self;

    fn read(text: &str) -> Salvaged<Self> {
        Self::read(text)
    }

    fn apply(&mut self, changes: &Self) {
        self.merge(changes);
    }
}

impl Shared for Settings {
    const KEY: Key = Key::Settings;
    /// A name, and its checked value or `None` for the default.
    type Changes = Vec<(String, Option<String>)>;

    fn read(text: &str) -> Salvaged<Self> {
        salvage::settings(text)
    }

    fn apply(&mut self, changes: &Self::Changes) {
        for (name, value) in changes {
            match value {
                Some(value) => _ = self.set_named(name, value),
                None => self.reset_named(name),
            }
        }
    }

    fn settle(changes: &mut Self::Changes) {
        changes.clear();
    }
}

#[derive(Default)]
pub(crate) struct SharedDocument<T: Shared> {
    /// What is stored, with `changes`.
    pub(crate) value: T,
    pub(crate) changes: T::Changes,
    /// Why the changes are not written, if they are not.
    pub(crate) error: Option<StorageError>,
    /// What is wrong with the stored text, until that has been told.
    pub(crate) untold: Option<ReadError>,
    /// The stored text as it was last read or written, and what is sound in it.
    seen: Option<String>,
    stored: T,
    problem: Option<ReadError>,
    /// Storage has a copy of the damaged text.
    is_copied: bool,
}

impl<T: Shared> SharedDocument<T> {
    /// Whether the stored text is damaged. One from a later release is not.
    pub(crate) fn is_damaged(&self) -> bool {
        self.problem.as_ref().is_some_and(|problem| !matches!(problem, ReadError::Newer { .. }))
    }

    /// Whether a later release wrote the stored text, which must then be left alone.
    pub(crate) fn newer(&self) -> Option<&ReadError> {
        self.problem.as_ref().filter(|_| !self.is_damaged())
    }

    /// Takes up what is stored.
    pub(crate) fn refresh(&mut self, storage: &impl Storage) -> Result<(), StorageError> {
        let text = storage.read(&T::KEY);
        if let Ok(text) = &text
            && *text != self.seen
        {
            let Salvaged { value, problem } =
                text.as_deref().map_or(Salvaged { value: T::default(), problem: None }, T::read);
            (self.seen, self.stored, self.untold, self.problem, self.is_copied) =
                (text.clone(), value, problem.clone(), problem, false);
        }
        self.value = self.stored.clone();
        self.value.apply(&self.changes);
        text.map(drop)
    }

    /// Takes up what is stored, and writes the changes if there are any. With `mend`, a damaged text is replaced even
    /// if there are none.
    pub(crate) fn sync(&mut self, storage: &impl Storage, system: System, mend: bool) {
        let read = self.refresh(storage);
        let is_due = self.value != self.stored || mend && self.is_damaged();
        self.error = if is_due { read.and_then(|()| self.write(storage, system)).err() } else { None };
        if self.error.is_none() && self.newer().is_none() {
            T::settle(&mut self.changes);
        }
    }

    fn write(&mut self, storage: &impl Storage, system: System) -> Result<(), StorageError> {
        let _lock = storage.lock()?;
        self.refresh(storage)?;
        if self.newer().is_some() {
            return Ok(());
        }
        if let Some(damaged) = self.seen.as_ref().filter(|_| self.is_damaged() && !self.is_copied) {
            storage.write(&Key::Damaged(format!("{}:{}", T::KEY, (system.fresh_name)())), damaged)?;
            self.is_copied = true;
        }
        let text = self.value.to_string();
        storage.write(&T::KEY, &text)?;
        (self.seen, self.stored, self.problem) = (Some(text), self.value.clone(), None);
        Ok(())
    }
}
