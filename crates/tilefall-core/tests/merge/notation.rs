use std::{fs, path::Path};

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::Value;
use tilefall_core::{
    merge::{Board, Numbers, Reader},
    text,
};

fn file(name: &str) -> String {
    text::decode(&fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/boards").join(name)).unwrap())
}

#[test]
fn every_pasted_sample_is_read_however_it_is_saved() {
    let expected: Value = serde_json::from_str(&file("pasted/expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let text = file(&format!("pasted/{name}")).replace(['\r', '\u{feff}'], "");
        for variant in [
            text.clone(),
            text.to_uppercase(),
            text.replace('\n', "\r\n\r\n"),
            format!("What now?\n\n{text}\nThanks!"),
        ] {
            let reading = Reader::default().read(&variant);
            let board = reading.as_ref().ok().map(|reading| Value::from(reading.board.to_rows()));
            if !name.starts_with("hex") || !variant.contains("Thanks") {
                assert_eq!(board.as_ref(), expected.get("board"), "{variant}: {reading:?}");
            }
            assert!(reading.is_err() || reading.unwrap().exponents == name.contains("exponents"), "{name}");
        }
    }
}

#[test]
fn saves_of_the_original_give_board_score_and_moves() {
    for name in ["fresh.gameState", "fresh.localStorage", "mid-game.gameState", "mid-game.localStorage"] {
        let text = file(&format!("original/{name}.json"));
        let expected = file(&format!("original/{}.expected.txt", name.split('.').next().unwrap()));
        let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&text).unwrap()).unwrap();
        for variant in [&text, &pretty] {
            let reading = Reader::default().read(variant).unwrap();
            let rows = reading.board.to_string().replace(" / ", "\n");
            assert_eq!(
                format!("{rows}\nscore {} moves {}\n", reading.score.unwrap(), reading.moves().unwrap()),
                expected
            );
        }
        assert!(text[..120].parse::<Board>().unwrap_err().to_string().contains("cut short"));
    }
}

#[test]
fn other_forms_of_their_kind_are_read() {
    for text in [
        "\u{feff}  2   .   .\r\n  .   .   .\r\n\r\n 4 1024 .",
        "2 - -\r- - -\r4 1,024 -\r",
        "2,,\n,,\n4,\"1,024\",",
        "2, 0, 0,\n0, 0, 0,\n4, 1024, 0",
        "2\t\t\n\t\t\n4\t1024\t\n",
        "\t2 0 0\n\t0 0 0\n\t4\u{a0}1024 0",
        "2 x x; x x x; 4 2^10 x",
        "2,0,0 | 0,0,0 | 4,1024,0",
        "[2 0 0; 0 0 0; 4 1024 0]",
        "board = np.array([[2., 0., 0.],\n [0., 0., 0.],\n [4., 1024., 0.]], dtype=float)",
        "[[2, None, None], [null, null, null], [4, 1024, null]]",
        "[\n [\n  2,\n  0,\n  0\n ],\n [\n  0,\n  0,\n  0\n ],\n [\n  4,\n  1024,\n  0\n ]\n]",
        "{\"board\": [[2,0,0],[0,0,0],[4,1024,0]], \"score\": 8}",
        "[2,0,0,0,\n 0,0,4,1024,0]",
        "2\n0\n0\n0\n0\n0\n4\n1024\n0",
        "[   2][    ][    ]\n[    ][    ][    ]\n[   4][1024][    ]",
        "┌──┬────┬─┐\n│2 │    │ │\n├──┼────┼─┤\n│  │    │ │\n├──┼────┼─┤\n│4 │1024│ │\n└──┴────┴─┘",
        "+--+--+--+\n|  |  |  |\n|2 |  |  |\n+--+--+--+\n|  |  |  |\n|  |  |  |\n+--+--+--+\n|4 |1k|  |\n|  |  |  |\n+--+--+--+",
        "| | | |\n|---|:-:|---|\n|2| | |\n| | | |\n|4|1024| |",
        "2| | \n | | \n4|1024| ",
        "2048 (move 3)\nScore: 12\n```\n| 2 · · |\n| · · · |\n| 4 1K · |\n```",
        "Row 1: 2, empty, empty.\nRow 2: empty, empty, empty.\nRow 3: 4, 1024, empty.",
        "\u{1b}[1m2\u{1b}[0m 0 0 / 0 0 0 / 4 1024 0",
        "2.000e+00 0.0e+00 0\n0 0 0\n４ 1.024e+03 0.00",
        "Report,,\n,,\n2,,\n,,\n4,1024,\n,,\n",
        "|2|0|0|\n|-|-|-|\n|0|0|0|\n|4|1024|0|",
        "|2|-|-|\n|-|-|-|\n|4|1024|-|",
        "Score 128 Best 256\n> 2 & 0 & 0 \\\\\n> 0 & 0 & 0 \\\\\n> 4 & 2**10 & 0",
        "2 0 0\\n0 0 0\\n4 1024 0",
        ",0,1,2\n0,2,0,0\n1,0,0,0\n2,4,1024,0",
        "   0  1  2\n0  2  0  0\n1  0  0  0\n2  4  1024  0",
        "0x1000002A0",
        "1--\n---\n2a-",
        "2;0;0\n0;0;0\n4;1 024;0",
        "2 0 0 / 0 0 0 / 4 1\u{202f}024 0",
        "2,00;0,00;0,00\n0,00;0,00;0,00\n4,00;1.024,00;0,00",
        "2,0\t0,0\t0,0\n0,0\t0,0\t0,0\n4,0\t1024,0\t0,0",
        "\"2,00\",\"0,00\",\"0,00\"\n0,0,0\n\"4\",\"1,024\",\"0\"",
        "2,00 0,00 0,00 / 0,00 0,00 0,00 / 4,00 1024,00 0,00",
        "2,0,0,0,0,0,4,1024,",
        "2,0,0,0,0,0,4,1024,0,",
        "2,0,\n0,0,\n4,1024,0",
        "___2 ____ ____\n____ ____ ____\n___4 1024 ____",
        " ______________\n|__2_|____|____|\n|____|____|____|\n|__4_|1024|____|",
        "> 2 < 0 0\n0 0 0\n4 1024 0",
        "| 2 | | |\n| | | |\n|> 4 <| 1024 | |",
        "**2** 0 0\n0 0 0\n(4) [1024] 0",
    ] {
        assert_eq!(
            text.parse::<Board>().map(|board| board.to_string()),
            Ok("2 0 0 / 0 0 0 / 4 1024 0".into()),
            "{text}"
        );
    }
}

