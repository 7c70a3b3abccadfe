mod colours;
mod faults;
mod options;
mod pty;

use std::{fs, rc::Rc};

use pty::Pty;
use tempfile::TempDir;
use tilefall_core::{
    AnySave,
    blocks::{Input, Move},
};

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const KITTY: &[(&str, &str)] = &[("TERM", "xterm-kitty")];
const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tilefall-core/tests/golden");

fn saved(pty: &Pty) -> AnySave {
    let game = fs::read_dir(pty.home.path().join("games")).unwrap().next().unwrap().unwrap();
    fs::read_to_string(game.path()).unwrap().parse().unwrap()
}

/// A folder for games, with these settings.
fn home_with(settings: &[(&str, &str)]) -> Rc<TempDir> {
    let home = tempfile::tempdir().unwrap();
    for (name, value) in settings {
        crate::tilefall(&["settings", name, value]).env("TILEFALL_HOME", home.path()).assert().success();
    }
    home.into()
}

fn inputs(pty: &Pty) -> Vec<Input> {
    let AnySave::Blocks(save) = saved(pty) else { panic!("it is not Blocks") };
    save.game.history().iter().map(|&(_, input)| input).collect()
}

#[test]
fn the_menu_leads_to_both_games_and_to_past_ones() {
    let mut pty = Pty::start(&[], &[]);
    pty.shows("Blocks: Sprint")
        .send(RIGHT)
        .shows("5×5")
        .send("\r")
        .shows("2048 5x5")
        .send(LEFT)
        .send(RIGHT)
        .send("i")
        .shows("Quick player:");
    pty.send("q")
        .shows("Past games")
        .send(&DOWN.repeat(4))
        .send("\r")
        .shows("Enter starts")
        .shows("Lines left 40");
    pty.send(&" ".repeat(30)).shows("Game over").shows("Keys/piece 1.00");
    pty.send("q").shows("Past games").send(&DOWN.repeat(10)).send("\r").shows("W watch").shows("2048, 5×5");
    pty.send("f")
        .shows("Only games of 2048")
        .wait_until("no Blocks", |pty| !pty.text().contains("Sprint"))
        .send("ff")
        .shows("Sprint");
    pty.send("w")
        .shows("the end")
        .send("q")
        .shows("W watch")
        .send(DOWN)
        .send("\r")
        .shows("2048 5x5")
        .send("qqq");
    assert_eq!(pty.exit_code(), 0);
    assert_eq!(fs::read_dir(pty.home.path().join("games")).unwrap().count(), 2, "opening a game copied it");
}

#[test]
fn a_game_of_2048_is_won_undone_autoplayed_and_exported() {
    let mut pty = Pty::start(&["2048", "play", "--board", "1024 1024 0 / 0 0 0 / 0 0 0"], &[]);
    pty.shows("Score 0")
        .send(LEFT)
        .shows("You made 2048 and won!")
        .shows("Score 2,048")
        .send("u")
        .shows("Score 0");
    pty.send("p++++").shows("Game over.").send("e").shows("Wrote tilefall-2048-");
    let exported = fs::read_dir(pty.home.path())
        .unwrap()
        .flatten()
        .find(|file| file.file_name().to_string_lossy().starts_with("tilefall-"));
    assert_eq!(fs::read_to_string(exported.unwrap().path()).unwrap().parse(), Ok(saved(&pty)));
}

#[test]
fn a_hint_is_explained_and_a_lost_game_is_reviewed_and_played_again() {
    let mut pty = Pty::start(&["2048", "--board", crate::coach::TRAP, "--seed", "1"], &[]);
    pty.shows("Score 0").send("i").shows("90% risk").shows("Right is safer");
    pty.send(LEFT).shows("V reviews it").send("v").shows("Accuracy 0.0%").shows("You moved left, a blunder");
    pty.send("q").shows("Game over.").send("v").shows("→ and not ←").send("\r").shows("Playing from move 1");
    pty.send(RIGHT).shows("Score 4");
    assert_eq!(fs::read_dir(pty.home.path().join("games")).unwrap().count(), 2);
}

#[test]
fn where_releases_are_reported_a_held_key_moves_on_through_a_turn() {
    let mut pty = Pty::start(&["blocks", "--mode", "zen", "--seed", "1", "--das", "300"], KITTY);
    pty.wait_until("the keyboard mode", |pty| pty.output.contains("\x1b[>11u")).send("\r");
    pty.send("\x1b[1;1:1D\x1b[120;1:1u\x1b[120;1:3u\x1b[1;1:2D");
    pty.wait_until("at the wall", |pty| pty.text().contains("│░")).send("\x1b[1;1:3Dq").exit_code();
    assert!(matches!(
        inputs(&pty)[1..],
        [Input::Press(Move::Left), Input::Turn(_), Input::Release(Move::Left)]
    ));
}

