//! Bindings only: each item passes a call on to `tilefall-play`, in types that JavaScript can hold.
#![allow(missing_docs, reason = "the items that these wrap are documented")]

mod blocks;
mod blocks_facts;
mod merge;
mod stored;

use std::fmt::Display;

use tilefall_core::document::{Document, MAX_BYTES, REPLAY, SAVE};
use tilefall_play::Brought;
use wasm_bindgen::prelude::*;

/// A third of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn thrown(error: impl Display) -> JsError {
    JsError::new(&error.to_string())
}

/// `fumen`, `original`, the name of the game that a replay or save is of, or a link's fragment.
#[wasm_bindgen(js_name = kindOf)]
pub fn kind_of(text: &str) -> Result<String, JsError> {
    Ok(match Brought::of(text).map_err(thrown)? {
        Brought::Fumen => "fumen",
        Brought::Original => "original",
        Brought::Game(name) => name,
        Brought::Link(fragment) => return Ok(fragment),
    }
    .into())
}

/// When a stored game was last played, in seconds since 1970, without playing it through. One that is plainly
/// damaged counts as the latest, so that it is seen.
#[wasm_bindgen(js_name = playedOf)]
pub fn played_of(text: &str) -> f64 {
    let field = Document::read(text, &[REPLAY, SAVE]).and_then(|document| document.optional("played"));
    field.and_then(|field| field.map_or(Ok(0), |field| field.whole(u64::MAX))).unwrap_or(u64::MAX) as f64
}

/// The size past which a file need not even be read.
#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    MAX_BYTES
}
