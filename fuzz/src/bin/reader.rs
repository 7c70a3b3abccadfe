//! The one target. `TILEFALL_READER` names the reader, so that all share one build.
#![cfg_attr(feature = "link", no_main)]

use std::sync::LazyLock;

use tilefall_fuzz::{READERS, Reader};

static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let name = std::env::var("TILEFALL_READER").unwrap_or_default();
    READERS.iter().find(|reader| reader.name == name).expect("TILEFALL_READER should name a reader")
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| (READER.read)(bytes));

#[cfg(not(feature = "link"))]
fn main() {
    eprintln!("Run it with `cargo xtask fuzz`.");
}
