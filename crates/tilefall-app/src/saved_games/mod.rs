//! The stored games. This file writes them; the others import, archive, list and delete them.
//!
//! A game is written only over the very text that its writer last saw there. If another tab has played on, or the game
//! is gone, the writer takes a new id. So two versions of a game may come about, but none is ever overwritten.

mod archive;
mod deleting;
mod import;
mod listing;

use std::cell::{Cell, RefCell};

pub use self::{deleting::RECENT_GAMES, listing::Listed};
use crate::{
    About, GameId, GameKind, Key, Playable, Storage, StorageError, StoredGame, System, stored_game::played_of,
};

/// A game on its way to storage.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(crate) game: StoredGame,
    /// What storage held under its id when this writer last read or wrote there.
    pub(crate) seen: Option<String>,
    /// It took a new id because another tab has played on, and that has not been told yet.
    pub(crate) has_forked: bool,
}

impl Draft {
    pub(crate) fn new(game: StoredGame, seen: Option<String>) -> Self {
        Self { game, seen, has_forked: false }
    }
}

/// The games of one storage.
pub struct SavedGames<S> {
    pub(crate) storage: S,
    pub(crate) system: System,
    /// Games that were put aside while storage failed, each with the last failure.
    unstored: RefCell<Vec<(Draft, StorageError)>>,
    /// The slots of those of them that are still in progress.
    held_slots: RefCell<Vec<(String, GameId)>>,
    /// For each kind, the game that was last put on a board here. It is never archived or deleted.
    on_board: RefCell<[Option<GameId>; 2]>,
    /// What can still be brought back.
    deleted: RefCell<Vec<deleting::Deleted>>,
    is_tidying: Cell<bool>,
}

impl<S: Storage> SavedGames<S> {
    pub(crate) fn new(storage: S, system: System) -> Self {
        let (unstored, held_slots, on_board, deleted, is_tidying) = Default::default();
        Self { storage, system, unstored, held_slots, on_board, deleted, is_tidying }
    }

    /// A game that is not archived.
    pub fn get(&self, id: &GameId) -> Result<Option<StoredGame>, StorageError> {
        if let Some((draft, _)) = self.unstored.borrow().iter().find(|(draft, _)| draft.game.id == *id) {
            return Ok(Some(draft.game.clone()));
        }
        let Some(text) = self.storage.read(&Key::Game(id.clone()))? else { return Ok(None) };
        let about =
            self.storage.read(&Key::About(id.clone()))?.as_deref().map(About::read).unwrap_or_default();
        Ok(Some(StoredGame { id: id.clone(), text, about }))
    }

    /// Changes a game that is not on a board here, without making it the latest. If another tab has played on in it,
    /// both versions stay.
    pub(crate) fn amend(&self, game: StoredGame, text: String) -> StoredGame {
        self.write_or_hold(Draft::new(StoredGame { text, ..game.clone() }, Some(game.text)))
    }

    fn write_or_hold(&self, mut draft: Draft) -> StoredGame {
        self.unstored.borrow_mut().retain(|(other, _)| other.game.id != draft.game.id);
        if let Err(error) = self.write(&mut draft, true) {
            self.hold(draft.clone(), error);
        }
        draft.game
    }

    pub(crate) fn trouble(&self) -> Option<StorageError> {
        self.unstored.borrow().last().map(|(_, error)| error.clone())
    }

    pub(crate) fn fresh_id(&self, kind: GameKind) -> GameId {
        GameId { kind, name: (self.system.fresh_name)() }
    }

    pub(crate) fn new_draft<G: Playable>(&self, save: &G::Save, about: About) -> Draft {
        Draft::new(StoredGame { id: self.fresh_id(G::KIND), text: save.to_string(), about }, None)
    }

    pub(crate) fn note_on_board(&self, id: &GameId) {
        self.on_board.borrow_mut()[id.kind as usize] = Some(id.clone());
    }

    pub(crate) fn is_on_board(&self, id: &GameId) -> bool {
        self.on_board.borrow()[id.kind as usize].as_ref() == Some(id)
    }

    /// The latest version of `game`, to be played on.
    pub(crate) fn take(&self, game: StoredGame) -> Draft {
        let held = self.unstored.borrow().iter().position(|(draft, _)| draft.game.id == game.id);
        if let Some(index) = held {
            return self.unstored.borrow_mut().remove(index).0;
        }
        match self.get(&game.id) {
            Ok(Some(latest)) => Draft::new(latest.clone(), Some(latest.text)),
            _ => Draft::new(StoredGame { id: self.fresh_id(game.id.kind), ..game }, None),
        }
    }

