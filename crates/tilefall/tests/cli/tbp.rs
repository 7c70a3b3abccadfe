use serde_json::{Value, json};

use crate::{assert_fails, json, stdout, tilefall};

fn bot(width: u32) -> String {
    format!("'{}' blocks tbp --width {width}", env!("CARGO_BIN_EXE_tilefall"))
}

/// A bot in the shell, which does `answer` when it is asked for a move.
fn mock(answer: &str) -> String {
    let script = format!(
        r#"echo '{{"type":"info","name":"Mock"}}'; while read line; do case $line in *rules*) echo '{{"type":"ready"}}';; *suggest*) {answer};; esac; done"#
    );
    format!("sh -c \"{}\"", script.replace('"', "\\\""))
}

fn referee(bots: [&str; 2], more: &[&str]) -> Value {
    let words = [&["blocks", "match", "--think-ms", "0", "--json"], &bots[..], more].concat();
    json(&tilefall(&words).assert().success())
}

#[test]
fn the_bot_follows_the_protocol_and_ignores_what_it_does_not_know() {
    let mut board = vec![vec![Value::Null; 10]; 40];
    board[..4].iter_mut().for_each(|row| row[..9].fill("G".into()));
    let quad = json!({ "location": { "type": "I", "orientation": "east", "x": 9, "y": 2 }, "spin": "none" });
    let messages = [
        json!({ "type": "rules", "novelty": 1 }),
        json!({ "type": "novelty" }),
        json!({ "type": "start", "hold": null, "queue": ["S", "I"], "combo": 0, "back_to_back": false, "board": board }),
        json!({ "type": "suggest" }),
        json!({ "type": "play", "move": quad }),
        json!({ "type": "play", "move": quad }),
        json!({ "type": "new_piece", "piece": "O" }),
        json!({ "type": "suggest" }),
        json!({ "type": "stop" }),
        json!({ "type": "suggest" }),
        json!({ "type": "quit" }),
        json!({ "type": "suggest" }),
    ];
    let input: String = messages.iter().map(|message| format!("{message}\r\n\n")).collect();
    let run = tilefall(&["blocks", "tbp"]).write_stdin(format!("oops\n{input}")).assert().success();
    let said: Vec<Value> = stdout(&run).lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        said.iter().map(|one| &one["type"]).collect::<Vec<_>>(),
        ["info", "ready", "suggestion", "suggestion", "suggestion"]
    );
    assert_eq!(said[2]["moves"][0], quad);
    // The field is empty again, with the S in hold.
    assert_eq!(said[3]["moves"].as_array().unwrap().len(), 9 + 17);
    assert_eq!(said[4]["moves"], json!([]));
    let remarks = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
    assert!(remarks.contains("it is not JSON") && remarks.contains("there is no I to play"), "{remarks}");
    tilefall(&["blocks", "tbp"]).write_stdin("x".repeat(2 << 20)).assert().code(1);
}

#[test]
fn a_match_is_seeded_has_garbage_and_leaves_replays_that_verify() {
    let folder = tempfile::tempdir().unwrap();
    let more = ["--games", "2", "--seed", "5", "--replays", folder.path().to_str().unwrap()];
    let weak = bot(1) + " --style sprint";
    let [first, second] = [(); 2].map(|()| referee([&bot(4), &weak], &more));
    assert_eq!((&first["wins"], &first["forfeits"]), (&json!([2, 0]), &json!([0, 0])), "{first}");
    assert_eq!((&first["pieces"], &first["attack"]), (&second["pieces"], &second["attack"]));
    let replay = folder.path().join("6.txt");
    assert!(std::fs::read_to_string(&replay).unwrap().contains("\nrival-garbage "));
    assert_eq!(
        json(&tilefall(&["verify", replay.to_str().unwrap(), "--json"]).assert().success())["result"],
        "won"
    );
    assert_eq!(referee(["self", "self"], &["--games", "1", "--max-pieces", "3"])["draws"], 1);
}

