//! One file with all of a player's games, records, settings and progress. docs/formats.md gives the format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tilefall_core::text;
use tilefall_play::settings::Setting;

use crate::{
    About, GameKind, Profile, Storage, StorageError, StoredGame,
    autosave::usual_slot,
    progress::Progress,
    records::Records,
    salvage,
    stored_game::{CRC_32, is_untouched},
    versions::{self, Version},
};

const FORMAT: &str = "tilefall-backup";
const VERSION: u64 = 2;
/// No backup may be larger.
pub const MAX_BACKUP_BYTES: usize = 256 << 20;

/// Why a backup could not be made or restored.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    /// It is something else.
    #[error("it is not a Tilefall backup")]
    Foreign,
    /// It is past the limit.
    #[error("it is larger than a backup's limit of {} MiB", MAX_BACKUP_BYTES >> 20)]
    TooLarge,
    /// A later release wrote it.
    #[error("it comes from a newer Tilefall (backup version {0}; this one reads up to {VERSION})")]
    Newer(u64),
    /// It is cut short, or was changed.
    #[error("the backup is damaged: {0}")]
    Damaged(String),
    /// A later release wrote the records, settings or progress that are stored here, so they cannot be merged.
    #[error("what is stored here could not be merged with it: {0}")]
    Unmergeable(String),
    /// Storage failed.
    #[error(transparent)]
    Storage(#[from] StorageError),
}

/// The contents of the file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u64,
    /// Of all that follows, so that a changed digit is noticed.
    checksum: u32,
    settings: String,
    records: String,
    /// Version 1 has none.
    #[serde(default)]
    progress: String,
    games: Vec<Game>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Game {
    game: GameKind,
    /// The requests that resume it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    slots: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    about: Option<String>,
    text: String,
}

/// What a restore did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Restored {
    /// In the backup.
    pub games: usize,
    /// Those of them that were not stored already, or not as far on.
    pub added: usize,
}

impl Backup {
    /// Whether `text` is meant as a backup, whole or not.
    pub fn is_in(text: &str) -> bool {
        text::trim(text).starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
    }

    /// Reads and checks a whole file.
    pub fn read(text: &str) -> Result<Self, BackupError> {
        /// What every version starts with.
        #[derive(Deserialize)]
        struct Head {
            version: u64,
        }
        if text.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        if !Self::is_in(text) {
            return Err(BackupError::Foreign);
        }
        let damaged = |error: serde_json::Error| {
            BackupError::Damaged(if error.is_eof() {
                "it is cut short".into()
            } else {
                format!("line {} makes no sense", error.line())
            })
        };
        let whole = serde_json::from_str::<Self>(text::trim(text));
        // A later version may have another shape, so a text that does not fit is asked for its version alone.
        let version = match &whole {
            Ok(backup) => backup.version,
            Err(_) => serde_json::from_str::<Head>(text::trim(text)).map_err(damaged)?.version,
        };
        if version > VERSION {
            return Err(BackupError::Newer(version));
        }
        let backup = whole.map_err(damaged)?;
        if backup.checksum != backup.sum() {
            return Err(BackupError::Damaged("it does not match its checksum".into()));
        }
        Ok(backup)
    }

    /// How many games it holds.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// The file. One that could not be read again is refused.
    pub fn to_text(&self) -> Result<String, BackupError> {
        let text = serde_json::to_string_pretty(self).ok().filter(|text| text.len() < MAX_BACKUP_BYTES);
        Ok(text.ok_or(BackupError::TooLarge)? + "\n")
    }

    fn sum(&self) -> u32 {
        let games = self.games.iter().flat_map(|game| {
            let slots = game.slots.iter().map(String::as_str);
            [game.game.name()]
                .into_iter()
                .chain(slots)
                .chain(game.about.as_deref())
                .chain([game.text.as_str()])
        });
        let mut hasher = CRC_32.digest();
        [self.settings.as_str(), &self.records, &self.progress]
            .into_iter()
            .chain(games)
            .for_each(|part| hasher.update(part.as_bytes()));
        hasher.finalize()
    }
}

