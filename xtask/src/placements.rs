//! The speed of the move generator, beside Cobra's if it is given. docs/benchmarks.md explains the method.

use std::{path::Path, time::Instant};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::learning::{PROGRAM, ROUNDS, spread};

const QUEUE: &str = "IOLJSZT";
const PLACEMENTS: u64 = 2_647_076_135;

pub fn run(sh: &Shell, peer: Option<&Path>) -> Result<()> {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let ours = speed(cmd!(sh, "{PROGRAM} blocks perft {QUEUE}"))?;
        rounds.push((ours, peer.map(|peer| speed(cmd!(sh, "{peer} {QUEUE}"))).transpose()?));
    }
    println!("{QUEUE}, millions of placements a second: {}", spread(rounds.iter().map(|round| round.0), 0));
    if peer.is_some() {
        println!("  Cobra: {}", spread(rounds.iter().filter_map(|round| round.1), 0));
        println!(
            "  ours ÷ theirs: {}",
            spread(rounds.iter().filter_map(|&(ours, theirs)| Some(ours / theirs?)), 2)
        );
    }
    Ok(())
}

fn speed(count: Cmd) -> Result<f64> {
    let began = Instant::now();
    let output = count.read()?;
    ensure!(output.contains(&PLACEMENTS.to_string()), "the count is wrong: {output}");
    Ok(PLACEMENTS as f64 / began.elapsed().as_secs_f64() / 1e6)
}
