use std::{path::PathBuf, sync::atomic::Ordering::Relaxed};

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use tilefall_ai::blocks::{Effort, Style, Tuner};

use super::bot::{read_weights, styles};
use crate::{
    commands::{Interrupted, Output, stop_on_interrupt},
    io::files,
};

const ROUNDS_A_CHECKPOINT: u32 = 100;

/// Learn weights for the bot by self-play
///
/// The file is written now and then, at the end and on Ctrl-C, and the other commands take it as --weights.
/// The same options always give the same file.
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall blocks tune bot.safetensors.gz --style score --rounds 500
  tilefall blocks simulate --weights bot.safetensors.gz")]
pub struct Tune {
    /// Where to write the weights
    file: PathBuf,
    /// What they play for
    #[arg(long, default_value = "versus", value_parser = styles())]
    style: Style,
    /// How many rounds of a thousand searches
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The pieces that each search looks ahead
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=6))]
    depth: u8,
    /// The positions that it keeps after each piece
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u16).range(1..))]
    width: u16,
    /// The seed of the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Start from these weights, which may be the file itself
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Tune {
    pub fn run(self) -> Result<()> {
        let earlier = self.from.as_deref().map(read_weights).transpose()?;
        let is_new = self.from.as_ref() == Some(&self.file) || !self.file.exists();
        ensure!(is_new, "{0} exists; remove it, or go on with --from {0}", self.file.display());
        files::check_writable(&self.file)?;
        let (mut tuner, stop) = (Tuner::new(self.style, self.seed, earlier.as_ref()), stop_on_interrupt()?);
        let effort = Effort { depth: self.depth.into(), width: self.width.into() };
        let bar = ProgressBar::new(self.rounds.into());
        bar.set_style(ProgressStyle::with_template("{bar:40} {pos}/{len} rounds, {eta} left; {msg}")?);
        let (mut rounds, mut error) = (0, 0.0);
        while rounds < self.rounds && !stop.load(Relaxed) {
            error = tuner.round(rounds as f32 / self.rounds as f32, effort);
            rounds += 1;
            if rounds % ROUNDS_A_CHECKPOINT == 0 {
                files::write_whole(&self.file, &tuner.weights().to_bytes()?)?;
            }
            bar.set_message(format!("error {error:.2}"));
            bar.inc(1);
        }
        bar.finish_and_clear();
        files::write_whole(&self.file, &tuner.weights().to_bytes()?)?;
        let text = format!(
            "Wrote the {} style as it stood after round {rounds}; its last mean error was {error:.2}.",
            self.style.name()
        );
        self.output.print(&json!({ "style": self.style.name(), "rounds": rounds, "error": error }), &text)?;
        if stop.load(Relaxed) { Err(anyhow::Error::msg(Interrupted)) } else { Ok(()) }
    }
}
