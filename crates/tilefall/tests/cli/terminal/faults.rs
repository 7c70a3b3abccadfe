//! What goes wrong in other games.

use std::{fs, rc::Rc};

use tilefall_core::{
    AnySave,
    blocks::{Input, Move},
};

use super::{DOWN, GOLDEN, KITTY, LEFT, Pty, RIGHT, inputs, saved};
use crate::{stdout, tilefall};

const UP: &str = "\x1b[A";

fn with_releases(args: &[&str]) -> Pty {
    let mut pty = Pty::start(args, KITTY);
    pty.wait_until("the keyboard mode", |pty| pty.output.contains("\x1b[>11u")).send("\r");
    pty
}

fn scores(pty: &Pty) -> Vec<u64> {
    let files = fs::read_dir(pty.home.path().join("games")).unwrap().map(|file| file.unwrap().path());
    let games = files.filter(|path| path.extension().is_some_and(|extension| extension == "txt"));
    let score = |path| match fs::read_to_string(path).unwrap().parse().unwrap() {
        AnySave::Merge(save) => save.game.score(),
        AnySave::Blocks(save) => save.game.state().tally().score,
        _ => unreachable!(),
    };
    games.map(score).collect()
}

#[test]
fn killed_200_times_in_mid_play_it_keeps_all_that_it_has_shown() {
    let merge = ([LEFT, UP, RIGHT, DOWN].concat().repeat(2), ["2048", "--size", "8"].as_slice());
    let blocks = (format!("\r{} ", LEFT.repeat(2)), ["blocks", "--mode", "zen"].as_slice());
    for (keys, args) in [merge, blocks] {
        let (mut home, mut shown) = (Rc::new(tempfile::tempdir().unwrap()), 0);
        for round in 0..100 {
            // A game of Blocks that is played so blindly tops out soon after.
            if args[0] == "blocks" && round % 4 == 0 {
                (home, shown) = (Rc::new(tempfile::tempdir().unwrap()), 0);
            }
            let mut pty = Pty::start_in(Rc::clone(&home), args, &[]);
            pty.shows("quit")
                .wait_until("an answer on keys", |pty| args[0] == "2048" || pty.output.contains("\x1b[c"));
            assert!(pty.figure("Score") >= Some(shown), "{}", pty.text());
            shown = pty.figure("Score").unwrap();
            pty.send(&keys).wait_until("points", |pty| pty.figure("Score") > Some(shown));
            shown = pty.figure("Score").unwrap();
            pty.send(&keys).signal("KILL").exit_code();
            assert!(matches!(scores(&pty)[..], [score] if score >= shown));
            let records = fs::read_to_string(home.path().join("records.txt")).unwrap();
            assert!(records.split(' ').nth(3).unwrap().parse::<u64>().unwrap() >= shown, "{records}");
        }
        Pty::start_in(Rc::clone(&home), args, &[]).shows("quit").send("q").exit_code();
        assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 1, "a draft was left");
    }
}

#[test]
fn one_move_wins_and_ends_a_game_and_an_undo_goes_on_as_assisted() {
    let mut pty = Pty::start(&["2048", "--board", "1024 1024 / 8 16"], &[]);
    pty.shows("Score 0").send(LEFT).shows("You made 2048! Game over.").send("u").shows("Assisted best");
    pty.shows("Score 0").send(RIGHT).shows("Score 2,048");
}

#[test]
fn a_burst_of_keys_gives_the_board_of_slow_play() {
    let options = ["2048", "--size", "6", "--seed", "5"];
    let mut pty = Pty::start(&options, &[]);
    pty.shows("Score 0").send(&[LEFT, UP, RIGHT, DOWN].concat().repeat(50)).send("q").exit_code();
    let mut slow = tilefall(&options);
    let slow = slow.arg("--plain").write_stdin("l u r d ".repeat(50) + "board").assert();
    let AnySave::Merge(save) = saved(&pty) else { panic!("it is not 2048") };
    let grid = tilefall(&["2048", "show", &save.game.board().to_string()]).assert();
    assert!(save.game.moves() > 190 && stdout(&slow).contains(&stdout(&grid)));
}

