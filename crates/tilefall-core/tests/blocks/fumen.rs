use tilefall_core::blocks::{Fumen, FumenError, Playback};

use crate::*;

const SLOT: &str = "v115@HhB8HeA8CeH8AeG8JeAgH";
const FIELD: &str = "GG......../G...GGGGGG/GG.GGGGGGG";

#[test]
fn a_fumen_is_read_as_people_pass_it_on() {
    for text in [
        format!("\u{feff} {SLOT}\r\n"),
        format!("https://example.org/?{SLOT}#english.js"),
        format!("https://example.org/#?d={SLOT}&lng=en"),
        format!("https://example.org/?{}", SLOT.replace('@', "%40")),
        format!("Try <{SLOT}>, with a T."),
        format!("{SLOT}\nIt needs a T"),
        format!("{SLOT}\nThanks"),
        format!("```\n{}\n```", SLOT.replace("Ce", "C?\n  e")),
        SLOT.replace("v115", "D115"),
        format!("See {}? Any ideas?", SLOT.replace("Ce", "C? e")),
        format!("> {}\n> Thanks\n> Bye", SLOT.replace("Ce", "C?\n> e")),
    ] {
        assert_eq!(Fumen::read(&text, 1).map(|start| start.field), Ok(FIELD.into()), "{text}");
    }
}

#[test]
fn a_bad_fumen_is_named() {
    for (text, page, expected) in [
        ("hello", 1, "it is not a fumen"),
        ("v105@7eAA4G", 1, "version 105"),
        ("v115@", 1, "cut short in page 1"),
        (&SLOT[..SLOT.len() - 1], 1, "cut short in page 1"),
        (&format!("{SLOT}vh"), 1, "cut short in page 2"),
        ("v115@AevhAAgH", 1, "too many cells"),
        ("v115@AAAAAA", 1, "no known colour"),
        ("v115@vhARAA", 1, "outside the field"),
        (SLOT, 2, "its last is 1"),
        (&format!("{SLOT}{}", "A".repeat(Fumen::MAX_BYTES)), 1, "limit of 4 MiB"),
    ] {
        let message = Fumen::read(text, page).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn each_page_of_a_written_game_is_the_position_of_its_piece() {
    let mut game = Game::new(setup(Rules::Modern, Mode::Dig18, "", ""));
    for inputs in
        [&[LEFT; 4][..], &[Input::Hold, CW], &[RIGHT; 4], &[Input::Hold, HALF, LEFT], &[CCW, RIGHT, RIGHT]]
    {
        place(&mut game, inputs);
    }
    let (text, mut playback) = (Fumen::write(&game).unwrap(), Playback::new(game));
    for pieces in 0..=5 {
        playback.seek_piece(pieces);
        let start = Fumen::read(&text, pieces as usize + 1).unwrap();
        let again = Game::new(Setup::new(9, Rules::Modern, Mode::Zen).unwrap().with_start(start).unwrap());
        let seen = |state: &tilefall_core::blocks::State| {
            (state.field().to_rows(), state.piece(), state.queue().to_vec(), state.hold())
        };
        assert_eq!(seen(again.state()), seen(playback.state()), "{pieces}");
    }
}

#[test]
fn a_game_that_no_page_can_hold_is_refused() {
    for part in [("field", "6x12"), ("field", "10x30"), ("pieces", "six")] {
        let game = Game::new(setup(custom(&[part]), Mode::Zen, "", ""));
        assert_eq!(Fumen::write(&game), Err(FumenError::Unfit));
    }
}

#[test]
fn the_last_piece_of_a_quiz_comes_out_of_hold() {
    let quiz = "v115@vhGSSYXAFLDmClcJSAVDEHBEooRBMoAVBUtfBAXsBAAANrBmnBAAAAAA";
    let start = Fumen::read(quiz, 5).unwrap();
    assert_eq!((start.queue, start.hold, Fumen::pages(quiz)), (vec![Kind::J], None, Ok(7)));
}

#[test]
fn a_position_is_written_as_one_page() {
    let mut game = Game::new(setup(Rules::Modern, Mode::Dig10, "", ""));
    place(&mut game, &[Input::Hold, LEFT]);
    let (state, text) = (game.state(), Fumen::write_position(game.state()).unwrap());
    let again = Game::new(
        Setup::new(9, Rules::Modern, Mode::Zen).unwrap().with_start(Fumen::read(&text, 1).unwrap()).unwrap(),
    );
    assert_eq!((Fumen::pages(&text), again.state().field().to_rows()), (Ok(1), state.field().to_rows()));
    assert_eq!(
        (again.state().piece(), again.state().queue(), again.state().hold()),
        (state.piece(), state.queue(), state.hold())
    );
}
