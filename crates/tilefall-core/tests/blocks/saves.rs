use tilefall_core::{AnySave, blocks::Save};

use crate::*;

fn sample() -> Save {
    let mut game = Game::new(setup(custom(&[("field", "6x12")]), Mode::Endless, "GG.GGT", "TI"));
    let inputs =
        [Input::Press(Move::Left), CW, Input::Release(Move::Left), Input::Garbage(2), DROP, Input::Hold];
    for (step, input) in (1..).zip(inputs.into_iter().chain([handling(&[("arr", "0")]), DOWN])) {
        game.play(step * 120, input);
    }
    Save::new(game)
}

#[test]
fn inputs_are_written_as_delays_and_letters() {
    let expected = "handling 0 das 167 arr 33 dcd 0 soft-drop 20\ninputs 120+L120X120-L\ngarbage 120 rows 2\n\
                    inputs 120H120C\nhandling 120 das 167 arr 0 dcd 0 soft-drop 20\ninputs 120D\ntime 960\n";
    assert!(sample().to_replay().contains(expected), "{}", sample());
}

#[test]
fn a_save_is_read_as_people_pass_it_on() {
    let text = sample().to_string();
    for variant in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace('X', "X "),
        text.to_uppercase(),
        text.to_lowercase(),
        format!("My run:\n```\n{text}```"),
    ] {
        assert_eq!(variant.parse(), Ok(AnySave::Blocks(Box::new(sample()))), "{variant}");
    }
}

#[test]
fn damage_is_named() {
    let text = sample().to_string();
    for (from, to, expected) in [
        ("blocks 1", "blocks 6", "newer Tilefall (blocks version 6"),
        ("field 6x12", "field 6x99", "line 4: field must be columns x rows"),
        ("rules custom", "rules modern", "only the custom rules have a \"field\""),
        ("dealer bag\n", "", "its \"dealer\" line is missing"),
        ("mode endless", "mode fast", "mode must be one of marathon"),
        ("level 1", "level 31", "level must be a whole number from 1 to 30"),
        ("GG.GGT", "GGGGGT", "6 cells, at least one of them empty"),
        ("GG.GGT", "GG.GG?", "piece letters, not \"GG.GG?\""),
        ("start-queue TI", "start-queue TQ", "a piece must be one of"),
        ("120X", "120Q", "\"120Q120-L\" does not start with an input"),
        ("120X", "120+L", "input 2 is not possible there"),
        ("120X", "9999999X", "input 2 comes after the end of the game"),
        ("120X", "99999999999999999999999X", "longer than the limit of 49 days"),
        ("rows 2", "rows 0", "rows must be a whole number from 1 to 255"),
        ("arr 0", "arr fast", "arr must be a whole number from 0 to 500"),
        ("locked 1", "locked 2", "it claims locked 2, but playing it gives 1"),
        ("time 960", "time 900", "it claims time 900, but playing it gives 960"),
        (
            "result unfinished",
            "result finished",
            "it claims result finished, but playing it gives unfinished",
        ),
        ("end\n", "", "cut short"),
    ] {
        let message = text.replacen(from, to, 1).parse::<Save>().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
