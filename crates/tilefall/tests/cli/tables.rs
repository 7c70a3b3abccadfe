//! Solved boards, and the max player without its tables.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::{assert_fails, json, stdout, tilefall};

const SMALL: &str = "2,0/8,4";

fn at(home: &TempDir, line: &str) -> Command {
    let mut command = tilefall(&line.split(' ').collect::<Vec<_>>());
    command.env("TILEFALL_HOME", home.path()).current_dir(home.path());
    command
}

#[test]
fn once_a_size_is_solved_its_hints_and_reviews_are_perfect_and_say_so() {
    let home = tempfile::tempdir().unwrap();
    let run = |line: &str| at(&home, line).assert().success();
    let play = "2048 simulate --player exact --size 2x2 --games 1 --replays .";
    assert_eq!(json(&run(&format!("2048 hint {SMALL} --json")))["player"], "quick");
    assert_fails(&mut at(&home, play), 1, "run `tilefall 2048 exact --size 2x2`");

    let solved = json(&run("2048 exact --size 2x2 --json"));
    assert_eq!(["states", "afterstates", "terminal"].map(|count| solved[count].clone()), [110, 67, 36]);
    assert!(stdout(&run("2048 exact --size 2x2")).contains("66.9641"));

    let hint = json(&run(&format!("2048 hint {SMALL} --json")));
    assert!(hint["player"] == "exact" && hint["reason"].as_str().unwrap().starts_with("Perfect play: "));
    assert_eq!(json(&run(&format!("2048 hint {SMALL} --json --player quick")))["player"], "quick");
    run(play);
    let review = json(&run("review 2048-0.txt --json"));
    assert!(review["player"] == "exact" && review["accuracy"] == 100.0, "{review}");
    assert!(review["story"].as_str().unwrap().contains("The figures are exact"));
    let played = at(&home, &format!("2048 --plain --board {SMALL}")).write_stdin("hint").assert().success();
    assert!(stdout(&played).contains("Perfect play: "));
}

#[test]
fn a_damaged_table_is_named_passed_over_and_made_anew() {
    let home = tempfile::tempdir().unwrap();
    let solve = || at(&home, "2048 exact --size 2x2").assert().success();
    solve();
    let file = home.path().join("tables/2x2.table");
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();

    let hint = at(&home, &format!("2048 hint {SMALL} --json")).assert().success();
    let warning = String::from_utf8_lossy(&hint.get_output().stderr).into_owned();
    assert!(warning.contains("2x2.table is damaged; run `tilefall 2048 exact --size 2x2`"), "{warning}");
    assert_eq!(json(&hint)["player"], "quick");
    assert_fails(&mut at(&home, "2048 simulate --player exact --size 2x2"), 1, "2x2.table is damaged");
    solve();
    assert!(fs::read(&file).unwrap() == whole);
}

#[test]
fn what_cannot_be_done_is_refused_with_the_way_out() {
    let home = tempfile::tempdir().unwrap();
    for (line, message) in [
        ("2048 simulate --player max", "run `tilefall 2048 tables`"),
        ("2048 hint 1001210034216532 --player max", "run `tilefall 2048 tables`"),
        ("2048 tables --check", "GB of disk"),
        ("2048 tables --check", "five-large.table is missing"),
        ("2048 hint 2,0/0,2 --player exact", "run `tilefall 2048 exact --size 2x2`"),
        ("2048 simulate --player max --size 3", "the max player needs 4x4"),
        ("2048 simulate --player max --four-chance 0.5", "usual odds"),
        ("2048 exact --size 4x4", "the sizes are 2x2, 2x3, 2x4 and 3x3"),
        ("2048 simulate --player exact", "the sizes are 2x2, 2x3, 2x4 and 3x3"),
    ] {
        assert_fails(&mut at(&home, line), 1, message);
    }
    assert!(!home.path().join("tables").exists());
}
