//! Training, and weights of the user's own.

use std::{fs, path::Path};

use crate::{assert_fails, coach::TRAP, json, tilefall};

fn run(folder: &Path, words: &str) -> assert_cmd::Command {
    let mut command = tilefall(&["2048"]);
    command.args(words.split(' ')).current_dir(folder);
    command
}

#[test]
fn trained_weights_resume_pack_and_play() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let trained =
        json(&run(folder, "train whole --tuples 5x4 --games 300 --threads 1 --json").assert().success());
    let curve = trained["curve"].as_array().unwrap();
    assert!(
        curve.len() == 20
            && curve[19]["games"] == 300
            && curve[19]["mean_score"].as_f64() > curve[0]["mean_score"].as_f64()
    );

    run(folder, "train halves --tuples 5x4 --games 100 --threads 1").assert().success();
    run(folder, "train halves --resume --games 300 --threads 1").assert().success();
    assert!(fs::read(folder.join("whole")).unwrap() == fs::read(folder.join("halves")).unwrap());

    assert!(
        json(&run(folder, "pack whole small --bytes 60000 --json").assert().success())["bytes"].as_u64()
            <= Some(60_000)
    );
    for file in ["whole", "small"] {
        let played = json(
            &run(folder, &format!("simulate --weights {file} --depth 1 --games 30 --json"))
                .assert()
                .success(),
        );
        assert!((6000.0..40_000.0).contains(&played["mean_score"].as_f64().unwrap()), "{played}");
        let hint = json(&run(folder, &format!("hint --weights {file} --json")).arg(TRAP).assert().success());
        assert!(hint["best"] == "right" && hint["values"]["right"].as_f64() < Some(40_000.0), "{hint}");
    }
}

#[test]
fn no_training_is_overwritten_and_a_bad_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    run(folder, "train mine --tuples 012 --games 5").assert().success();
    run(folder, "train steady --tuples 012 --games 5 --aim survival").assert().success();
    let mine = fs::read(folder.join("mine")).unwrap();
    fs::write(folder.join("cut"), &mine[..mine.len() / 2]).unwrap();
    fs::write(folder.join("notes.txt"), "These are my notes.").unwrap();
    for (words, code, fault) in [
        ("train mine", 1, "mine exists; add --resume"),
        ("pack steady mine", 1, "mine exists"),
        ("train mine --resume --games 5", 1, "mine has already seen 5 games"),
        ("train mine --resume --tuples 4x6", 1, "mine has other tuples: 012"),
        ("train steady --resume --aim points", 1, "steady has another aim: survival"),
        ("train nowhere/new", 1, "cannot write nowhere/new"),
        ("train new --tuples 0112", 2, "each once"),
        ("train cut --resume", 1, "cut: the file is cut short"),
        ("simulate --weights cut", 1, "cut: the file is cut short"),
        ("hint 2,0/0,0 --weights notes.txt", 1, "notes.txt: this is not a safetensors file"),
        ("hint 2,0/0,0 --weights mine", 1, "weights are for 4x4"),
        ("simulate --weights mine --player quick", 1, "only the strong player takes --weights"),
    ] {
        assert_fails(&mut run(folder, words), code, fault);
    }
    assert!(fs::read(folder.join("mine")).unwrap() == mine);
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_a_file_to_go_on_from() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };

    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
    command.args("2048 train mine --tuples 012 --games 20000".split(' ')).current_dir(&folder);
    let mut training = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut points = BufReader::new(training.stderr.take().unwrap()).lines();
    assert!(points.next().unwrap().unwrap().contains("1000 games: mean score"));
    Command::new("kill").args(["-INT", &training.id().to_string()]).status().unwrap();
    assert_eq!(training.wait().unwrap().code(), Some(130));
    assert_fails(&mut run(folder.path(), "train mine --resume --games 1000"), 1, "mine has already seen");
}