#[test]
fn a_bot_that_misbehaves_forfeits_with_the_reason() {
    let floating = r#"{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}"#;
    for (bad, reason) in [
        (mock("sleep 60"), "it hung"),
        (mock("exit 3"), "it died"),
        ("true".into(), "it died before its info"),
        (mock("echo hello"), "it wrote \"hello\", which is not JSON"),
        (mock(r#"echo '{"type":"suggestion","moves":[]}'"#), "it offered no move"),
        (
            mock(&format!(r#"echo '{{"type":"suggestion","moves":[{floating}]}}'"#)),
            "it played an illegal move",
        ),
        (mock(r#"echo '{"type":"suggestion","moves":[{}]}'"#), "it played an illegal move"),
    ] {
        // The bad bot moves first, so a slow machine cannot make the other one hang.
        let patience = if reason == "it hung" { "1500" } else { "60000" };
        let result = referee([&bad, &bot(1)], &["--games", "1", "--timeout-ms", patience]);
        assert_eq!((&result["wins"], &result["forfeits"]), (&json!([0, 0]), &json!([1, 0])), "{result}");
        assert!(result["reasons"][0]["reason"].as_str().unwrap().starts_with(reason), "{result}");
    }
    assert_eq!(referee([&bot(1), &mock("exit")], &["--games", "3"])["forfeits"], json!([0, 3]));
    let said = referee(
        [&mock(&format!(r#"echo '{{"type":"suggestion","moves":[{floating}]}}'"#)), &bot(1)],
        &["--games", "1"],
    );
    assert!(said["reasons"][0]["reason"].as_str().unwrap().ends_with("is in the air"), "{said}");
    assert_fails(&mut tilefall(&["blocks", "match", "self", "no-such-bot"]), 1, "cannot run no-such-bot");
}

#[test]
fn a_bot_plays_alone_to_the_end_of_a_mode() {
    let folder = tempfile::tempdir().unwrap();
    let replay = folder.path().join("game.txt");
    let mut simulate =
        tilefall(&["blocks", "simulate", "--mode", "sprint-20", "--think-ms", "0", "--json", "--replay"]);
    let result =
        json(&simulate.arg(&replay).args(["--bot", &(bot(4) + " --style sprint")]).assert().success());
    let verified = json(&tilefall(&["verify", "--json"]).arg(&replay).assert().success());
    assert_eq!((&verified["result"], &verified["score"]), (&json!("finished"), &result["score"]));
    assert!(result["bot"].as_str().unwrap().contains("Tilefall") && result["style"].is_null());
}

#[test]
fn a_bot_that_misbehaves_alone_is_named_with_the_cause() {
    for (bad, patience, cause) in [
        (mock("sleep 9999"), "100", "the bot failed on piece 1: it hung"),
        (mock("echo hello"), "60000", "which is not JSON"),
        (mock(r#"echo '{"type":"suggestion","moves":[{}]}'"#), "60000", "it played an illegal move"),
        ("true".into(), "60000", "the bot did not start: it died"),
    ] {
        assert_fails(
            &mut tilefall(&["blocks", "simulate", "--bot", &bad, "--timeout-ms", patience]),
            1,
            cause,
        );
    }
    assert_fails(
        &mut tilefall(&["blocks", "simulate", "--bot", "self", "--width", "3"]),
        2,
        "cannot be used with",
    );
}

#[test]
fn ctrl_c_ends_a_match_in_the_middle_of_any_wait() {
    use nix::{sys::signal, unistd::Pid};

    for wait in ["--think-ms", "--timeout-ms"] {
        let folder = tempfile::tempdir().unwrap();
        // Its pipe is opened once the referee runs it, and by then that listens for the signal.
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let slow = format!(
            "sh -c {}",
            shell_words::quote(&format!(": > {}; exec {}", pipe.display(), mock("sleep 9999")))
        );
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tilefall"));
        let command = command.args(["blocks", "match", &slow, "self", wait, "60000", "--json"]);
        let referee = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        std::fs::read(&pipe).unwrap();
        signal::kill(Pid::from_raw(referee.id() as i32), signal::SIGINT).unwrap();
        let output = referee.wait_with_output().unwrap();
        let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &result["games"]), (Some(130), &json!(0)));
    }
}
