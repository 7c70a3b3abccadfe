//! 2048 through a pipe, and what becomes of its saves.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
};

use assert_cmd::assert::Assert;
use tempfile::tempdir;
use tilefall_core::merge::Save;

use crate::{assert_fails, stdout, tilefall};

fn play(home: &Path, options: &[&str], input: &str) -> Assert {
    tilefall(&["2048", "--plain"]).args(options).env("TILEFALL_HOME", home).write_stdin(input).assert()
}

fn stderr(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stderr).into()
}

fn games(home: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(home.join("games")).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "txt")).collect()
}

fn saves(home: &Path) -> Vec<Save> {
    games(home).iter().map(|path| fs::read_to_string(path).unwrap().parse().unwrap()).collect()
}

/// A copy that stays running.
struct Copy(Child, BufReader<ChildStdout>);

impl Copy {
    fn start(home: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
        command
            .env("LANGUAGE", "en")
            .args(["2048", "--plain"])
            .env("TILEFALL_HOME", home)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut copy = Self(child, output);
        copy.ask("", "Score");
        copy
    }

    fn ask(&mut self, line: &str, answer: &str) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert!(self.1.by_ref().lines().any(|line| line.unwrap().contains(answer)));
    }
}

impl Drop for Copy {
    fn drop(&mut self) {
        self.0.kill().and(self.0.wait()).unwrap();
    }
}

#[test]
fn it_says_each_move_and_resumes_with_its_undo_history() {
    let home = tempdir().unwrap();
    let run =
        play(home.path(), &["--board", "8 8 / 0 0", "--seed", "1"], "UP\r\nsideways\nl, hint\n").success();
    assert!(
        stdout(&run).contains("Up is blocked.\nLeft: made 16; new ") && stdout(&run).contains("\nHint: ")
    );
    assert!(stderr(&run).contains("\"sideways\" is not a command"));
    assert!(
        stdout(&play(home.path(), &[], "undo").success()).ends_with("Undid Left; score 0.\n8  8\n.  .\n")
    );
    play(home.path(), &["--size", "5", "--seed", "1"], "new left new").success();
    let mut lengths: Vec<_> = saves(home.path()).iter().map(|save| save.game.history().len()).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [0, 1, 1], "played games are kept, and an untouched one is not");
    assert_fails(&mut tilefall(&["2048"]), 1, "needs a terminal");
    assert_fails(&mut tilefall(&["2048", "--daily", "--size", "5"]), 1, "--size cannot change a daily");
}

#[test]
fn two_copies_on_one_game_lose_neither_line_of_play_nor_the_best() {
    let home = tempdir().unwrap();
    play(home.path(), &["--board", "64 64 / 8 0", "--seed", "1"], "").success();
    let [mut first, mut second] = [(); 2].map(|()| Copy::start(home.path()));
    first.ask("left", "score");
    second.ask("down", "score");
    first.ask("undo", "Undid");
    let mut openings: Vec<_> = saves(home.path()).iter().map(|save| save.game.history()[0].name()).collect();
    openings.sort_unstable();
    assert_eq!(openings, ["down", "left"]);
    assert!(
        fs::read_to_string(home.path().join("records.txt")).unwrap().contains("best 128 2048 2x2 assisted")
    );
}

#[test]
fn a_folder_that_cannot_be_written_is_named_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = play(file.path(), &["--board", "8 8 / 0 0"], "left").code(1);
    assert!(stdout(&run).contains("made 16") && stderr(&run).contains("Not saved: cannot write in"));
}

#[test]
fn an_unsaved_game_is_left_only_when_asked_twice_and_can_be_exported() {
    let (file, folder) = (tempfile::NamedTempFile::new().unwrap(), tempdir().unwrap());
    let mut command = tilefall(&["2048", "--plain", "--board", "8 8 / 0 0"]);
    command.env("TILEFALL_HOME", file.path()).current_dir(&folder);
    let run = command.write_stdin("left new export new").assert();
    assert!(stderr(&run).contains("Export it first") && !stdout(&run).contains("Past games"));
    assert_eq!(stdout(&run).matches("New game.").count(), 1);
    let exported = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    assert_eq!(fs::read_to_string(exported).unwrap().parse::<Save>().unwrap().game.score(), 16);
}

#[test]
#[cfg(unix)]
fn a_file_name_cannot_drive_the_terminal() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(home.path().join("games/2048-\x1b[2J.txt"), "").unwrap();
    assert!(stderr(&play(home.path(), &[], "").success()).contains("It is kept as 2048-\u{fffd}[2J.txt"));
}

