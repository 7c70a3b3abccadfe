//! Bindings only: each item passes a call on to `tilefall-play`, in types that JavaScript can hold.
#![allow(missing_docs, reason = "the items that these wrap are documented")]

mod merge;
mod stored;

use std::fmt::Display;

use wasm_bindgen::prelude::*;

fn thrown(error: impl Display) -> JsError {
    JsError::new(&error.to_string())
}

/// The text of a file, however it was encoded.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> String {
    tilefall_core::text::decode(bytes)
}

/// The size past which a file need not even be read.
#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    tilefall_core::document::MAX_BYTES
}
