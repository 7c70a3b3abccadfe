use tilefall_core::merge::Board;

#[test]
fn plain_rows_are_read_however_they_are_spaced() {
    for text in [
        "2 _ _ 2 / 4 2 _ _",
        "\u{feff}  2   .   .   2\r\n  4   2   .   .\r\n\r\n",
        "2 - - 2\r4 2 - -\r",
        "2,,,2\n4,2,,",
        "2; 0; 0; 2\n4; 2; 0; 0",
        "2\t\t\t2\n4\t2\t\t\n",
        "\t2 0 0 2\n\t4\u{a0}2 0 0",
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_rows(), [[2, 0, 0, 2], [4, 2, 0, 0]], "{text:?}");
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, expected) in [
        ("2 0 / 64 36", "\"36\" at row 2, column 2 is not a tile"),
        ("1 0 / 0 0", "\"1\" at row 1, column 1"),
        ("2 0 / 0 2199023255552", "up to 2^40"),
        ("2 0 / 4 2 0 / 2 2 2", "row 1 has 2 cells and the others 3"),
        ("2 0 0 2", "the board is 1x4"),
        (&"2 2\n".repeat(9), "the board is 9x2"),
        (" \n", "no board was given"),
        (&"2 ".repeat(40_000), "at most 64 KiB"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
