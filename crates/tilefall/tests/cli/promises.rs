//! What scripts and stored folders rely on. Add to the golden files; never change or remove what is there.

use std::{collections::BTreeSet, fs, path::Path};

use serde_json::Value;

use crate::{json, stdout, tilefall};

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden");

/// Adds `path type` for each value within. All items of a list share a path.
fn add_fields(value: &Value, path: &str, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(object) => {
            return object
                .iter()
                .for_each(|(name, value)| add_fields(value, &format!("{path}.{name}"), fields));
        }
        Value::Array(items) if !items.is_empty() => {
            return items.iter().for_each(|item| add_fields(item, &format!("{path}[]"), fields));
        }
        Value::Array(_) => "list",
        Value::Null => "null",
        Value::Bool(_) => "bool",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    fields.insert(format!("{path} {kind}"));
}

/// In the file, a command is followed by its fields, indented. Commands run in order, in one folder.
#[test]
fn each_command_gives_the_json_fields_that_it_has_promised() {
    let (home, promised) = (tempfile::tempdir().unwrap(), include_str!("../golden/json-fields.txt"));
    let mut fields = BTreeSet::new();
    for line in promised.lines() {
        if let Some(field) = line.strip_prefix("  ") {
            assert!(fields.contains(field), "{field} is not among {fields:#?}");
            continue;
        }
        let mut command = tilefall(&line.split(' ').chain(["--json"]).collect::<Vec<_>>());
        fields.clear();
        add_fields(
            &json(&command.env("TILEFALL_HOME", home.path()).current_dir(&home).assert()),
            "",
            &mut fields,
        );
    }
}

#[test]
fn each_flag_that_was_promised_is_there() {
    for line in include_str!("../golden/flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let help =
            stdout(&tilefall(&command.split(' ').chain(["--help"]).collect::<Vec<_>>()).assert().success());
        let listed = help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
        let listed: BTreeSet<_> = listed.collect();
        assert!(flags.split_whitespace().all(|flag| listed.contains(flag)), "{command} has only {listed:?}");
    }
}

#[test]
fn a_folder_of_version_1_opens_whole() {
    let (home, golden) = (tempfile::tempdir().unwrap(), Path::new(GOLDEN).join("home-1"));
    fs::create_dir(home.path().join("games")).unwrap();
    let games = fs::read_dir(golden.join("games"))
        .unwrap()
        .map(|file| Path::new("games").join(file.unwrap().file_name()));
    for file in games.chain(["records.txt".into(), "settings.txt".into()]) {
        fs::copy(golden.join(&file), home.path().join(&file)).unwrap();
        if file.starts_with("games") {
            tilefall(&["verify"]).arg(golden.join(file)).assert().success();
        }
    }
    let run = |args: &[&str], input: &str| {
        stdout(
            &tilefall(args)
                .env("TILEFALL_HOME", home.path())
                .write_stdin(input)
                .assert()
                .success()
                .stderr(""),
        )
    };
    assert!(
        run(&["2048", "--plain", "--size", "5"], "redo")
            .ends_with("2  .  2  4  .\n.  .  .  .  .\n.  .  .  .  .\n.  .  .  .  .\n")
    );
    assert!(run(&["2048", "--plain", "--size", "4"], "").ends_with("4  8  .  2\nScore 16.\n"));
    assert_eq!(run(&["settings", "das"], ""), "das 120\n");
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 3);
    assert_eq!(
        fs::read(home.path().join("records.txt")).unwrap(),
        fs::read(golden.join("records.txt")).unwrap()
    );
}
