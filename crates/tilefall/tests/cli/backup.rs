use std::{fs, path::Path};

use assert_cmd::Command;
use serde_json::json;
use tempfile::tempdir;

use crate::{assert_fails, json, stdout, tilefall};

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn at(home: &Path, words: &[&str]) -> Command {
    let mut command = tilefall(words);
    command.env("TILEFALL_HOME", home).current_dir(CRATES);
    command
}

#[test]
fn a_backup_moves_games_bests_and_settings_and_a_second_restore_adds_nothing() {
    let (old, new) = (tempdir().unwrap(), tempdir().unwrap());
    let (old, new, file) = (old.path(), new.path(), old.path().join("backup.json"));
    let restored =
        at(old, &["restore", "tilefall-app/tests/golden/backup-1.json", "--json"]).assert().success();
    assert_eq!(json(&restored), json!({ "games": 4, "added": 4 }));
    assert_eq!(json(&at(old, &["backup", "--json"]).arg(&file).assert().success()), json!({ "games": 4 }));
    for added in [4, 0] {
        assert_eq!(json(&at(new, &["restore", "--json"]).arg(&file).assert().success())["added"], added);
    }
    for name in ["records.txt", "settings.txt"] {
        assert_eq!(fs::read_to_string(new.join(name)).unwrap(), fs::read_to_string(old.join(name)).unwrap());
    }
    let resumed =
        |home| stdout(&at(home, &["2048", "--plain", "--size", "4"]).write_stdin("undo").assert().success());
    assert!(resumed(new).contains("Undid"));
}

#[test]
fn a_damaged_backup_changes_nothing() {
    let home = tempdir().unwrap();
    let text = include_str!("../../../tilefall-app/tests/golden/backup-1.json");
    assert_fails(
        at(home.path(), &["restore", "-"]).write_stdin(&text[..text.len() - 9]),
        1,
        "it is cut short",
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn import_adds_each_game_once_and_none_if_one_is_bad() {
    let home = tempdir().unwrap();
    let games = [
        "tilefall-core/tests/golden/2048/replay-1-won.txt",
        "tilefall-core/tests/golden/blocks/replay-1-sprint.txt",
    ];
    assert_fails(at(home.path(), &["import"]).args(games).arg("tilefall/Cargo.toml"), 1, "Cargo.toml");
    for added in [2, 0] {
        assert_eq!(
            json(&at(home.path(), &["import", "--json"]).args(games).assert().success()),
            json!({ "added": added })
        );
    }
}

#[test]
fn a_backup_replaces_a_file_unless_something_would_be_lost() {
    let home = tempdir().unwrap();
    let (home, file) = (home.path(), home.path().join("same.json"));
    let full = include_str!("../../../tilefall-app/tests/golden/backup-1.json");
    for (old, cause) in [("milk", "is not a backup"), (full, "tilefall restore"), (&full[..99], "--force")] {
        fs::write(&file, old).unwrap();
        assert_fails(at(home, &["backup"]).arg(&file), 1, cause);
        assert_eq!(fs::read_to_string(&file).unwrap(), old);
        at(home, &["backup", "--force"]).arg(&file).assert().success();
        at(home, &["backup"]).arg(&file).assert().success();
    }
    at(home, &["restore", "-"]).write_stdin(full).assert().success();
    for old in ["", full] {
        fs::write(&file, old).unwrap();
        at(home, &["backup"]).arg(&file).assert().success();
    }
}

#[test]
fn the_right_file_for_another_command_is_pointed_there() {
    let home = tempdir().unwrap();
    let original = r#"{"grid":{"size":2,"cells":[[null,null],[null,{"value":2}]]},"score":0}"#;
    let link = "https://example.org/#2048?seed=7";
    for (words, input, pointer) in [
        (&["import", "tilefall-app/tests/golden/backup-1.json"][..], "", "tilefall restore"),
        (&["import", "-"], original, "tilefall 2048 --board"),
        (&["2048", "--load", "-"], original, "tilefall 2048 --board"),
        (
            &["2048", "--load", "tilefall-core/tests/golden/blocks/replay-1-sprint.txt"],
            "",
            "tilefall blocks --load",
        ),
        (&["import", link], "", "open it in a browser"),
        (&["review", "-"], link, "open it in a browser"),
    ] {
        assert_fails(at(home.path(), words).write_stdin(input), 1, pointer);
    }
}