#[test]
fn elsewhere_each_key_is_one_step_and_none_can_stick() {
    let mut pty = Pty::start(&["blocks", "--mode", "zen"], &[]);
    pty.shows("reports no key release").send("\r").send(LEFT).send(DOWN).send("\x1b[O").shows("Paused");
    pty.send("q").exit_code();
    assert_eq!(inputs(&pty), [Input::Step(Move::Left), Input::Step(Move::Down)]);
}

#[test]
fn the_terminal_is_restored_and_the_game_saved_however_it_ends() {
    for (keys, signal, code) in [
        ("q", None, 0),
        ("\x03", None, 0),
        ("", Some("TERM"), 0),
        ("", Some("INT"), 0),
        ("", Some("HUP"), 0),
        ("\x1f", None, 101),
    ] {
        let mut pty = Pty::start(&["blocks", "--mode", "zen", "--seed", "1"], KITTY);
        pty.wait_until("the keyboard mode", |pty| pty.output.contains("\x1b[>11u"))
            .send("\r ")
            .shows("Score 38");
        assert!(!pty.is_restored());
        pty.send(keys);
        signal.inspect(|signal| _ = pty.signal(signal));
        assert_eq!(pty.exit_code(), code, "{keys:?} {signal:?}");
        pty.wait_until("restored", |pty| pty.is_restored());
        assert_eq!(inputs(&pty), [Input::HardDrop]);
    }
}

#[test]
fn a_suspend_restores_the_terminal_and_comes_back_paused() {
    let mut pty = Pty::start(&["blocks"], KITTY);
    pty.shows("Enter starts").send("\r");
    for by_key in [true, false] {
        if by_key {
            pty.send("\x1a")
        } else {
            pty.signal("TSTP")
        };
        pty.wait_until("stopped", |pty| pty.is_restored() && pty.is_stopped())
            .signal("CONT")
            .shows("Enter resumes");
        assert!(!pty.is_restored());
    }
}

#[test]
fn too_small_a_window_gets_a_message_and_a_large_one_a_larger_game() {
    let mut pty = Pty::start(&["blocks"], &[]);
    pty.shows("Enter starts").send("\r").resize(40, 12).shows("too small").resize(80, 24).shows("Paused");
    pty.resize(130, 50).shows(&"─".repeat(40));
    for (columns, rows) in [(2, 2), (9, 60), (200, 3), (54, 24)] {
        pty.resize(columns, rows).send("b");
    }
    assert_eq!(pty.send("q").exit_code(), 0);
}

#[test]
fn a_move_starts_blocks_and_watching_a_paused_game_counts_as_help() {
    let mut pty = Pty::start(&[], &[]);
    pty.shows("Blocks: Sprint").send(&DOWN.repeat(4)).send("\r").shows("Enter starts").send(LEFT);
    pty.send(" p").shows("Enter resumes").send("v").shows("once the game is over").send("q");
    assert_eq!(inputs(pty.shows("Past games")), [Input::Step(Move::Left), Input::HardDrop]);
    let games = pty.home.path().join("games");
    let is_helped = |pty: &Pty| matches!(saved(pty), AnySave::Blocks(save) if save.notes.help.any());
    pty.send(&DOWN.repeat(10)).send("\r").shows("W watch").send("w").shows("watching it counts as help");
    let played =
        || fs::read_dir(&games).unwrap().next().unwrap().unwrap().metadata().unwrap().modified().unwrap();
    let before = played();
    pty.send(DOWN).shows("W watch").send(DOWN).send("w").shows("watching it counts as help");
    assert!(!is_helped(&pty));
    assert!(is_helped(pty.send("w").shows("the end")));
    assert!(played() <= before, "it would be resumed in place of a later game");
}

#[test]
fn a_replay_of_either_game_can_be_sought() {
    let mut merge = Pty::start(&["replay", &format!("{GOLDEN}/2048/replay-1-won.txt")], &[]);
    merge
        .shows("move 2 of 1661")
        .send("\x1b[F")
        .shows("Score 32,396")
        .send("5")
        .send(LEFT)
        .shows("move 829 of");
    let mut blocks = Pty::start(&["replay", &format!("{GOLDEN}/blocks/replay-1-sprint.txt")], &[]);
    blocks.shows("Playing").send("9++++ ").shows("Lines left 0").shows("Score 7,757");
}

#[test]
fn the_bot_hints_plays_and_is_an_opponent() {
    let mut pty = Pty::start(&["blocks", "--mode", "versus", "--level", "1", "--seed", "3"], &[]);
    pty.shows("Enter starts")
        .shows("C hold")
        .shows("Rows sent 0")
        .send("\rxxx ")
        .shows("Wasted keys")
        .send("h")
        .shows("[]");
    pty.send("o").shows("Autoplay.").wait_until("a rival's move", |pty| {
        let AnySave::Blocks(save) = saved(pty) else { panic!("it is not Blocks") };
        save.game.state().tally().pieces > 2 && save.rival.unwrap().state().tally().pieces > 0
    });
}

