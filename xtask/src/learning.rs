//! The speed of learning and search, beside TDL2048 if it is given. docs/benchmarks.md explains the method.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

pub const PROGRAM: &str = "target/release/tilefall";
pub const ROUNDS: usize = 3;
const TRAINING_GAMES: &str = "6000";
/// The depth, and how many games are played at it.
const PLAY: [(&str, &str); 2] = [("1", "1000"), ("3", "3")];
const PARTS: [&str; 3] = ["training", "1-ply", "3-ply"];

/// Moves a second in each of [`PARTS`].
type Speeds = Vec<f64>;

pub fn run(sh: &Shell, peer: Option<&Path>) -> Result<()> {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let folder = sh.create_temp_dir()?;
        let ours = ours(sh, &folder.path().join("ours"))?;
        rounds.push((ours, peer.map(|peer| theirs(sh, peer, &folder.path().join("theirs.w"))).transpose()?));
    }
    for (part, name) in PARTS.iter().enumerate() {
        let ours = spread(rounds.iter().map(|(ours, _)| ours[part]), 0);
        println!("{name}, moves a second: {ours}");
        let pairs = rounds.iter().filter_map(|(ours, theirs)| Some((ours[part], theirs.as_ref()?[part])));
        if peer.is_some() {
            println!("  TDL2048: {}", spread(pairs.clone().map(|(_, theirs)| theirs), 0));
            println!("  ours ÷ theirs: {}", spread(pairs.map(|(ours, theirs)| ours / theirs), 2));
        }
    }
    Ok(())
}

fn ours(sh: &Shell, file: &Path) -> Result<Speeds> {
    let field = |json: String, name| serde_json::from_str::<Value>(&json)?[name].as_f64().context(name);
    let training =
        cmd!(sh, "{PROGRAM} 2048 train {file} --tuples 4x6 --games {TRAINING_GAMES} --threads 1 --json");
    let mut speeds = vec![field(training.ignore_stderr().read()?, "moves_per_second")?];
    for (depth, games) in PLAY {
        let play = cmd!(
            sh,
            "{PROGRAM} 2048 simulate --weights {file} --depth {depth} --games {games} --threads 1 --json"
        );
        speeds.push(1000.0 / field(play.read()?, "ms_per_move")?);
    }
    Ok(speeds)
}

/// Temporal coherence with λ = 0.5 as in ours, and its transposition table on for the search.
fn theirs(sh: &Shell, peer: &Path, file: &Path) -> Result<Speeds> {
    let speed = |log: String| {
        let figure = log.split_whitespace().find_map(|word| word.strip_suffix("ops")?.parse::<f64>().ok());
        figure.context("TDL2048 printed no speed")
    };
    let training = cmd!(sh, "{peer} -n 4x6patt -t 1x{TRAINING_GAMES} -a 1.0 -l 0.5 -o {file} -% none");
    let mut speeds = vec![speed(training.read()?)?];
    for (depth, games) in PLAY {
        let cache = if depth == "1" { &[][..] } else { &["-c", "64M"] };
        speeds.push(speed(
            cmd!(sh, "{peer} -n 4x6patt -i {file} -e 1x{games} -d {depth}p {cache...} -% none").read()?,
        )?);
    }
    Ok(speeds)
}

/// The median, and the lowest and highest.
pub fn spread(figures: impl Iterator<Item = f64>, places: usize) -> String {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(f64::total_cmp);
    let [low, median, high] = [0, ROUNDS / 2, ROUNDS - 1].map(|rank| figures[rank]);
    format!("{median:.places$} ({low:.places$} to {high:.places$})")
}
