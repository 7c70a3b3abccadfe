//! Telling what a player has pasted or dropped.

use linkify::LinkFinder;
use tilefall_core::{
    blocks::Fumen,
    document::{Document, MAX_BYTES, REPLAY, SAVE},
    text,
};
use tilefall_play::query;

use crate::{Backup, GameKind, ghost_code, link::GHOST};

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
        let address = format!("https://example.org/{}", fragment.replace(is_prose, " "));
        let found = LinkFinder::new().links(&address).next().map_or(0, |link| link.end());
        // It takes a last dot for a full stop, though in a field that is a cell.
        let end = address.len() - address[found..].trim_start_matches('.').len();
        address[..end].trim_start_matches(|c| c != '#').into()
    }))
}

/// No link holds it. Chinese and Japanese follow a link with no space between.
fn is_prose(letter: char) -> bool {
    !letter.is_ascii() && letter != '×'
}

/// Such as `19:42`, which a chat puts under a message.
fn is_time_of_day(word: &str) -> bool {
    word.split_once(':')
        .is_some_and(|(hour, rest)| hour.parse::<u8>().is_ok() && rest.starts_with(char::is_numeric))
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
        // A ghost knows its own length, so a word too many does no harm.
        let is_in_ghost = place == 0
            && link.rsplit_once(GHOST).is_some_and(|(_, code)| code.chars().all(ghost_code::is_letter));
        let belongs = is_open || is_in_ghost || word.len() > 1 && word.contains(['=', '&']);
        let may_be_value =
            place == 0 && !is_time_of_day(word) && (word.starts_with(char::is_numeric) || word.contains('/'));
        let is_another_link = !is_open && word.contains("://");
        let limit = query::MAX_BYTES + if is_in_ghost { ghost_code::LONGEST } else { 0 };
        if link.len() > limit || is_another_link || !belongs && !may_be_value {
            break;
        } else if !belongs && (!is_alone || word.contains(is_prose)) {
            let word = text::quote(word);
            return Err(format!(
                "the link may go on with {word} on the next line; paste the link alone, on one line"
            ));
        }
        link += word;
        if word.contains(is_prose) {
            break;
        }
    }
    Ok(link)
}
