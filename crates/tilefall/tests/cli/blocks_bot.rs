use serde_json::{Value, json};

use crate::{assert_fails, json, stdout, tilefall};

/// A slot for a T-spin double.
const SLOT: &str = "v115@HhB8HeA8CeH8AeG8JeAgH";

fn blocks(words: &[&str]) -> Value {
    json(&tilefall(&[&["blocks"], words, &["--json"]].concat()).assert().success())
}

#[test]
fn a_hint_gives_the_place_and_the_fewest_keys() {
    let hint = blocks(&["hint", &format!("https://example.org/?{SLOT}"), "--queue", "t"]);
    let best = &hint["moves"][0];
    assert_eq!(best["location"], json!({ "type": "T", "orientation": "south", "x": 2, "y": 1 }));
    assert_eq!(
        (&best["spin"], &best["hold"], best["keys"].as_array().unwrap().len()),
        (&json!("full"), &json!(false), 6)
    );
    assert_eq!(hint["plan"].as_array().unwrap().len(), 1);

    let held = stdout(
        &tilefall(&["blocks", "hint", "-", "--queue", "Z", "--hold", "T"])
            .write_stdin(SLOT)
            .assert()
            .success(),
    );
    assert!(
        held.contains("|##[][][]##") && held.contains("1. T in columns 2–4, as a T-spin: hold, "),
        "{held}"
    );
}

#[test]
fn a_hint_refuses_what_it_cannot_answer() {
    for (words, cause) in [
        (&["hello", "--queue", "T"][..], "it is not a fumen"),
        (&[&SLOT[..12], "--queue", "T"], "cut short in page 1"),
        (&[SLOT], "give --queue"),
        (&[SLOT, "--queue", "TX"], "not \"X\""),
        (&[SLOT, "--queue", "T", "--page", "2"], "no such page"),
        (
            &[SLOT, "--queue", "T", "--weights", "Cargo.toml"],
            "Cargo.toml: it is not a file of Blocks weights",
        ),
    ] {
        assert_fails(&mut tilefall(&[&["blocks", "hint"], words].concat()), 1, cause);
    }
}

#[test]
fn a_simulation_repeats_and_its_replay_verifies_and_is_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt").to_string_lossy().into_owned();
    let words =
        ["simulate", "--pieces", "40", "--seed", "8", "--width", "4", "--mode", "ultra", "--replay", &file];
    let (first, second) = (blocks(&words), blocks(&words));
    assert!(first["pieces"] == 40 && first["topped_out"] == false && first["attack"].as_u64() > Some(10));
    assert_eq!((&first["score"], &first["style"]), (&second["score"], &json!("score")));
    assert_eq!(json(&tilefall(&["verify", &file, "--json"]).assert().success())["score"], first["score"]);

    let review = json(&tilefall(&["review", &file, "--json"]).assert().success());
    assert!(review["moves"].as_array().unwrap().len() == 40 && review["accuracy"].as_f64() > Some(80.0));
    let text = stdout(&tilefall(&["review", &file]).assert().success());
    assert!(
        text.contains("Judged by points") && text.contains(&format!("--from-piece {}", review["moments"][0])),
        "{text}"
    );
    assert_fails(
        &mut tilefall(&["blocks", "--load", &file, "--from-piece", "41"]),
        1,
        "there is no piece 41",
    );
    assert_eq!(blocks(&["simulate", "--pieces", "5", "--think-ms", "1"])["pieces"], 5);
}

#[test]
fn tuned_weights_play_and_are_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine").to_string_lossy().into_owned();
    let words = ["tune", &file, "--style", "clean", "--rounds", "1", "--depth", "1"];
    assert_eq!(blocks(&words)["rounds"], 1);
    assert_fails(&mut tilefall(&[&["blocks"], &words[..]].concat()), 1, "exists; remove it");
    blocks(&[&words[..], &["--from", &file]].concat());
    assert_eq!(blocks(&["simulate", "--weights", &file, "--pieces", "3"])["style"], "clean");
}