    /// Writes a game. Unless it `is_dated` by its own notes, it becomes the latest.
    pub(crate) fn write(&self, draft: &mut Draft, is_dated: bool) -> Result<(), StorageError> {
        let _lock = self.storage.lock()?;
        let stored = self.storage.read(&Key::Game(draft.game.id.clone()))?;
        if stored != draft.seen {
            draft.has_forked |= stored.is_some();
            (draft.game.id, draft.seen) = (self.fresh_id(draft.game.id.kind), None);
        }
        let (id, text) = (draft.game.id.clone(), &draft.game.text);
        let key = Key::Game(id.clone());
        if is_dated {
            self.storage.write_dated(&key, text, played_of(text))
        } else {
            self.storage.write(&key, text)
        }?;
        draft.seen = Some(text.clone());
        let about = draft.game.about.to_text();
        if let Some(about) =
            about.filter(|about| self.storage.read(&Key::About(id.clone())) != Ok(Some(about.clone())))
        {
            self.storage.write(&Key::About(id), &about)?;
        }
        Ok(())
    }

    /// Keeps a game in memory until storage takes it.
    pub(crate) fn hold(&self, draft: Draft, error: StorageError) {
        self.unstored.borrow_mut().push((draft, error));
    }

    /// Lets a game that is only in memory be resumed from its slot.
    pub(crate) fn hold_slot(&self, slot: String, id: GameId) {
        self.held_slots.borrow_mut().push((slot, id));
    }

    pub(crate) fn retry(&self) {
        for (mut draft, _) in self.unstored.take() {
            if let Err(error) = self.write(&mut draft, true) {
                self.hold(draft, error);
            }
        }
    }

    /// Removes a game if its text is still `seen`, and says whether it did.
    pub(crate) fn remove(&self, id: &GameId, seen: &str) -> Result<bool, StorageError> {
        let _lock = self.storage.lock()?;
        let is_unchanged = self.storage.read(&Key::Game(id.clone()))?.as_deref() == Some(seen);
        if is_unchanged {
            self.storage.remove(&Key::Game(id.clone()))?;
            self.storage.remove(&Key::About(id.clone()))?;
        }
        Ok(is_unchanged)
    }

    /// The game that a slot points to. It may be archived, or gone.
    pub(crate) fn in_slot(&self, kind: GameKind, slot: &str) -> Option<GameId> {
        let is_held = |id: &GameId| self.unstored.borrow().iter().any(|(draft, _)| draft.game.id == *id);
        self.held_slots.borrow_mut().retain(|(_, id)| is_held(id));
        let held = self
            .held_slots
            .borrow()
            .iter()
            .rfind(|(other, id)| other == slot && id.kind == kind)
            .map(|(_, id)| id.clone());
        held.or_else(|| Some(GameId { kind, name: self.storage.read(&Key::Slot(kind, slot.into())).ok()?? }))
    }

    pub(crate) fn point(&self, slot: &str, id: &GameId) -> Result<(), StorageError> {
        self.storage.write(&Key::Slot(id.kind, slot.into()), &id.name)
    }

    /// Each slot, with its game.
    pub(crate) fn slots(&self) -> Vec<(String, GameId)> {
        let slot = |key| match key {
            Key::Slot(kind, slot) => self.in_slot(kind, &slot).map(|id| (slot, id)),
            _ => None,
        };
        self.storage.entries().into_iter().filter_map(|entry| slot(entry.key)).collect()
    }

    /// The games that are not archived, the latest first, each with its time in milliseconds.
    pub(crate) fn at_hand(&self, kind: Option<GameKind>) -> Vec<(u64, GameId)> {
        let unstored = self.unstored.borrow();
        let held =
            unstored.iter().map(|(draft, _)| (1000 * played_of(&draft.game.text), draft.game.id.clone()));
        let stored = self.storage.entries().into_iter().filter_map(|entry| {
            let Key::Game(id) = entry.key.clone() else { return None };
            let is_wanted = kind.is_none_or(|kind| kind == id.kind)
                && unstored.iter().all(|(draft, _)| draft.game.id != id);
            let played =
                || 1000 * played_of(&self.storage.read(&entry.key).ok().flatten().unwrap_or_default());
            is_wanted.then(|| (entry.modified.unwrap_or_else(played), id))
        });
        let mut games: Vec<_> =
            held.filter(|(_, id)| kind.is_none_or(|kind| kind == id.kind)).chain(stored).collect();
        games.sort_unstable_by(|one, other| other.cmp(one));
        games
    }
}
