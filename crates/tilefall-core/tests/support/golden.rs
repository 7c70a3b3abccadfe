//! Files that releases wrote. They are never regenerated; the browser tests read the same ones in wasm.

use std::{fs, path::Path};

use serde_json::Value;

/// Checks what `open` makes of each golden file of `game` against `expected.json`.
pub fn check(game: &str, open: impl Fn(&str) -> Value) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(game);
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let expected: Value = serde_json::from_str(&read("expected.json")).unwrap();
    let expected = expected.as_object().unwrap();
    assert_eq!(
        expected.len() + 1,
        fs::read_dir(&folder).unwrap().count(),
        "a golden file has no expected result"
    );
    for (name, expected) in expected {
        assert_eq!(&open(&read(name)), expected, "{name}");
    }
}
