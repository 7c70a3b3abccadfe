//! Keeps one game in the per-user folder, and remembers what went wrong.

use std::{fs::File, io::Write, path::PathBuf, str::FromStr};

use anyhow::Result;
use tilefall_core::ReadError;
use tilefall_play::records::Records;

use crate::{files, store::Store, system};

pub struct Keeper {
    store: Store,
    kind: &'static str,
    /// The game's file and text, as this copy last saw them.
    last: Option<(PathBuf, String)>,
    pub records: Records,
    /// Something that was found damaged. It is for showing once.
    pub notice: Option<String>,
    /// Why the last save failed, if it did.
    pub trouble: Option<String>,
}

impl Keeper {
    pub fn new(store: &Store, kind: &'static str) -> Self {
        let (records, notice) = store.read();
        Self { store: store.clone(), kind, last: None, records, notice, trouble: None }
    }

    /// Takes up the latest stored game that is `wanted`.
    pub fn resume<S: FromStr<Err = ReadError>>(&mut self, wanted: impl Fn(&S) -> bool) -> Option<S> {
        for (index, path) in self.store.games(self.kind).into_iter().enumerate() {
            match files::read_text(&path).and_then(|text| Ok((text.parse()?, text))) {
                Ok((save, text)) if wanted(&save) => {
                    self.last = Some((path, text));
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
        let mut saved = self.save_game(text);
        if record(&mut self.records.clone()) {
            let stored = self.store.update(|records| Ok(record(records)));
            saved = saved.and(stored.map(|records| self.records = records));
        }
        self.trouble = saved.err().map(|error| format!("{error:#}"));
    }

    /// Makes room for a new game. The old one stays, if it is `worth_keeping`.
    pub fn put_aside(&mut self, worth_keeping: bool) {
        if let Some((path, seen)) = self.last.take().filter(|_| !worth_keeping) {
            // At worst an untouched game stays in the list.
            let _ = self.store.drop_game(&path, &seen);
        }
    }

    /// Writes the game to a new file in the working folder, and says what came of that.
    pub fn export(&self, text: &str) -> String {
        let name = format!("tilefall-{}-{}.txt", self.kind, system::fresh_id());
        match File::create_new(&name).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => format!("Wrote {name}"),
            Err(error) => format!("Cannot write {name}: {error}."),
        }
    }

    fn save_game(&mut self, text: String) -> Result<()> {
        let last = self.last.as_ref().map(|(path, seen)| (path.as_path(), seen.as_str()));
        self.last = Some((self.store.save_game(self.kind, last, &text)?, text));
        Ok(())
    }
}
