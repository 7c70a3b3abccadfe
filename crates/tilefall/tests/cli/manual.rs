//! The examples of the manual. web/tests/manual.test.js has those for a browser, and checks the links.

use std::{fs, path::Path};

use crate::tilefall;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap().replace("\r\n", "\n")
}

/// The code blocks of one language, in order.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = read(page);
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.into())).collect()
}

#[test]
fn the_replays_are_valid() {
    let mut replays = blocks("docs/formats.md", "text");
    replays.retain(|block| block.starts_with("tilefall replay"));
    assert!(replays.len() >= 2);
    for replay in replays {
        tilefall(&["verify", "-"]).write_stdin(replay).assert().success();
    }
}

#[test]
fn the_rust_example_is_the_one_that_runs_here() {
    use tilefall_ai::hint;
    use tilefall_core::merge::{FourChance, Game, Save, Setup};

    fn main() {
        let mut game = Game::new(Setup::new(42));
        while game.board().largest() < 128 {
            let hint = hint::merge(game.board(), FourChance::default()).expect("a move is left");
            game.play(hint.best);
        }
        let replay = Save::new(game).to_replay();
        let verified: Save = replay.parse().expect("the replay is valid");
        println!("{} points", verified.game.score());
    }

    main();
    let unindented = |code: &str| code.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let [example] = &blocks("docs/library.md", "rust")[..] else { panic!("one example is compiled here") };
    assert!(unindented(include_str!("manual.rs")).contains(&unindented(example)), "copy it here:\n{example}");
}

/// They are written for a Unix shell.
#[cfg(unix)]
mod commands {
    use std::{fs, net::TcpListener, os::unix::fs::PermissionsExt, path::Path, process, time::Duration};

    use tempfile::TempDir;

    use super::{ROOT, blocks, read};
    use crate::tilefall;

    const GAME: &str = "crates/tilefall-core/tests/golden/2048/replay-1-3x5-largest-seed.txt";
    /// The files that examples name, and what stands in for each.
    const FILES: [(&str, &str); 4] = [
        ("game.txt", GAME),
        ("match.ttrm", "crates/tilefall-formats/tests/replays/match.ttrm"),
        ("run.ttr", "fuzz/inputs/tetrio/solo.ttr"),
        ("screenshot.png", "fuzz/inputs/screenshot/small.png"),
    ];

    /// The reader of one page, whose commands run in order in one folder.
    struct Reader {
        folder: TempDir,
        /// Servers are given this port, so they stop as soon as their flags have been accepted.
        taken: TcpListener,
    }

    impl Reader {
        fn new() -> Self {
            let folder = tempfile::tempdir().unwrap();
            for (name, source) in FILES {
                fs::copy(Path::new(ROOT).join(source), folder.path().join(name)).unwrap();
            }
            fs::write(folder.path().join("corner.py"), &blocks("docs/command-line.md", "python")[0]).unwrap();
            let bot = folder.path().join("my-bot");
            let script =
                format!("#!/bin/sh\nexec '{}' blocks tbp --width 2\n", env!("CARGO_BIN_EXE_tilefall"));
            fs::write(&bot, script).unwrap();
            fs::set_permissions(bot, fs::Permissions::from_mode(0o755)).unwrap();
            Self { folder, taken: TcpListener::bind("127.0.0.1:0").unwrap() }
        }

        /// Gives what the command printed, or why it is wrong.
        fn follow(&self, words: &[String]) -> Result<String, String> {
            // As it is written. The parser stops at `--help`, so that comes last. Even so it does not get as far as
            // missing arguments or flags that need each other, which only the second run shows.
            self.run(&[words, &["--help".into()]].concat())?;
            let line = words.join(" ");
            let needs_gigabytes = line.starts_with("2048 tables") || line.contains("--player max");
            let lacks_python =
                line.contains("python3") && process::Command::new("python3").arg("-V").output().is_err();
            if needs_gigabytes || lacks_python {
                return Ok(String::new());
            }
            self.run(&self.shortened(words)).or_else(|error| {
                let got_to_the_end = error.contains("needs a terminal") || error.contains(" is taken.");
                if got_to_the_end { Ok(String::new()) } else { Err(error) }
            })
        }

