//! Deleting games, and bringing them back.

use std::collections::BTreeSet;

use super::{SavedGames, archive::archived_id};
use crate::{
    GameId, GameKind, Key, Link, Playable, Profile, Storage, StorageError, StoredGame, Summary,
    playable::for_kind,
};

/// Making room keeps this many of the latest games.
pub const RECENT_GAMES: usize = 10;

pub(super) enum Deleted {
    /// With the slots that pointed to it.
    Game(StoredGame, Vec<String>),
    Copy(Key, String),
}

impl<S: Storage> SavedGames<S> {
    /// Deletes games, but none that is on a board here. They can be [brought back](Self::undelete).
    pub async fn delete(&self, ids: &[GameId]) -> Result<(), StorageError> {
        let ids: Vec<_> = ids.iter().filter(|id| !self.is_on_board(id)).cloned().collect();
        let mut games = self.storage.read_archived(&ids).await?;
        let mut archived: Vec<_> = games.iter().map(|game| game.id.clone()).collect();
        let at_hand: Vec<_> = ids.iter().filter_map(|id| self.get(id).ok()?).collect();
        archived.extend(at_hand.iter().map(archived_id));
        self.storage.remove_archived(&archived).await?;
        for game in at_hand {
            let held = self.unstored.borrow().iter().position(|(draft, _)| draft.game.id == game.id);
            let seen =
                held.map_or(Some(game.text.clone()), |index| self.unstored.borrow_mut().remove(index).0.seen);
            // If it cannot be removed it stays, and is not brought back a second time.
            let is_removed = seen.is_none_or(|seen| self.remove(&game.id, &seen) == Ok(true));
            games.extend((is_removed || held.is_some()).then_some(game));
        }
        let slots = self.slots();
        for game in games {
            let own: Vec<_> =
                slots.iter().filter(|(_, id)| *id == game.id).map(|(slot, _)| slot.clone()).collect();
            // A slot that points nowhere does no harm.
            own.iter().for_each(|slot| _ = self.storage.remove(&Key::Slot(game.id.kind, slot.clone())));
            self.deleted.borrow_mut().push(Deleted::Game(game, own));
        }
        Ok(())
    }

    /// Deletes one of the [copies](Self::damaged_copies) of damaged records or settings.
    pub fn delete_copy(&self, name: &str) -> Result<(), StorageError> {
        let key = Key::Damaged(name.into());
        let Some(text) = self.storage.read(&key)? else { return Ok(()) };
        self.storage.remove(&key)?;
        self.deleted.borrow_mut().push(Deleted::Copy(key, text));
        Ok(())
    }

    /// How many things can be brought back.
    pub fn deleted(&self) -> usize {
        self.deleted.borrow().len()
    }

    /// Gives up what was deleted for good.
    pub fn forget_deleted(&self) {
        self.deleted.take();
    }

    /// Brings back all that was deleted since it was last forgotten. What storage refuses can be tried again.
    pub async fn undelete(&self) -> Result<(), StorageError> {
        // A backup may have brought some of them back already.
        let stored: BTreeSet<_> = self.read_all(None).await?.into_iter().map(|game| game.text).collect();
        let mut waiting = self.deleted.take();
        waiting.retain(|one| !matches!(one, Deleted::Game(game, _) if stored.contains(&game.text)));
        let games = waiting
            .iter()
            .filter_map(|one| if let Deleted::Game(game, _) = one { Some(game.clone()) } else { None });
        let mut added = match self.add(games.collect()).await {
            Ok(added) => added.into_iter(),
            Err(error) => {
                self.deleted.borrow_mut().append(&mut waiting);
                return Err(error);
            }
        };
        waiting.into_iter().try_for_each(|one| match one {
            Deleted::Copy(key, text) => self.storage.write(&key, &text),
            Deleted::Game(_, slots) => added.next().map_or(Ok(()), |game| {
                let mut free = slots.iter().filter(|slot| self.in_slot(game.id.kind, slot).is_none());
                free.try_for_each(|slot| self.point(slot, &game.id))
            }),
        })
    }
}

impl<S: Storage> Profile<S> {
    /// What can go when room is short: all but the latest games, those that hold a best or cannot be read, and the
    /// player's own game in progress of each size or mode. Old daily and linked games are among them.
    pub async fn older_games(&self, kind: Option<GameKind>) -> Result<Vec<GameId>, StorageError> {
        let (rows, _) = self.games.list(kind, usize::MAX).await?;
        let own: Vec<_> = self
            .games
            .slots()
            .into_iter()
            .filter(|(slot, id)| is_own(id.kind, slot))
            .map(|(_, id)| id)
            .collect();
        let readable = rows.into_iter().filter_map(|row| Some((row.summary.ok()?, row.id)));
        let stays = |(summary, id): &(Summary, GameId)| {
            self.games.is_on_board(id)
                || summary.standing.holds_best(&self.records())
                || !summary.standing.over && own.contains(id)
        };
        Ok(readable.skip(RECENT_GAMES).filter(|game| !stays(game)).map(|(_, id)| id).collect())
    }
}

/// Whether a slot is for the player's own games of some kind, and not for the one game of a link.
fn is_own(kind: GameKind, slot: &str) -> bool {
    fn of<G: Playable>(slot: &str) -> bool {
        Link::<G>::read(slot).is_ok_and(|link| !G::is_seeded(&link.request))
    }
    for_kind!(kind, of(slot))
}
