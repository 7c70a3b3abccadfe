//! Adding games that were played elsewhere, or in a match.

use std::collections::{BTreeMap, BTreeSet};

use tilefall_core::AnySave;

use super::{Draft, SavedGames};
use crate::{About, GameKind, Key, Storage, StorageError, StoredGame};

impl<S: Storage> SavedGames<S> {
    /// Adds each game that is not stored already. It sets no best, as it may be someone else's. Gives each as it is
    /// stored, in no order, and how many are new.
    pub async fn import(&self, saves: &[AnySave]) -> Result<(Vec<StoredGame>, usize), StorageError> {
        let stored = self.read_all(None).await?;
        // Of games with the same text, the latest is put in last and stays.
        let mut by_text = BTreeMap::new();
        by_text.extend(stored.iter().rev().map(|game| (game.text.as_str(), game)));
        let (mut known, mut new, mut met) = (Vec::new(), Vec::new(), BTreeSet::new());
        for game in saves.iter().map(|save| self.as_stored(save)) {
            match by_text.get(game.text.as_str()) {
                Some(&other) => known.push(other.clone()),
                None if met.insert(game.text.clone()) => new.push(game),
                None => {}
            }
        }
        let added = new.len();
        known.extend(self.add(new).await?);
        Ok((known, added))
    }

    /// Stores a game of a match under `name`, in place of any earlier moment of it. It sets no best.
    pub fn keep_match_game(&self, name: String, save: &AnySave) -> StoredGame {
        let mut game = self.as_stored(save);
        game.id.name = name;
        if let Some(stored) = self.get(&game.id).unwrap_or_default().filter(|stored| stored.text == game.text)
        {
            return stored;
        }
        // No other writer uses this id, so whatever is there may go.
        let seen = self.storage.read(&Key::Game(game.id.clone())).unwrap_or_default();
        self.write_or_hold(Draft::new(game, seen))
    }

    /// A game from elsewhere, with an id under which nothing is stored yet.
    pub fn as_stored(&self, save: &AnySave) -> StoredGame {
        let kind = if matches!(save, AnySave::Merge(_)) { GameKind::Merge } else { GameKind::Blocks };
        StoredGame { id: self.fresh_id(kind), text: save.to_string(), about: About::default() }
    }
}
