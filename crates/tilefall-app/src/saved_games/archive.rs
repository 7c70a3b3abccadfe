//! Moving past games to the archive, and back.
//!
//! An archived game never changes: its id names its very text, and to be played on it is copied out under a new one.
//! It is put in before it is removed, so a crash or another tab can at worst leave it in both places.

use super::{Draft, SavedGames};
use crate::{
    Archived, GameId, GameKind, Key, Listing, Storage, StorageError, StoredGame,
    stored_game::{CRC_32, played_of},
};

/// This many of the latest games of each kind stay at hand, as another tab may have one on its board.
const LATEST_AT_HAND: usize = 2;
/// So do this many that a slot points to.
const SLOTS_AT_HAND: usize = 12;
/// Games that go to the archive in one step.
const BATCH: usize = 200;

/// The id that `game` has once it is archived.
pub(super) fn archived_id(game: &StoredGame) -> GameId {
    GameId {
        kind: game.id.kind,
        name: format!("{}.{:08x}", game.id.name, CRC_32.checksum(game.text.as_bytes())),
    }
}

fn for_archive(game: &StoredGame) -> Archived {
    let id = archived_id(game);
    Archived {
        listing: Listing { id: id.clone(), played: played_of(&game.text), summary: None },
        game: StoredGame { id, ..game.clone() },
    }
}

impl<S: Storage> SavedGames<S> {
    /// Moves past games to the archive, and all that it can if storage `is_failing`. Unless the front end
    /// [recalls](Self::recall_slot) games, those that a slot points to stay.
    pub async fn tidy(&self, recalls: bool, is_failing: bool) {
        if self.is_tidying.replace(true) {
            return;
        }
        for kind in GameKind::ALL {
            let (slots, mut slotted) = (self.slots(), 0);
            let mut past = Vec::new();
            for (rank, (_, id)) in self.at_hand(Some(kind)).into_iter().enumerate() {
                let has_slot = slots.iter().any(|(_, other)| *other == id);
                slotted += usize::from(has_slot);
                let is_recent = rank < LATEST_AT_HAND || has_slot && slotted <= SLOTS_AT_HAND;
                let stays = self.is_on_board(&id) || has_slot && !recalls || is_recent && !is_failing;
                past.extend((!stays).then_some(id));
            }
            for ids in past.chunks(BATCH) {
                // What could not be moved stays where it is, until the next time.
                let _ = self.move_to_archive(ids).await;
            }
        }
        self.is_tidying.set(false);
    }

    async fn move_to_archive(&self, ids: &[GameId]) -> Result<(), StorageError> {
        let games: Vec<_> = ids.iter().filter_map(|id| self.get(id).ok()?).collect();
        if !self.storage.archive(&games.iter().map(for_archive).collect::<Vec<_>>()).await? {
            return Ok(());
        }
        let slots = self.slots();
        for game in games.iter().filter(|game| !self.is_on_board(&game.id)) {
            let held = self.unstored.borrow().iter().position(|(draft, _)| draft.game == *game);
            let seen =
                held.map_or(Some(game.text.clone()), |index| self.unstored.borrow_mut().remove(index).0.seen);
            if seen.map_or(Ok(false), |seen| self.remove(&game.id, &seen))? {
                for (slot, _) in slots.iter().filter(|(_, id)| *id == game.id) {
                    self.point(slot, &archived_id(game))?;
                }
            }
        }
        Ok(())
    }

    /// A game, wherever it is.
    pub async fn read(&self, id: &GameId) -> Result<Option<StoredGame>, StorageError> {
        match self.get(id) {
            Ok(Some(game)) => Ok(Some(game)),
            at_hand => Ok(self.storage.read_archived(std::slice::from_ref(id)).await?.pop().or(at_hand?)),
        }
    }

    /// Every game, the latest first among those at hand and then among those archived.
    pub(crate) async fn read_all(&self, kind: Option<GameKind>) -> Result<Vec<StoredGame>, StorageError> {
        // Those at hand come first, so that one which is archived meanwhile is met twice and not missed.
        let at_hand = self.at_hand(kind).into_iter().filter_map(|(_, id)| self.get(&id).transpose());
        let mut games = at_hand.collect::<Result<Vec<_>, _>>()?;
        let twins: Vec<_> = games.iter().map(archived_id).collect();
        let listed = self.storage.list_archived(kind, None).await?.into_iter().map(|listing| listing.id);
        games.extend(
            self.storage.read_archived(&listed.filter(|id| !twins.contains(id)).collect::<Vec<_>>()).await?,
        );
        Ok(games)
    }

    /// Brings a game to hand if it is archived, so that it can be played on.
    pub async fn recall(&self, game: StoredGame) -> StoredGame {
        if let Ok(Some(latest)) = self.get(&game.id) {
            return latest;
        }
        let archived = game.id.clone();
        let mut draft = Draft::new(StoredGame { id: self.fresh_id(archived.kind), ..game }, None);
        let slots = self.slots().into_iter().filter(|(_, id)| *id == archived);
        let copied = self
            .write(&mut draft, true)
            .and_then(|()| slots.into_iter().try_for_each(|(slot, _)| self.point(&slot, &draft.game.id)));
        if copied.is_ok() {
            self.note_on_board(&draft.game.id);
            // At worst it is listed twice.
            let _ = self.storage.remove_archived(&[archived]).await;
        }
        draft.game
    }

    /// Gives a game another text, wherever it is. A board that shows it has to catch up.
    pub(crate) async fn update(&self, game: StoredGame, text: String) -> StoredGame {
        let on_board = self.on_board.borrow().clone();
        let (seen, at_hand) = (game.text.clone(), self.recall(game).await);
        self.on_board.replace(on_board);
        self.amend(StoredGame { text: seen, ..at_hand }, text)
    }

    /// Whether a slot points to a game that is not at hand.
    pub fn is_away(&self, kind: GameKind, slot: &str) -> bool {
        self.in_slot(kind, slot).is_some_and(|id| self.get(&id) == Ok(None))
    }

    /// Brings the game of a slot to hand, if it is archived.
    pub async fn recall_slot(&self, kind: GameKind, slot: &str) {
        let Some(id) = self.in_slot(kind, slot) else { return };
        if let Ok(Some(game)) = self.read(&id).await {
            self.recall(game).await;
        }
    }

    /// Stores games from elsewhere as past games, and gives them as they are stored.
    pub(crate) async fn add(&self, games: Vec<StoredGame>) -> Result<Vec<StoredGame>, StorageError> {
        let fresh = games.into_iter().map(|game| StoredGame { id: self.fresh_id(game.id.kind), ..game });
        let games: Vec<_> = fresh.collect();
        let archived: Vec<_> = games.iter().map(for_archive).collect();
        if self.storage.archive(&archived).await? {
            return Ok(archived.into_iter().map(|archived| archived.game).collect());
        }
        let write = |game| {
            let mut draft = Draft::new(game, None);
            self.write(&mut draft, true).map(|()| draft.game)
        };
        games.into_iter().map(write).collect()
    }

    /// The names and texts of the copies of damaged records and settings.
    pub fn damaged_copies(&self) -> Vec<(String, String)> {
        let copy = |key: Key| match &key {
            Key::Damaged(name) => Some((name.clone(), self.storage.read(&key).ok()??)),
            _ => None,
        };
        self.storage.entries().into_iter().filter_map(|entry| copy(entry.key)).collect()
    }
}
