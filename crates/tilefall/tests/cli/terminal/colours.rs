use tilefall_play::colour::contrast;
use vt100::{Cell, Color};

use super::pty::Pty;

const BOARD: &str = "2 4 8 16 / 32 64 128 256 / 512 1024 2048 4096 / 8192 16384 131072 0";

/// The sixteen colours of xterm, the Linux console, GNOME's Tango and Windows' Campbell.
#[rustfmt::skip]
const SIXTEENS: [[u32; 16]; 4] = [
    [0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
     0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff],
    [0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa,
     0x555555, 0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff],
    [0x2e3436, 0xcc0000, 0x4e9a06, 0xc4a000, 0x3465a4, 0x75507b, 0x06989a, 0xd3d7cf,
     0x555753, 0xef2929, 0x8ae234, 0xfce94f, 0x729fcf, 0xad7fa8, 0x34e2e2, 0xeeeeec],
    [0x0c0c0c, 0xc50f1f, 0x13a10e, 0xc19c00, 0x0037da, 0x881798, 0x3a96dd, 0xcccccc,
     0x767676, 0xe74856, 0x16c60c, 0xf9f1a5, 0x3b78ff, 0xb4009e, 0x61d6d6, 0xf2f2f2],
];

/// The cells of every digit on the board, and all that the program wrote.
fn digits(environment: &[(&str, &str)]) -> (Vec<Cell>, String) {
    let mut pty = Pty::start(&["2048", "--board", BOARD], environment);
    let screen = pty.shows("131072").shows("Reach 2048").parser.screen();
    let cells = (1..21).flat_map(|row| (0..50).map(move |column| screen.cell(row, column).unwrap()));
    let digits: Vec<_> =
        cells.filter(|cell| cell.contents().starts_with(|c: char| c.is_ascii_digit())).cloned().collect();
    assert_eq!(digits.len(), BOARD.matches(char::is_numeric).count() - 1);
    (digits, pty.output.clone())
}

#[test]
fn with_many_colours_every_tile_has_the_contrast_of_body_text_on_any_background() {
    let exact: fn(Color) -> u32 = |colour| match colour {
        Color::Rgb(red, green, blue) => u32::from_be_bytes([0, red, green, blue]),
        other => panic!("{other:?} is not exact"),
    };
    let indexed: fn(Color) -> u32 = |colour| match colour {
        Color::Idx(grey @ 232..) => 0x010101 * (8 + 10 * u32::from(grey - 232)),
        Color::Idx(cube @ 16..) => [36, 6, 1].iter().fold(0, |colour, place| {
            colour << 8 | [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / place % 6)]
        }),
        other => panic!("{other:?} depends on the terminal's theme"),
    };
    for (environment, shown) in [
        (&[("COLORTERM", "truecolor")][..], exact),
        (&[("COLORTERM", "truecolor"), ("COLORFGBG", "0;15")], exact),
        (&[("TERM", "xterm-256color")], indexed),
    ] {
        for cell in digits(environment).0 {
            assert!(
                contrast(shown(cell.fgcolor()), shown(cell.bgcolor())) >= 4.5,
                "{environment:?} {cell:?}"
            );
        }
    }
}

#[test]
fn with_sixteen_colours_every_tile_is_legible_in_the_common_palettes() {
    let (digits, output) = digits(&[("TERM", "xterm")]);
    assert!(!output.contains("8;5;"), "it got codes of 256");
    for (cell, palette) in digits.iter().flat_map(|cell| SIXTEENS.map(|palette| (cell, palette))) {
        let (Color::Idx(ink), Color::Idx(fill)) = (cell.fgcolor(), cell.bgcolor()) else {
            panic!("{cell:?}")
        };
        // Such terminals show bold text in the bright colour.
        let ink = if cell.bold() { ink | 8 } else { ink };
        let ratio = contrast(palette[usize::from(ink)], palette[usize::from(fill)]);
        assert!(ratio >= 3.0, "{ink} on {fill} is {ratio} in {palette:06x?}");
    }
}

#[test]
fn with_no_colour_each_tile_has_a_frame() {
    let environment = [("COLORTERM", "truecolor"), ("NO_COLOR", "1")];
    assert!(
        digits(&environment).0.iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [Color::Default; 2])
    );
    let mut pty = Pty::start(&["2048", "--board", BOARD], &environment);
    let text = pty.shows("131072").shows("Reach 2048").text();
    assert_eq!(text.matches('╔').count(), 9, "{text}");
    assert!(text.matches('╭').count() >= 6, "{text}");
}
