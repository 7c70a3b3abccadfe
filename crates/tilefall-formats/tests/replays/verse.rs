use tilefall_core::{
    AnySave,
    merge::{Direction, Game, Save, Setup},
};
use tilefall_formats::replay::verse::{encode, write};

use crate::read;

fn game_of(input: impl AsRef<[u8]>, name: &str) -> Game {
    let Ok(AnySave::Merge(save)) = read(input, name) else { panic!("it is no game of 2048") };
    save.game
}

fn played(size: &str, moves: usize) -> Game {
    let mut game = Game::new(Setup::new(5).with_size(size.parse().unwrap()));
    for direction in Direction::ALL.into_iter().cycle() {
        if game.is_over() || game.moves() == moves {
            break;
        }
        game.play(direction);
    }
    game
}

#[test]
fn both_forms_give_their_tiles_and_moves() {
    assert_eq!(game_of("4x4-1_00000g683", "").board().to_string(), "2 0 0 4 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    for text in ["replay_(!äfC", "replay:4x4(!äfC\r\n", "\u{feff}\nreplay_(!ä\nfC"] {
        assert_eq!((game_of(text, "").moves(), game_of(text, "").score()), (3, 8), "{text}");
    }
    // A space is a 2 at the top left.
    assert_eq!(game_of("replay_2x3$ ", "").board().to_string(), "2 2 0 / 0 0 0");
}

#[test]
fn what_a_chat_or_an_editor_adds_is_skipped() {
    for (plain, frames) in [
        ("4x4-1_00000g683", &["```\n{}\n```", "my game:\n{}", "my game: `{}`, enjoy"][..]),
        ("replay_(!äfC", &["{} ", "{}   \r\n", "{}\n  \n"]),
        ("replay_2x3$ ", &["{}  \n "]),
    ] {
        for text in frames.iter().map(|frame| frame.replace("{}", plain)) {
            assert!(game_of(&text, "") == game_of(plain, ""), "{text}");
        }
    }
}

#[test]
fn what_is_written_is_read_again_in_any_encoding_and_stored_whole() {
    for (size, moves) in [("2x4", 99), ("3x3", 999), ("4x4", 50), ("8x8", 41_000)] {
        let game = played(size, moves);
        let text = write(&game).unwrap();
        let again = game_of(encode(&text), "");
        assert!(
            (again.board(), again.score(), again.history()) == (game.board(), game.score(), game.history())
        );
        assert!(Save::new(again.clone()).to_replay().parse::<Save>().unwrap().game == again);
        let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(moves > 999 || game_of(format!(" {text}\r\n"), "") == again && game_of(utf16, "") == again);
    }
    let given = Game::new(Setup::new(1).with_start("2 8 / 0 0".parse().unwrap(), 0));
    assert!(write(&given).unwrap_err().contains("given board"));
}

#[test]
fn a_game_of_2048league_has_no_head() {
    let (game, mut before) = (played("4x4", 60), played("4x4", 0));
    let upper: Vec<_> = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars().collect();
    let digit = |way: usize, tile: tilefall_core::merge::Tile| {
        let number = way << 5 | usize::from(tile.step - 1) << 4 | tile.cell.column << 2 | tile.cell.row;
        if number < 95 { char::from(b' ' + number as u8) } else { upper[number - 95] }
    };
    let mut text: String = before.tiles().map(|tile| digit(0, tile)).collect();
    for &direction in game.history() {
        let Some(tilefall_core::merge::Event::Spawned { tile }) =
            before.play(direction).unwrap().events.pop()
        else {
            panic!()
        };
        text.push(digit((direction as usize + 3) % 4, tile));
    }
    let again = game_of(&text, "");
    assert_eq!((again.board(), &*again.origin().unwrap().program), (game.board(), "2048league"));
}

#[test]
fn a_replay_is_checked_against_the_score_in_its_name_and_against_the_rules() {
    let game = played("3x3", 999);
    let (text, name) = (write(&game).unwrap(), format!("some_one_3x3_2026-01-02_{}.vrs", game.score()));
    assert_eq!(game_of(&text, &name).origin().unwrap().player, "some_one");
    let shorter: String = text.chars().take(6 + 3 * 12).collect();
    for (text, name, cause) in [
        (&*shorter, &*name, "in the file's name, as"),
        ("4x4-1_00000g68", "", "its last move is not whole"),
        ("4x4-1_00000g680", "", "move 1 moves no tile"),
        ("4x4-1_00000g68P", "", "move 1 brings a tile that cannot come there"),
        ("4x4-1_00000g6\u{1b}3", "", "\"\u{fffd}\" is no part of its code"),
        ("9x9-1_00000g", "", "a board of 9x9"),
        ("replay_(", "", "no opening tiles"),
    ] {
        assert!(read(text, name).unwrap_err().contains(cause), "{text}: {:?}", read(text, name).err());
    }
}
