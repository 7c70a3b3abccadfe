//! The `name=value&…` part of a link's fragment.

use percent_encoding::percent_decode_str;
use tilefall_core::{ValueError, text};

const MAX_BYTES: usize = 4096;
pub(crate) const NO_SEED: &str = "it has no seed; it may have been cut short";

pub(crate) fn unknown(name: &str) -> String {
    format!("{} is not a known parameter", text::quote(name))
}

/// Reads the result to beat.
pub(crate) fn target(value: &str) -> Result<u64, ValueError> {
    text::whole("beat", value, 0, 1 << 53)
}

/// Gives each decoded parameter of `query` to `take`.
pub(crate) fn read(
    query: &str,
    take: &mut dyn FnMut(&str, &str) -> Result<(), String>,
) -> Result<(), String> {
    if query.len() > MAX_BYTES {
        return Err(ValueError::new("a link", "at most 4096 characters", query).to_string());
    }
    // A link at the end of a sentence often takes the punctuation with it. In a field, a dot is a cell.
    let ends_in_field = query.split('&').next_back().is_some_and(|last| last.starts_with("start="));
    let is_stray = |mark| [',', ')', '>', '!', '?'].contains(&mark) || mark == '.' && !ends_in_field;
    for pair in text::trim(query).trim_end_matches(is_stray).split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let name = name.strip_prefix("amp;").unwrap_or(name);
        // Sites add these to any link that passes through them.
        if !name.starts_with("utm_") && !name.ends_with("clid") {
            take(&name.to_ascii_lowercase(), &percent_decode_str(value).decode_utf8_lossy())?;
        }
    }
    Ok(())
}