        /// The same command with less to do.
        fn shortened(&self, words: &[String]) -> Vec<String> {
            let (line, address) = (words.join(" "), self.taken.local_addr().unwrap());
            let mut words = words.to_vec();
            let value = |flag: &str| line.split(' ').skip_while(|&word| word != flag).nth(1);
            let mut set = |flag: &str, value: &str| match words.iter().position(|word| word == flag) {
                Some(index) => words[index + 1] = value.into(),
                None => words.extend([flag.into(), value.into()]),
            };
            if let Some(games) = value("--games") {
                // In proportion, since a training that is resumed needs more games than it had.
                set("--games", &games.parse::<u64>().unwrap().div_ceil(10_000).to_string());
            }
            match line.split(' ').take(2).collect::<Vec<_>>()[..] {
                ["web", ..] if value("--bind").is_some() => set("--bind", &address.to_string()),
                ["web", ..] => set("--port", &address.port().to_string()),
                ["2048", "exact"] => set("--size", "2x2"),
                ["2048", "simulate"] => set("--max-moves", "20"),
                ["2048", "train"] => set("--tuples", "012"),
                ["blocks", "match"] => set("--max-pieces", "3"),
                ["blocks", "simulate"] => set("--pieces", "3"),
                ["blocks", "tune"] => {
                    ["--rounds", "--depth", "--width"].into_iter().for_each(|flag| set(flag, "1"))
                }
                _ => {}
            }
            words
        }

        fn run(&self, words: &[String]) -> Result<String, String> {
            let mut command = tilefall(&[]);
            command
                .args(words)
                .current_dir(&self.folder)
                .env("TILEFALL_HOME", self.folder.path().join("home"));
            // A game stands in for whatever an example pipes in.
            let output = command.write_stdin(read(GAME)).timeout(Duration::from_secs(60)).output().unwrap();
            let text = |bytes| String::from_utf8(bytes).unwrap();
            if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
        }
    }

    /// What a line of shell gives to our program, if it runs that.
    fn arguments(line: &str) -> Option<Vec<String>> {
        let words = shell_words::split(line).unwrap();
        words.split(|word| ["|", "&", "&&", ">", "<"].contains(&word.as_str())).find_map(|command| {
            let start = command.iter().position(|word| !word.contains('='))?;
            let skipped = [&["tilefall"][..], &["cargo", "run", "--release", "--"]]
                .into_iter()
                .find(|prefix| command[start..].iter().take(prefix.len()).eq(prefix.iter()))?;
            Some(command[start + skipped.len()..].to_vec())
        })
    }

    fn pages() -> Vec<String> {
        let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
        let docs = docs.map(|file| format!("docs/{}", file.unwrap().file_name().to_string_lossy()));
        docs.filter(|page| page.ends_with(".md"))
            .chain(["README.md".into(), "CONTRIBUTING.md".into()])
            .collect()
    }

    #[test]
    fn every_command_works() {
        let (mut count, mut faults) = (0, Vec::new());
        for page in pages() {
            let (reader, script) = (Reader::new(), blocks(&page, "sh").concat().replace("\\\n", " "));
            for (line, words) in script.lines().filter_map(|line| Some((line, arguments(line)?))) {
                count += 1;
                faults.extend(reader.follow(&words).err().map(|error| format!("{page}: {line}\n{error}")));
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
        assert!(count >= 40, "only {count} commands were found");
    }

    /// Each command whose output a page shows, with the first lines of that output. They follow `$ command` in a
    /// `console` block, or "begins with" in the sentence after a block.
    fn outputs_shown(page: &str) -> Vec<(String, String)> {
        let (sessions, text) = (format!("\n{}", blocks(page, "console").concat()), read(page));
        let in_sessions = sessions.split("\n$ ").skip(1).filter_map(|example| example.split_once('\n'));
        let parts: Vec<_> = text.split("```").collect();
        let in_prose = parts[1..].chunks(2).filter_map(|pair| {
            let (_, rest) = pair[1].trim_start().lines().next()?.split_once("begins with `")?;
            Some((pair[0].lines().last()?, rest.split_once('`')?.0))
        });
        in_sessions.chain(in_prose).map(|(line, shown)| (line.into(), shown.trim_end().into())).collect()
    }

    #[test]
    fn a_command_prints_what_is_shown() {
        let examples: Vec<_> = pages().iter().flat_map(|page| outputs_shown(page)).collect();
        assert!(examples.len() >= 2);
        for (line, shown) in examples {
            let Some(words) = arguments(&line) else { continue };
            let printed = Reader::new().follow(&words).unwrap();
            assert!(printed.starts_with(&format!("{shown}\n")), "{line} printed:\n{printed}");
        }
    }

    #[test]
    fn a_wrong_example_is_noticed() {
        let reader = Reader::new();
        for line in [
            "tilefall web --shared",
            "tilefall web --rooms 3",
            "tilefall web --share --bind nowhere",
            "tilefall blocks --mode sprnt",
            "tilefall 2048 tables --chek",
            "tilefall 2048 train net --tuples 9x9",
            "tilefall 2048 pack net",
            "cargo run --release -- verify missing.txt  # a comment",
            "cat game.txt | tilefall reveiw -",
        ] {
            assert!(reader.follow(&arguments(line).unwrap()).is_err(), "{line}");
        }
    }
}