impl<S: Storage> Profile<S> {
    /// Everything but games with no input. A game that cannot be read goes in as it is.
    pub async fn backup(&self) -> Result<Backup, BackupError> {
        let (stored, mut taken) = (self.games.read_all(None).await?, BTreeSet::new());
        let slots = self.games.slots();
        let mut backed_up = |StoredGame { id, text, about }| {
            let slots = if S::HAS_SLOTS {
                slots.iter().filter(|(_, other)| *other == id).map(|(slot, _)| slot.clone()).collect()
            } else {
                // Here the latest game of each kind is resumed.
                usual_slot(id.kind, &text)
                    .filter(|slot| taken.insert((id.kind, slot.clone())))
                    .into_iter()
                    .collect()
            };
            Game { game: id.kind, slots, about: about.to_text(), text }
        };
        let games = stored.into_iter().filter(|game| !is_untouched(&game.text)).map(&mut backed_up).collect();
        self.sync_records();
        let mut settings = self.settings();
        settings.reset_named(Setting::BackupReminded.name());
        let (settings, records) = (settings.to_string(), self.records().to_string());
        let progress = self.progress().portable().to_string();
        let backup = Backup {
            format: FORMAT.into(),
            version: VERSION,
            checksum: 0,
            settings,
            records,
            progress,
            games,
        };
        Ok(Backup { checksum: backup.sum(), ..backup })
    }

    /// Merges a backup into what is stored. No best is lowered, no game dropped and no chosen setting changed, so doing
    /// it again changes nothing.
    pub async fn restore(&self, backup: Backup) -> Result<Restored, BackupError> {
        self.sync_records();
        let own_settings = self.settings();
        let newer = self.records.borrow().newer().cloned().or(self.settings.borrow().newer().cloned());
        self.progress();
        if let Some(newer) = newer.or(self.progress.borrow().newer().cloned()) {
            return Err(BackupError::Unmergeable(newer.to_string()));
        }
        let (stored, count) = (self.games.read_all(None).await?, backup.games.len());
        let own: Vec<_> = stored.iter().map(|game| game.text.as_str()).collect();
        let versions =
            versions::compare(&own, &backup.games.iter().map(|game| game.text.as_str()).collect::<Vec<_>>());
        let (mut new, mut slots, mut ahead) = (Vec::new(), Vec::new(), Vec::new());
        // The oldest is added first, as names decide the order of games that were played in the same second.
        for (game, version) in backup.games.into_iter().zip(versions).rev() {
            match version {
                Version::Known => {}
                Version::Ahead(index) => ahead.push((stored[index].clone(), game.text)),
                Version::New => {
                    let about = game.about.as_deref().map(About::read).unwrap_or_default();
                    new.push(StoredGame { id: self.games.fresh_id(game.game), text: game.text, about });
                    slots.push(game.slots);
                }
            }
        }
        let (added, continued) = (self.games.add(new).await?, ahead.len());
        for (game, text) in ahead {
            self.games.update(game, text).await;
        }

        self.records.borrow_mut().changes.merge(&Records::read(&backup.records).value);
        self.sync_records();
        self.change_progress(|progress| progress.merge(&Progress::read(&backup.progress).value));
        let theirs = salvage::settings(&backup.settings).value;
        let unchosen = theirs.chosen().filter(|(name, _)| own_settings.chosen().all(|(own, _)| own != *name));
        self.settings
            .borrow_mut()
            .changes
            .extend(unchosen.map(|(name, value)| (name.into(), Some(value.into()))));
        self.sync_settings(false);

        // A game in progress here keeps its slot.
        let played: BTreeSet<_> =
            stored.iter().filter(|game| !is_untouched(&game.text)).map(|game| &game.id).collect();
        for (game, slots) in added.iter().zip(slots).filter(|_| S::HAS_SLOTS) {
            let is_free = |slot: &&String| {
                self.games.in_slot(game.id.kind, slot).is_none_or(|id| !played.contains(&id))
            };
            slots.iter().filter(is_free).try_for_each(|slot| self.games.point(slot, &game.id))?;
        }
        let error = self.trouble().or(self.settings.borrow().error.clone()).or(self.progress_trouble());
        error.map_or(Ok(Restored { games: count, added: added.len() + continued }), |error| Err(error.into()))
    }
}
