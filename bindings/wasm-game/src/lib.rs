//! Conversions only: each item passes a call on to `tilefall-app` or `tilefall-play`. Values cross by serde, with
//! generated declarations; only a frame's scene is a flat array.
#![allow(missing_docs, reason = "the items that these wrap are documented")]

mod autosave;
#[cfg(feature = "blocks")]
mod blocks;
mod convert;
mod language;
#[cfg(feature = "merge")]
mod merge;
mod options;
#[cfg(feature = "page")]
mod page;
mod profile;
mod storage;

use wasm_bindgen::prelude::*;

/// A third of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
