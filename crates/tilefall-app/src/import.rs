//! What a player has pasted or dropped: telling what it is, and adding games from it.

use std::collections::{BTreeMap, BTreeSet};

use linkify::LinkFinder;
use tilefall_core::{
    AnySave,
    blocks::Fumen,
    document::{Document, MAX_BYTES, REPLAY, SAVE},
    text,
};
use tilefall_play::query;

use crate::{
    About, Backup, GameId, GameKind, SavedGames, Storage, StorageError, StoredGame, ghost_code, link::GHOST,
};

const STARTS: [&str; 4] = ["#2048?", "#2048%3f", "#blocks?", "#blocks%3f"];

/// What a text is meant as.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum ImportKind {
    /// A link to a game; this is its fragment, from the `#` on.
    Link(String),
    /// Positions of Blocks, on this many pages.
    Fumen(usize),
    /// A save of the original 2048.
    Original,
    /// A replay or save of this game.
    Game(GameKind),
    /// All of a player's games.
    Backup,
    /// Nothing of ours. It may be another program's replay.
    Other,
}

impl ImportKind {
    /// Looks at `input`, which may have other words around what counts.
    pub fn of(input: &str) -> Result<Self, String> {
        if Backup::is_in(input) {
            return Ok(Self::Backup);
        }
        if input.len() > MAX_BYTES {
            return Ok(Self::Other);
        }
        // A link or a fumen beside a record is only part of the message that it came in.
        if Document::is_in(input) {
            let game = Document::read(input, &[REPLAY, SAVE])
                .and_then(|document| document.game())
                .map_err(|error| error.to_string())?;
            return Ok(Self::Game(GameKind::named(game.name).unwrap_or(GameKind::Merge)));
        }
        if let Some(link) = find_link(input) {
            return link.map(Self::Link);
        }
        if Fumen::is_in(input) {
            return Fumen::pages(input).map(Self::Fumen).map_err(|error| error.to_string());
        }
        // In a copy of the browser's storage, its quotes are escaped.
        if input.contains(r#""cells""#) || input.contains(r#""cells\""#) {
            return Ok(Self::Original);
        }
        Ok(Self::Other)
    }
}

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
        let StoredGame { id, text, about } = self.as_stored(save);
        let id = GameId { name, ..id };
        let stored = self.get(&id).unwrap_or_default().filter(|stored| stored.text == text);
        stored.unwrap_or_else(|| self.replace(StoredGame { id, text, about }))
    }

    /// A game from elsewhere, with an id under which nothing is stored yet.
    pub fn as_stored(&self, save: &AnySave) -> StoredGame {
        let kind = if matches!(save, AnySave::Merge(_)) { GameKind::Merge } else { GameKind::Blocks };
        StoredGame { id: self.fresh_id(kind), text: save.to_string(), about: About::default() }
    }
}

/// The fragment of the first link to a game in `message`, from the `#` on.
fn find_link(message: &str) -> Option<Result<String, String>> {
    let lower = message.to_ascii_lowercase();
    let at = lower.match_indices('#').map(|(at, _)| at).find(|&at| {
        let start: String =
            lower[at..].chars().take(32).filter(|&c| !text::is_blank(c) && c != '>').collect();
        STARTS.iter().any(|known| start.starts_with(known))
    })?;
    Some(unwrapped(&message[at..]).map(|fragment| {
        // The finder knows where a link ends, but needs a whole address to see one.
        let address = format!("https://example.org/{}", fragment.replace(['”', '’', '»'], " "));
        let found = LinkFinder::new().links(&address).next().map_or(0, |link| link.end());
        // It takes a last dot for a full stop, though in a field that is a cell.
        let end = address.len() - address[found..].trim_start_matches('.').len();
        address[..end].trim_start_matches(|c| c != '#').into()
    }))
}

/// The first word of `message`, with the rest of it if mail or a chat has broken it in parts.
fn unwrapped(message: &str) -> Result<String, String> {
    let mut link = String::new();
    let lines =
        text::lines(message).map(|line| text::words(line).filter(|word| !word.trim_matches('>').is_empty()));
    for (place, word, is_alone) in lines.flat_map(|words| {
        let is_alone = words.clone().nth(1).is_none();
        words.enumerate().map(move |(place, word)| (place, word, is_alone))
    }) {
        let is_open = place == 0 && (!link.contains(['=', '%']) || link.ends_with(['=', '&', '%']));
        let has_parameter = word.len() > 1 && word.contains(['=', '&']) && !word.contains("://");
        let may_be_value =
            place == 0 && !word.contains("://") && (word.starts_with(char::is_numeric) || word.contains('/'));
        // A ghost knows its own length, so a word too many does no harm.
        let is_in_ghost =
            link.rsplit_once(GHOST).is_some_and(|(_, code)| code.chars().all(ghost_code::is_letter));
        if is_in_ghost
            && place == 0
            && !word.contains("://")
            && link.len() <= query::MAX_BYTES + ghost_code::LONGEST
        {
            link += word;
            continue;
        }
        if link.len() > query::MAX_BYTES || !is_open && !has_parameter && !may_be_value {
            break;
        } else if !is_open && !has_parameter && !is_alone {
            let word = text::quote(word);
            return Err(format!(
                "the link may go on with {word} on the next line; paste the link alone, on one line"
            ));
        }
        link += word;
    }
    Ok(link)
}
