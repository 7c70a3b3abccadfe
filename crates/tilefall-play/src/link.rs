//! Links to games: finding one in a message, and reading the `name=value&…` part of its fragment.

use linkify::LinkFinder;
use percent_encoding::percent_decode_str;
use tilefall_core::{ValueError, text};

const MAX_BYTES: usize = 4096;
const STARTS: [&str; 4] = ["#2048?", "#2048%3f", "#blocks?", "#blocks%3f"];
pub(crate) const NO_SEED: &str = "it has a result to beat but no seed; it may have been cut short";

pub(crate) fn unknown(name: &str) -> String {
    format!("{} is not a known parameter", text::quote(name))
}

/// Reads the result to beat.
pub(crate) fn target(value: &str) -> Result<u64, ValueError> {
    text::whole("beat", value, 0, 1 << 53)
}

/// The fragment of the first link to a game in `message`, from the `#` on.
pub(crate) fn find(message: &str) -> Option<Result<String, String>> {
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
        if link.len() > MAX_BYTES || !is_open && !has_parameter && !may_be_value {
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

/// Gives `take` each decoded parameter of `query` that is one of `names`, in the order of those. Apps and sites add
/// their own to any link that passes through them, so others are ignored, unless they look like a slip.
pub(crate) fn read(
    query: &str,
    names: &[&str],
    take: &mut dyn FnMut(&str, &str) -> Result<(), String>,
) -> Result<(), String> {
    if query.len() > MAX_BYTES {
        return Err(ValueError::new("a link", "at most 4096 characters", query).to_string());
    }
    // A link at the end of a sentence often takes the punctuation with it. In a field, a dot is a cell.
    let ends_in_field = query.split('&').next_back().is_some_and(|last| last.starts_with("start="));
    let is_stray =
        |mark| [',', ')', '>', '!', '?', '"', '\''].contains(&mark) || mark == '.' && !ends_in_field;
    let mut parameters = Vec::new();
    for pair in text::trim(query).trim_end_matches(is_stray).split(['&', '?']).filter(|pair| !pair.is_empty())
    {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let name = percent_decode_str(name).decode_utf8_lossy().to_ascii_lowercase();
        let name = name.strip_prefix("amp;").unwrap_or(&name);
        let is_cut = |known: &str| !pair.contains('=') && known.starts_with(name);
        let is_mistyped = |known: &str| strsim::osa_distance(known, name) == 1;
        match names.iter().position(|&known| known == name) {
            Some(place) => parameters.push((place, value)),
            None if names.iter().any(|known| is_cut(known) || is_mistyped(known)) => {
                return Err(unknown(name));
            }
            None => {}
        }
    }
    parameters.sort_by_key(|&(place, _)| place);
    parameters
        .into_iter()
        .try_for_each(|(place, value)| take(names[place], &percent_decode_str(value).decode_utf8_lossy()))
}
