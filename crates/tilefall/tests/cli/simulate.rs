use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{assert_fails, json, stdout, tilefall};

fn simulate(options: &str) -> assert_cmd::Command {
    tilefall(&["2048", "simulate"].into_iter().chain(options.split(' ')).collect::<Vec<_>>())
}

#[test]
fn results_do_not_depend_on_threads_and_split_by_seed() {
    let lines =
        |options: &str| stdout(&simulate(&format!("--player random --jsonl {options}")).assert().success());
    let whole = lines("--games 60 --seed 5 --threads 1");
    assert_eq!(whole, lines("--games 60 --seed 5 --threads 7"));
    assert_eq!(whole, lines("--games 20 --seed 5") + &lines("--games 40 --seed 25"));

    let scores = whole.lines().map(|line| line.parse::<Value>().unwrap()["score"].as_f64().unwrap());
    let summary = json(&simulate("--player random --games 60 --seed 5 --json").assert().success());
    assert_eq!(
        (&summary["games"], &summary["mean_score"]),
        (&60.into(), &(scores.sum::<f64>() / 60.0).into())
    );
    assert_eq!((&summary["rates"]["16"], &summary["rates"]["2048"]), (&1.0.into(), &0.0.into()));
}

#[test]
fn the_quick_player_beats_random_and_its_replays_verify() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        simulate("--player quick --games 1 --seed 9 --json --replays").arg(folder.path()).assert().success();
    let report =
        json(&tilefall(&["verify", "--json"]).arg(folder.path().join("2048-9.txt")).assert().success());
    assert_eq!(report["score"].as_f64(), json(&run)["mean_score"].as_f64());
    assert!(report["score"].as_u64() > Some(5000) && report["assisted"] == true);
}

fn endless_run() -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
    command.args("2048 simulate --player random --games 1000000000 --jsonl".split(' '));
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
#[cfg(unix)]
fn ctrl_c_gives_the_summary_so_far() {
    use std::io::{BufRead, BufReader};

    let mut run = endless_run();
    let mut lines = BufReader::new(run.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    Command::new("kill").args(["-INT", &run.id().to_string()]).status().unwrap();
    let (games, output) = (1 + lines.count(), run.wait_with_output().unwrap());
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with(&format!("{games} games, mean score")));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut run = endless_run();
    drop(run.stdout.take());
    let output = run.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn until_stops_each_game_at_its_tile() {
    for player in ["quick", "strong"] {
        let run = simulate(&format!("--player {player} --games 2 --until 128 --jsonl")).assert().success();
        for game in stdout(&run).lines().map(|line| line.parse::<Value>().unwrap()) {
            assert_eq!((&game["largest"], &game["over"]), (&128.into(), &false.into()));
            assert!(game["moves"].as_u64() < Some(120));
        }
    }
    assert_fails(&mut simulate("--until 1000"), 2, "a tile from 4 up");
}

#[test]
fn a_program_that_answers_as_the_quick_player_plays_its_games() {
    let games = |player: &str| {
        stdout(&simulate("--games 3 --until 64 --size 3x4 --jsonl --player").arg(player).assert().success())
    };
    let program = format!("'{}' 2048 hint --batch --player quick", env!("CARGO_BIN_EXE_tilefall"));
    assert_eq!(games(&program), games("quick"));
}

#[test]
#[cfg(unix)]
fn a_program_may_answer_with_a_name_a_letter_or_a_number() {
    let answers = r#"sh -c 'for move in "UP" "" " r " 3; do printf "$move\r\n"; done; cat >/dev/null'"#;
    let folder = tempfile::tempdir().unwrap();
    simulate("--games 1 --seed 2 --max-moves 3 --player")
        .args([answers, "--replays"])
        .arg(folder.path())
        .assert()
        .success();
    assert!(std::fs::read_to_string(folder.path().join("2048-2.txt")).unwrap().contains("\nmoves URD\n"));
}

#[test]
#[cfg(unix)]
fn a_program_that_misbehaves_is_named_with_the_cause() {
    for (program, cause) in [
        ("sleep 9999", "must flush its output"),
        (
            "sh -c 'echo oops >&2; exit 3'",
            "oops\nerror: the player failed on move 1 of seed 0: it ended before it answered",
        ),
        ("yes sideways", "it answered \"sideways\"; a move is left"),
        ("yes 4", "it answered \"4\""),
        ("yes left", "left moves no tile on "),
        ("cat /dev/zero", "a line is longer than the limit"),
        ("strnog", "must be random, quick, strong, max, exact or a command: cannot run strnog"),
        ("'unclosed", "cannot read the command"),
        ("", "the command is empty"),
    ] {
        let patience = if program.starts_with("sleep") { 100 } else { 60_000 };
        assert_fails(simulate(&format!("--games 1 --timeout-ms {patience} --player")).arg(program), 1, cause);
    }
}
