//! The page's address. `#2048` or `#blocks` is the player's own game, and `#2048?…` one that a link asks for.

use serde::{Deserialize, Serialize};
use tilefall_core::{AnySave, ReadError, blocks::Fumen, text};
use tilefall_play::{
    blocks, merge,
    settings::{Setting, Settings},
};

use crate::{
    GameKind, Link, Playable, SavedGames, Storage, StoredGame, autosave::usual_slot, playable::for_kind,
};

/// Where on the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Route {
    /// Which game.
    pub game: GameKind,
    /// That of a link, or empty for the player's own game.
    pub query: String,
}

impl Route {
    /// Reads a fragment. Its query is in one spelling for each link, and empty if it asks for the player's own kind of
    /// game. If something is wrong with it, the cause comes with the route to show in its place.
    pub fn read(fragment: &str, settings: &Settings) -> (Self, Option<String>) {
        // Some apps escape the whole fragment.
        let escapes = [("%3F", "?"), ("%3f", "?"), ("%3D", "="), ("%3d", "="), ("%26", "&")];
        let plain =
            escapes.into_iter().fold(fragment.trim_start_matches('#').to_owned(), |text, (escape, mark)| {
                text.replace(escape, mark)
            });
        let (name, query) = plain.split_once(['?', '&']).unwrap_or((&plain, ""));
        let Some(game) = GameKind::named(name).or(name.is_empty().then_some(GameKind::Merge)) else {
            return (
                Self::own(GameKind::Merge),
                Some(format!("there is no game called {}", text::quote(name))),
            );
        };
        fn spelled<G: Playable>(query: &str) -> Result<String, String> {
            Ok(Link::<G>::read_any(query)?.map(|link| link.to_string()).unwrap_or_default())
        }
        match for_kind!(game, spelled(query)) {
            Ok(query) => (Self { game, query }.or_own(settings), None),
            Err(cause) => (Self::own(game), Some(cause)),
        }
    }

    fn own(game: GameKind) -> Self {
        Self { game, query: String::new() }
    }

    fn or_own(self, settings: &Settings) -> Self {
        if self.query == Self::own(self.game).link(settings) { Self::own(self.game) } else { self }
    }

    /// The query of the link to open: its own, or that of the player's own kind of game.
    pub fn link(&self, settings: &Settings) -> String {
        match self.game {
            _ if !self.query.is_empty() => self.query.clone(),
            GameKind::Blocks => settings.get(Setting::BlocksGame).into(),
            GameKind::Merge => {
                let query = format!(
                    "size={}&four-chance={}",
                    settings.get(Setting::Size),
                    settings.get(Setting::FourChance)
                );
                merge::GameRequest::from_query(&query).unwrap_or_default().to_string()
            }
        }
    }

    /// The slot of its game.
    pub fn slot(&self, settings: &Settings) -> String {
        fn slot<G: Playable>(query: &str) -> String {
            Link::<G>::read(query).map(|link| link.request.to_string()).unwrap_or_default()
        }
        for_kind!(self.game, slot(&self.link(settings)))
    }

    /// Where a stored game is played on: under the link that it came from, or with the games of its kind. Settings
    /// never change for it, and a given position has a place of its own, so the player's own game stays as it is.
    pub fn of_game(game: &StoredGame, games: &SavedGames<impl Storage>, settings: &Settings) -> Self {
        let slot = || games.slots().into_iter().find(|(_, id)| *id == game.id).map(|(slot, _)| slot);
        let query = game
            .about
            .link
            .clone()
            .or_else(slot)
            .or_else(|| usual_slot(game.id.kind, &game.text))
            .unwrap_or_default();
        Self { game: game.id.kind, query }.or_own(settings)
    }

    /// To a race against a replay or save of either game. `None` if it has no ghost.
    pub fn of_race(text: &str) -> Result<Option<Self>, ReadError> {
        fn race<G: Playable>(save: &G::Save) -> Option<Route> {
            let link = Some(Link::<G>::challenge_of(save)).filter(|link| link.ghost.is_some())?;
            Some(Route { game: G::KIND, query: link.to_string() })
        }
        Ok(match text.parse()? {
            AnySave::Merge(save) => race::<merge::Session>(&save),
            AnySave::Blocks(save) => race::<blocks::Session>(&save),
            _ => None,
        })
    }

    /// To a board of 2048 in any form, with the player's odds.
    pub fn of_board(text: &str, settings: &Settings, seed: u64) -> Result<Self, String> {
        let mut request = merge::GameRequest::default();
        for (name, value) in
            [("four-chance", settings.get(Setting::FourChance)), ("board", text), ("seed", &seed.to_string())]
        {
            request.set(name, value)?;
        }
        Ok(Self { game: GameKind::Merge, query: request.to_string() })
    }

    /// To a page of a fumen, in Zen.
    pub fn of_fumen(text: &str, page: usize, seed: u64) -> Result<Self, String> {
        let mut request =
            blocks::GameRequest::of_position(Fumen::read(text, page).map_err(|error| error.to_string())?)?;
        request.set("seed", &seed.to_string())?;
        Ok(Self { game: GameKind::Blocks, query: request.to_string() })
    }
}
