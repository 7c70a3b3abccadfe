//! Files that releases wrote. They are never regenerated; the browser tests read the same ones in wasm.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tilefall_core::merge::Save;

#[test]
fn golden_files_open_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden/2048");
    let expected: Value =
        serde_json::from_str(&fs::read_to_string(folder.join("expected.json")).unwrap()).unwrap();
    let expected = expected.as_object().unwrap();
    assert_eq!(
        expected.len() + 1,
        fs::read_dir(&folder).unwrap().count(),
        "a golden file has no expected result"
    );
    for (name, expected) in expected {
        let Save { game, notes, .. } = fs::read_to_string(folder.join(name)).unwrap().parse().unwrap();
        let actual = json!({
            "board": game.board().to_rows(),
            "score": game.score(),
            "moves": game.moves(),
            "won": game.is_won(),
            "over": game.is_over(),
            "undone": game.history().len() - game.moves(),
            "assisted": notes.help.any(),
        });
        assert_eq!(&actual, expected, "{name}");
    }
}
