//! The program, run as users run it.

mod backup;
mod blocks;
mod blocks_bot;
mod boards;
mod coach;
mod foreign;
mod manual;
mod plain;
mod promises;
mod rooms;
mod simulate;
mod site;
mod solve;
mod tables;
#[cfg(unix)]
mod tbp;
#[cfg(unix)]
mod terminal;
mod train;
mod verify;

use assert_cmd::{Command, assert::Assert, cargo::cargo_bin_cmd};
use serde_json::Value;

fn tilefall(args: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("tilefall");
    // No test may touch the games of whoever runs it.
    command.env("TILEFALL_HOME", env!("CARGO_TARGET_TMPDIR"));
    // The first that the program looks at for a language.
    command.env("LANGUAGE", "en");
    command.args(args);
    command
}

fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn json(run: &Assert) -> Value {
    serde_json::from_str(&stdout(run)).unwrap()
}

#[track_caller]
fn assert_fails(command: &mut Command, code: i32, message: &str) {
    let run = command.assert().code(code).stdout("");
    let stderr = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
    assert!(stderr.contains(message), "{stderr}");
}