#[test]
#[cfg(unix)]
fn with_no_room_to_write_the_last_save_stays_whole() {
    let home = tempdir().unwrap();
    play(home.path(), &["--seed", "1"], "left up right").success();
    let before = saves(home.path());
    let script = "trap '' XFSZ; ulimit -f 0; echo down left | \"$0\" 2048 --plain";
    let run = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_tilefall")])
        .env("LANGUAGE", "en")
        .env("TILEFALL_HOME", home.path())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&run.stderr).contains("Not saved: cannot write"));
    assert_eq!((run.status.code(), saves(home.path())), (Some(1), before));
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 1);
}

#[test]
fn damaged_files_are_named_and_kept_and_newer_ones_left_alone() {
    let home = tempdir().unwrap();
    let (records, merge) = (home.path().join("records.txt"), ["--board", "8 8 / 0 0"]);
    play(home.path(), &merge, "").success();
    let game = games(home.path()).remove(0);
    fs::write(&game, "tilefall save 1\ngame 2048 1").unwrap();
    assert!(stderr(&play(home.path(), &[], "left").success()).contains("cut short"));
    assert_eq!(fs::read_to_string(&game).unwrap(), "tilefall save 1\ngame 2048 1");

    fs::write(&records, "tilefall records 1\nbest abc 2048 4x4\nbest 7 2048 5x5\nend").unwrap();
    assert!(
        stderr(&play(home.path(), &merge, "left").success())
            .contains("records.txt could not all be read: line 2")
    );
    assert!(fs::read_to_string(&records).unwrap().contains("best 7 2048 5x5"));
    assert!(
        fs::read_dir(home.path()).unwrap().any(|entry| entry
            .unwrap()
            .file_name()
            .to_string_lossy()
            .starts_with("damaged-"))
    );

    fs::write(&records, "tilefall records 2\nend").unwrap();
    assert!(stderr(&play(home.path(), &merge, "left").success()).contains("newer Tilefall"));
    assert_eq!(fs::read_to_string(&records).unwrap(), "tilefall records 2\nend");
}

#[test]
fn settings_are_checked_and_kept() {
    let home = tempdir().unwrap();
    let settings =
        |words: &[&str]| tilefall(&["settings"]).args(words).env("TILEFALL_HOME", home.path()).assert();
    settings(&["das", "90"]).success();
    assert!(stderr(&settings(&["das", "-"]).code(1)).contains("das must be a whole number"));
    assert!(stdout(&settings(&[])).contains("\ndas 90\n"));
    assert!(stderr(&settings(&["key-right", "Right"]).success()).contains("no terminal has a key Right"));
    assert!(stderr(&settings(&["key-hold", "KeyZ"]).success()).contains("also the key for key-turn-left"));
    settings(&["key-hold", "KeyC ShiftLeft"]).success().stderr("");
    settings(&["colour-t", "#F80"]).success();
    settings(&["colour-t"]).stdout("colour-t #ff8800\n");
    assert!(stderr(&settings(&["hand", "left"]).success()).contains("only the page uses hand"));
    settings(&["das", "default"]).stdout("das 167\n");
}

#[test]
fn a_game_follows_the_language_and_a_command_does_not() {
    let home = tempfile::tempdir().unwrap();
    let run = |language: &str, args: &[&str], input: &str| {
        let mut command = crate::tilefall(args);
        command.env("TILEFALL_HOME", home.path()).env("LANGUAGE", language).write_stdin(input);
        crate::stdout(&command.assert().success())
    };
    let play = ["2048", "--plain", "--seed", "1"];
    let moves = "l d r u ".repeat(40);
    run("en", &["settings", "language", "ru_RU"], "");
    let russian = run("de", &play, &format!("{moves} review"));
    // Only the commands that its first line lists are in English.
    assert!(
        russian.contains("@")
            && !russian.split_once('\n').unwrap().1.contains(|c: char| c.is_ascii_lowercase())
    );
    let save = std::fs::read_dir(home.path().join("games")).unwrap().next().unwrap().unwrap().path();
    let save = save.to_str().unwrap();
    let commands =
        [&["review", save][..], &["review", save, "--json"], &["verify", save], &["progress", "--json"]];
    let printed = commands.map(|args| run("ja", args, ""));
    run("en", &["settings", "language", "auto"], "");
    assert_eq!(commands.map(|args| run("en", args, "")), printed);
}
