use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressBar;
use tilefall_core::text;

use super::match_score::Score;
use crate::{
    commands::{Interrupted, Output, milliseconds, stop_on_interrupt},
    io::{child::Errors, files},
    tbp::{
        Program,
        referee::{self, Terms, Verdict},
    },
};

/// Referee games between two TBP programs, with garbage
///
/// They get the same pieces and take turns, a piece each, and each runs only in its own turn. One that hangs,
/// dies or plays an illegal move forfeits that game. Forfeits are counted apart from wins.
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall blocks match self ./other-bot --games 200 --seed 1
  tilefall blocks match self 'tilefall blocks tbp --width 5' --games 10")]
pub struct Match {
    /// Each is a program, a command line in quotes, or `self` for this program's bot
    #[arg(num_args = 2, required = true, value_name = "BOT", action = clap::ArgAction::Set)]
    bots: Vec<String>,
    /// How many games; the first move goes to each bot in turn
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Game i has the seed S + i
    #[arg(long, default_value = "1", value_name = "S")]
    seed: String,
    /// The time that a bot gets before it is asked for each move
    #[arg(long, default_value = "10", value_name = "MS", value_parser = milliseconds)]
    think_ms: Duration,
    /// The time that it may then take to answer
    #[arg(long, default_value = "2000", value_name = "MS", value_parser = milliseconds)]
    timeout_ms: Duration,
    /// A game is drawn after this many pieces each
    #[arg(long, default_value_t = 1000, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    max_pieces: u32,
    /// Write each game to this folder, with the first bot as its player
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let seed = text::seed(&self.seed)?;
        if let Some(folder) = &self.replays {
            std::fs::create_dir_all(folder).with_context(|| format!("cannot write {}", folder.display()))?;
        }
        let (stop, mut score) = (stop_on_interrupt()?, Score::default());
        let mut programs = [self.launch(0, &stop)?, self.launch(1, &stop)?];
        let played = self.play(seed, &mut programs, &mut score, &stop);
        score.sides.iter_mut().zip(&mut programs).for_each(|(side, program)| side.retire(program));
        played?;
        self.output.print(&score.to_json(), &score.to_text(&self.bots))?;
        if stop.load(Relaxed) { Err(anyhow::Error::msg(Interrupted)) } else { Ok(()) }
    }

    fn launch(&self, side: usize, stop: &Arc<AtomicBool>) -> Result<Program> {
        Program::launch(&self.bots[side], self.timeout_ms, Errors::Kept, Arc::clone(stop))
    }

    fn play(
        &self,
        seed: u64,
        programs: &mut [Program; 2],
        score: &mut Score,
        stop: &Arc<AtomicBool>,
    ) -> Result<()> {
        let terms = Terms { think: self.think_ms, most_pieces: self.max_pieces };
        let bar = ProgressBar::new(self.games.into());
        for index in 0..self.games {
            let seed = seed.wrapping_add(index.into());
            let (verdict, save) = referee::play(programs, seed, index as usize % 2, &terms)?;
            if stop.load(Relaxed) {
                break;
            }
            if let Verdict::Forfeited(side, _) = verdict {
                // What it says next could not be trusted, so it starts afresh.
                score.sides[side]
                    .retire(&mut std::mem::replace(&mut programs[side], self.launch(side, stop)?));
            }
            score.add(seed, verdict, &save);
            if let Some(folder) = &self.replays {
                files::write_game(&folder.join(format!("{seed}.txt")), &save.to_replay())?;
            }
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(())
    }
}
