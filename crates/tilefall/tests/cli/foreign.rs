//! Other programs' files.

use crate::{assert_fails, json, stdout, tilefall};

const MATCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tilefall-formats/tests/replays/match.ttrm");
const WON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tilefall-core/tests/golden/2048/replay-1-won.txt");
const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fuzz/inputs/screenshot/small.png");

#[test]
fn a_match_lists_its_games_and_the_flags_pick_one() {
    assert_fails(
        &mut tilefall(&["verify", MATCH]),
        1,
        "round 2: player 1 is first, player 2 is <b>second</b> (won)",
    );
    assert_fails(&mut tilefall(&["review", MATCH, "--round", "3"]), 1, "has no game with --round 3");
    assert_fails(&mut tilefall(&["verify", WON, "--player", "2"]), 1, "holds one game");
    let picked =
        |command| tilefall(&[command, MATCH, "--round", "1", "--player", "1", "--json"]).assert().success();
    let (verified, review) = (json(&picked("verify")), json(&picked("review")));
    assert_eq!([&verified["pieces"], &verified["lines"]], [30, 14]);
    assert_eq!(
        [&verified["result"], &verified["origin"]["program"], &review["style"]],
        ["won", "TETR.IO", "versus"]
    );
    assert!(review["moves"].as_array().unwrap().len() == 30 && review["pace"]["usual"].as_u64() > Some(100));
}

#[test]
fn an_import_adds_the_games_that_are_picked_once() {
    let home = tempfile::tempdir().unwrap();
    let added = |flags: &[&str]| {
        let mut command = tilefall(&[&["import", MATCH, "--json"], flags].concat());
        json(&command.env("TILEFALL_HOME", home.path()).assert().success())["added"].clone()
    };
    assert_eq!(
        [added(&["--round", "2", "--player", "1"]), added(&["--player", "1"]), added(&[]), added(&[])],
        [1, 1, 2, 0]
    );
}

#[test]
fn a_game_goes_to_2048verse_and_back_and_gives_its_last_board() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.vrs");
    let file = path.to_str().unwrap();
    tilefall(&["2048", "verse", WON, "--to", file]).assert().success();
    let pasted = stdout(&tilefall(&["2048", "verse", WON]).assert().success());
    let own = json(&tilefall(&["verify", WON, "--json"]).assert());
    for again in [
        tilefall(&["verify", file, "--json"]).assert(),
        tilefall(&["verify", "-", "--json"]).write_stdin(pasted).assert(),
    ] {
        assert!(["board", "score", "moves"].iter().all(|&name| json(&again)[name] == own[name]));
    }
    assert_eq!(json(&tilefall(&["2048", "show", file, "--json"]).assert())["board"], own["board"]);
}

#[test]
fn a_screenshot_gives_a_board_and_neither_it_nor_a_link_is_a_game() {
    let shown = json(&tilefall(&["2048", "show", PICTURE, "--json"]).assert().success());
    assert_eq!(shown, serde_json::json!({ "board": [[2, 0, 4], [0, 8, 0], [16, 2, 32]], "unsure": [] }));
    assert_fails(&mut tilefall(&["review", PICTURE]), 1, "tilefall 2048 hint");
    assert_fails(&mut tilefall(&["review", "https://jstris.jezevec10.com/replay/1"]), 1, "copy the code");
}

#[test]
fn a_picture_of_another_format_is_told_as_that() {
    for start in [&b"BM"[..], b"GIF89a", b"II*\0", b"\0\0\0 ftypavif"] {
        for length in [99, 99_999] {
            let file = [start, &vec![0xfe; length]].concat();
            assert_fails(
                tilefall(&["2048", "show", "-"]).write_stdin(file),
                1,
                "not a PNG, JPEG or WebP picture",
            );
        }
    }
}