#[test]
fn a_game_of_blocks_is_reviewed_and_played_on_from_a_piece() {
    let mut pty = Pty::start(&["blocks", "--fumen", "v115@HhB8HeA8CeH8AeG8JeAgH", "--queue", "OOOO"], &[]);
    pty.shows("Enter starts")
        .send("\r   v")
        .shows("Accuracy")
        .send("\x1b[H")
        .shows("Piece 1 of 3")
        .shows("You put the O");
    pty.send(RIGHT).shows("Piece 2 of 3").send("\r").shows("Enter resumes").send("q");
    assert_eq!(pty.exit_code(), 0);
    assert_eq!(fs::read_dir(pty.home.path().join("games")).unwrap().count(), 2);
}

/// In the made-up language every vowel has an accent, so a plain one shows text that bypasses the catalogue.
#[test]
fn every_phrase_on_screen_comes_from_the_catalogue() {
    let mut pty = Pty::start(&[], &[("LANG", "en_XA")]);
    let mut visit = |keys: &str, shown: &str| {
        let text = pty.send(keys).shows(shown).text();
        // Keys are named as they are printed.
        let is_key = |word: &&str| ["Space", "Enter", "Backspace", "Home"].contains(word);
        let plain = text
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.contains(['a', 'e', 'i', 'o', 'u', 'y']));
        assert_eq!(Vec::from_iter(plain.filter(|word| !is_key(word))), [""; 0], "{text}");
    };
    for (keys, shown) in [
        ("", "Qúít"),
        ("\r", "Scóréé"),
        (&format!("{LEFT}{RIGHT}{DOWN}i"), "Béést ━"),
        ("v", "Accúráácý"),
        ("qq", "Qúít"),
        (&format!("{}\r", DOWN.repeat(4)), "stáárts"),
        (&" ".repeat(30), "Gááméé óvéér"),
        ("v", "Accúráácý"),
        ("qq", "Qúít"),
        (&format!("{}\r", DOWN.repeat(10)), "wáátch"),
        ("w", "théé éénd"),
    ] {
        visit(keys, shown);
    }
}

#[test]
fn the_games_fit_80_by_24_in_every_language() {
    use tilefall_play::{
        say,
        words::{LANGUAGES, Words},
    };
    for language in LANGUAGES {
        let phrase = |key| Vec::from_iter(say!(Words::of(*language), key).split_whitespace()).join(" ");
        let mut pty = Pty::start(&[], &[("LANG", &format!("{}.UTF-8", language.code.replace('-', "_")))]);
        pty.shows(&phrase("menuKeys")).shows(&phrase("menuPuzzlesLine")).send("\r");
        for key in ["score", "doUndoRedo", "doHintReview", "doNewGame"] {
            pty.shows(&phrase(key));
        }
        pty.send("q").shows(&phrase("menuKeys")).send(&format!("{}\r", DOWN.repeat(4)));
        for key in ["enterStarts", "next", "hold", "doHardDrop", "doTurnRight", "doAutoplay"] {
            pty.shows(&phrase(key));
        }
    }
}

#[test]
fn a_lesson_explains_a_wrong_move_and_counts_once_it_is_finished() {
    let mut pty = Pty::start(&["2048", "puzzle", "--lesson", "recovery"], &[]);
    pty.shows("Bring the largest tile back").send(DOWN).send(UP).shows("Not that one").shows("into a corner");
    pty.send(LEFT).shows("That’s it").send("\r").shows("2 of 3").send(LEFT).shows("Correct!");
    pty.send("\r").shows("3 of 3").send(LEFT).shows("next board").send("\r").shows("Survive a full board");
    assert!(fs::read_to_string(pty.home.path().join("progress.txt")).unwrap().contains("lesson recovery"));
}

#[test]
fn the_daily_puzzle_moves_the_rating_and_leads_to_more() {
    let answer = crate::json(&crate::tilefall(&["2048", "puzzle", "--json"]).assert().success());
    let key = [("left", LEFT), ("up", UP), ("right", RIGHT), ("down", DOWN)]
        .into_iter()
        .find(|key| answer["best"] == key.0);
    let mut pty = Pty::start(&["2048", "puzzle"], &[]);
    pty.shows("Daily puzzle").shows("Rating 1000").send(key.unwrap().1).shows("Correct!");
    assert!(pty.figure("Rating") > Some(1000));
    pty.send("\r").shows("Find the best move").shows("Puzzles");
}