#[test]
fn a_stray_restart_keeps_a_long_game_of_blocks() {
    let mut pty = Pty::start(&["blocks", "--field", "20x40"], &[]);
    pty.shows("Enter starts").send("\r").send(&" ".repeat(10)).send("r q").exit_code();
    let mut scores = scores(&pty);
    scores.sort_unstable();
    assert!(matches!(scores[..], [1..100, 500..1000]), "{scores:?}");
}

#[test]
fn losing_focus_lets_go_of_soft_drop_and_hides_a_timed_game() {
    let mut pty = with_releases(&["blocks", "--mode", "dig-10"]);
    pty.shows("====").send("\x1b[1;1:1B\x1b[O").shows("Paused");
    assert!(
        ["==", "░", "()", "/\\", "\\\\", "++"].iter().all(|mark| !pty.text().contains(mark)),
        "{}",
        pty.text()
    );
    pty.send("q").exit_code();
    assert_eq!(inputs(&pty), [Input::Press(Move::Down), Input::Release(Move::Down)]);
}

#[test]
fn keys_within_one_frame_keep_their_order_and_the_handling_is_the_one_asked_for() {
    let mut pty = with_releases(&["blocks", "--mode", "zen", "--dcd", "50"]);
    pty.send("\x1b[1;1:1C\x1b[1;1:1D\x1b[1;1:3D \x1b[1;1:1Dq").exit_code();
    let [Input::Handling(handling), ref keys @ ..] = inputs(&pty)[..] else { panic!("no handling") };
    let [left, right] = [Move::Left, Move::Right].map(Input::Press);
    assert_eq!(keys[..5], [right, left, Input::Release(Move::Left), Input::HardDrop, left]);
    let mut asked = tilefall_core::blocks::Handling::default();
    asked.set("dcd", "50").unwrap();
    assert_eq!(handling, asked);
}

#[test]
fn a_failing_save_stays_on_the_screen() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    fs::write(home.path().join("games"), "").unwrap();
    let mut pty = Pty::start_in(home, &["2048", "--board", "8 8 / 0 0"], &[]);
    pty.shows("NOT SAVED").send(LEFT).shows("Score 16").send("n").shows("Export it first");
    assert_eq!(pty.send("e").shows("Wrote tilefall-2048-").send("q").exit_code(), 1);
}

#[test]
fn a_failing_save_of_blocks_does_too() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    fs::write(home.path().join("games"), "").unwrap();
    let mut pty = Pty::start_in(home, &["blocks", "--field", "20x40"], &[]);
    pty.shows("Enter starts").send(&" ".repeat(11)).shows("NOT SAVED").send("r").shows("Export it first");
    assert_eq!(pty.send("e").shows("Wrote tilefall-blocks-").send("q").exit_code(), 1);
}

#[test]
fn a_damaged_save_is_named_and_kept_and_either_game_can_be_played() {
    for (game, keys) in [("2048", [LEFT, UP, RIGHT, DOWN].concat().repeat(4)), ("blocks", "  ".into())] {
        let home = Rc::new(tempfile::tempdir().unwrap());
        let (path, damaged) = (home.path().join(format!("games/{game}-1.txt")), "tilefall save 1\ngame");
        fs::create_dir(home.path().join("games")).unwrap();
        fs::write(&path, damaged).unwrap();
        let mut pty = Pty::start_in(home, &[game], &[]);
        pty.shows("cut short").send(&keys).wait_until("points", |pty| pty.figure("Score") > Some(0));
        assert_eq!(pty.send("q").exit_code(), 0);
        assert_eq!(fs::read_to_string(path).unwrap(), damaged);
    }
}