#[test]
fn it_says_what_it_made_of_a_text_and_can_be_told() {
    let read = |text| Reader::default().read(text).unwrap();
    assert_eq!(read("Help!\n2 0\n0 4").remarks(), ["The line \"help!\" was left out."]);
    assert!(read("3 5 / 0 0").remarks()[0].contains("exponents") && read("2 4 / 8 0").remarks().is_empty());
    assert_eq!(read("exponents: 2 4 / 8 0").board.to_string(), "4 16 / 256 0");
    assert_eq!(read("2x3: 2 0 0 65k 0 4").board.to_string(), "2 0 0 / 65536 0 4");
    for labels in [["-"; 4], ["1.", "2.", "3.", "4."]] {
        let listed =
            Reader::default().read(&labels.map(|label| format!("{label} 0 2 4 8\n")).concat()).unwrap();
        assert!(
            listed.notes() == [tilefall_core::merge::ReadingNote::Margins]
                && listed.board.to_rows() == [[0, 2, 4, 8]; 4]
        );
    }
    assert_eq!(read("2 0\n0 2\n\n4 0\n0 4").remarks(), ["The board was read as 4x2 (rows x columns)."]);
    assert_eq!(read("2,00;0,00\n4,00;8,00").board.to_string(), "2 0 / 4 8");
    assert_eq!(read("2,0;4,0").board.to_string(), "2 0 / 4 0");
    assert_eq!(read("16 384 1 048 576 / 2 128").board.to_string(), "16384 1048576 / 2 128");
    assert_eq!(read(",0,4,2").board.to_string(), "0 0 / 4 2");
    let mut values = Reader::default();
    values.numbers = Some(Numbers::Values);
    assert!(values.read("1 2 / 3 0").is_err());
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, expected) in [
        (&*file("pasted/bad-tile.txt"), "\"36\" at row 4, column 2 is not a tile"),
        (&file("pasted/bad-short-row.txt"), "row 2 has 3 cells and the others 4"),
        (
            &file("pasted/bad-fifteen.txt"),
            "15 cells make no square; end each row with \"/\" or a line break, or give a size",
        ),
        ("2 4 / 8 3", "\"3\" at row 2, column 2"),
        ("2 fuor 8\n2 2 2\n4 4 4", "\"fuor\" at row 1, column 2"),
        ("about 2,,,2\n4,2,,\n8,8,8,8", "row 1 has 5 cells"),
        ("    2         4\n         8         2\n    4    2", "row 1, column 2 seems to be left blank"),
        ("1 0 / 0 64", "\"1\" at row 1, column 1"),
        ("2 0 / 0 2199023255552", "up to 2^40"),
        ("3x3: 2 0 0 2", "there are 4 cells, but a size of 3x3 takes 9"),
        (&"2 2\n".repeat(9), "the board is 9x2"),
        (" \n", "no board was given"),
        (&"2 ".repeat(40_000), "at most 64 KiB"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1024, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_a_board_or_a_printable_error(text in "(2|4|0|1|k|x|e|é|---|grid|cells|value|[-\\[\\]{}()|,;:/+.^ \t\n\u{1b}]){0,40}") {
        match text.parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
