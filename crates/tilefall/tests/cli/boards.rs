use serde_json::json;

use crate::{assert_fails, json, stdout, tilefall};

#[test]
fn a_board_comes_from_text_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my board.txt");
    std::fs::write(&file, "\u{feff}. 2\r\n4 131072\r\n").unwrap();
    for source in ["- 2 / 4 131072", "0、2 / 4、131072", file.to_str().unwrap(), "-"] {
        let run =
            tilefall(&["2048", "show", source, "--json"]).write_stdin("0 2\n4 131072").assert().success();
        assert_eq!(json(&run), json!({ "board": [[0, 2], [4, 131072]] }));
    }
}

#[test]
fn slide_reports_the_move_and_its_output_can_be_piped_on() {
    let slide = |direction| {
        json(&tilefall(&["2048", "slide", "2 2 4 / 8 0 0", direction, "--json"]).assert().success())
    };
    assert_eq!(slide("LEFT"), json!({ "board": [[4, 4, 0], [8, 0, 0]], "gained": 4, "moved": true }));
    assert_eq!(slide("u"), json!({ "board": [[2, 2, 4], [8, 0, 0]], "gained": 0, "moved": false }));

    let first =
        tilefall(&["2048", "slide", "4 4 8 / 0 0 2", "left", "--size", "2x3"]).assert().stderr("Gained 8.\n");
    tilefall(&["2048", "slide", "-", "right"])
        .write_stdin(stdout(&first))
        .assert()
        .stdout(" .   .  16\n .   .   2\n");
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    assert_fails(&mut tilefall(&["2048", "show", "2 0 / 0 36"]), 1, "\"36\" at row 2, column 2");
    assert_fails(&mut tilefall(&["2048", "show", "missing\u{1b}.txt"]), 1, "cannot read missing\u{fffd}.txt");
    assert_fails(&mut tilefall(&["2048", "slide", "2 0 / 0 0", "north"]), 2, "left, up, right, down");
    assert_fails(&mut tilefall(&["2048", "show"]), 2, "<BOARD>");
}

#[test]
fn hint_gives_a_value_for_each_direction() {
    let hint = |board, depth| {
        json(
            &tilefall(&["2048", "hint", board, "--player", "quick", "--depth", depth, "--json"])
                .assert()
                .success(),
        )
    };
    let advice = hint("2 _ _ 2 / 4 2 _ _ / 8 16 4 2 / 64 32 8 4", "3");
    assert_eq!((&advice["best"], &advice["leaves"]), (&"down".into(), &66_350.into()));
    assert!((advice["values"]["up"].as_f64().unwrap() - 5.1018).abs() < 5e-5);
    assert!(hint("2 4 / 0 0", "1")["values"]["left"].is_null() && hint("2 4 / 4 2", "2")["best"].is_null());
    assert_fails(
        &mut tilefall(&["2048", "hint", "2 0 0 0 / 0 0 0 0 / 0 0 0 0", "--depth", "8"]),
        1,
        "the limit here is 5",
    );
}

#[test]
fn it_says_how_it_read_a_board() {
    let run = tilefall(&["2048", "show", "[1, 0, 0, 1, 3, 11]", "--size", "2x3"]).assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("read as exponents"));
    run.stdout("   2     .     .\n   2     8  2048\n");
    assert_eq!(
        json(&tilefall(&["2048", "show", "2 4 / 0 0", "--exponents", "--json"]).assert())["board"][0],
        json!([4, 16])
    );
    let original = include_str!("../../../tilefall-core/tests/boards/original/mid-game.localStorage.json");
    let read = json(&tilefall(&["2048", "show", "-", "--json"]).write_stdin(original).assert().success());
    assert_eq!((&read["score"], &read["moves"]), (&5248.into(), &350.into()));
    assert_fails(&mut tilefall(&["2048", "show", "2 0 / 0 0", "--size", "3"]), 1, "not the --size given");
}

#[test]
fn a_batch_has_one_answer_for_each_board_bad_ones_too() {
    let boards = "2 4 / 0 0\r\n\r\n2 36 / 0 0\r\n[[2,4],[4,2]]";
    let run = tilefall(&["2048", "hint", "--batch"]).write_stdin(boards).assert().code(1);
    let answers: Vec<_> =
        stdout(&run).lines().map(|line| line.chars().take(28).collect::<String>()).collect();
    assert_eq!(answers, ["down", "error: line 3: \"36\" at row 1", "none"]);
    let utf16: Vec<u8> = format!("\u{feff}{boards}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let lines = stdout(&tilefall(&["2048", "hint", "--batch", "--json"]).write_stdin(utf16).assert());
    let lines: Vec<serde_json::Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((&lines[0]["best"], &lines[1]["line"], lines.len()), (&"down".into(), &3.into(), 3));
}

#[test]
fn completions_know_the_commands() {
    assert!(stdout(&tilefall(&["completions", "fish"]).assert().success()).contains("simulate"));
}
