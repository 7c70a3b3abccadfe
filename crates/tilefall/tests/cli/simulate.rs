use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::{json, stdout, tilefall};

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