#[test]
fn a_blocked_direction_is_told_and_a_win_only_once() {
    let mut pty = Pty::start_in(
        super::home_with(&[("move-counter", "on")]),
        &["2048", "--board", "1024 1024 0 / 0 0 0 / 0 0 0", "--seed", "1"],
        &[],
    );
    pty.shows("Score 0").send(UP).shows("Up is blocked").shows("Moves 0");
    pty.send(LEFT).shows("won!").send("q").exit_code();
    let mut again = Pty::start_in(Rc::clone(&pty.home), &["2048"], &[]);
    again.shows("Moves 1").send(DOWN).shows("Moves 2").send("q").exit_code();
    assert!(!again.output.contains("won!"));
}

#[test]
fn a_game_of_20_000_moves_resumes_with_undo_intact() {
    let home = super::home_with(&[("move-counter", "on")]);
    let games = home.path().join("games");
    let words = "2048 simulate --player random --size 8 --games 1 --max-moves 20000 --replays";
    tilefall(&words.split(' ').collect::<Vec<_>>()).arg(&games).assert().success();
    Pty::start_in(home, &["2048"], &[]).shows("Moves 20,000").send("u").shows("Moves 19,999");
}

#[test]
fn a_message_outlasts_the_release_of_its_key() {
    const RELEASE_OF_E: &str = "\x1b[101;1:3u";
    Pty::start(&["2048"], &[])
        .shows("Score 0")
        .send(&format!("e{RELEASE_OF_E}"))
        .shows("Wrote tilefall-2048-");
}

#[test]
fn a_long_label_of_the_best_is_shown_whole() {
    let words = ["blocks", "--fumen", "v115@HhB8HeA8CeH8AeG8JeAgH", "--queue", "T"];
    Pty::start(&words, &[("LANG", "pt_BR.UTF-8")]).shows("Recorde com ajuda");
}

#[test]
fn an_imported_game_is_named_by_its_round_and_may_end_past_its_time_limit() {
    const END: &str = "\x1b[F";
    let text = include_str!("../../../../tilefall-core/tests/golden/blocks/replay-1-imported-blocks-4.txt")
        .replace("mode zen", "mode ultra")
        .replace("ending 500", "ending 119500")
        .replace("time 1100", "time 120100")
        .replace(" won", " time-up");
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("game.txt"), text).unwrap();
    Pty::start_in(home.into(), &["replay", "game.txt"], &[])
        .shows("Match, round 2")
        .send(END)
        .shows("Time 0:00.000");
}

#[test]
fn figures_beside_arabic_keep_their_last_digit() {
    let mut pty = Pty::start(&["2048", "--board", "1024 1024 0 / 0 0 0"], &[("LANG", "ar_EG.UTF-8")]);
    pty.shows("1024").send(LEFT).wait_until("score and best", |pty| pty.text().matches("2,048").count() == 2);
}

#[test]
fn too_small_a_window_takes_no_move_and_says_what_q_does() {
    let mut pty = Pty::start(&["2048", "--board", "8 8 0 / 0 0 0"], &[]);
    pty.shows("Score 0").send(LEFT).shows("Score 16").send("v").shows("Accuracy");
    pty.resize(30, 10).shows("Q goes back").send("q").shows("Q quits");
    pty.send(DOWN).send(RIGHT).send("q").exit_code();
    assert!(matches!(saved(&pty), AnySave::Merge(save) if save.game.moves() == 1));
}

#[test]
fn the_menu_gives_the_level_of_a_bot_and_where_a_past_game_came_from() {
    let (home, game) = (tempfile::tempdir().unwrap(), format!("{GOLDEN}/2048/replay-1-imported-2048-2.txt"));
    tilefall(&["import", &game]).env("TILEFALL_HOME", home.path()).assert().success();
    let mut pty = Pty::start_in(home.into(), &[], &[]);
    assert!(!pty.shows("the bot at level").shows("Quit").text().contains("1: "));
    pty.send(UP).send(UP).send("\r").shows("2048verse, some one");
}

#[test]
fn keys_and_speeds_are_written_as_in_the_language() {
    let game = format!("{GOLDEN}/blocks/replay-1-sprint.txt");
    let mut pty = Pty::start(&["replay", &game], &[("LANG", "de_DE.UTF-8")]);
    pty.shows("Leertaste Start, Pause").send(DOWN).shows("0,5×");
}
