use std::{
    path::PathBuf,
    sync::atomic::Ordering::Relaxed,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;
use tilefall_ai::blocks::{Observation, Search, Style};
use tilefall_core::{
    blocks::{Game, Mode, Rules, Save, Setup},
    text,
};
use tilefall_play::words::grouped;

use super::bot::Thinking;
use crate::{
    commands::{Interrupted, Output, stop_on_interrupt},
    io::files,
};

/// The game's clock runs this long after each piece, so that its replay can be watched.
const PIECE_MS: u32 = 400;

/// Let the bot play alone, under the modern rules
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall blocks simulate --pieces 10000 --seed 1 --think-ms 10
  tilefall blocks simulate --mode sprint --replay sprint.txt")]
pub struct Simulate {
    /// Stop after this many pieces
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=5_000_000))]
    pieces: u32,
    /// The seed of the pieces
    #[arg(long, default_value = "1")]
    seed: String,
    /// Play this mode, in its style [default: no end and no gravity, in the versus style]
    #[arg(long)]
    mode: Option<String>,
    /// Write the game to this file
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    output: Output,
}

impl Simulate {
    pub fn run(self) -> Result<()> {
        let mode: Option<Mode> = self.mode.as_deref().map(str::parse).transpose()?;
        let weights = self.thinking.options.weights(mode.map_or(Style::Versus, Style::of))?;
        let mut game =
            Game::new(Setup::new(text::seed(&self.seed)?, Rules::Modern, mode.unwrap_or(Mode::Zen))?);
        self.replay.as_deref().map_or(Ok(()), files::check_writable)?;
        let (stop, bar) = (stop_on_interrupt()?, ProgressBar::new(self.pieces.into()));
        let (mut search, mut thought) = (Search::default(), Duration::ZERO);
        while game.state().tally().pieces < self.pieces && !stop.load(Relaxed) {
            let Some(observation) = Observation::of(&game, game.state()) else { break };
            let began = Instant::now();
            let lines = self.thinking.think(&mut search, &weights, &observation);
            thought += began.elapsed();
            if lines.iter().find_map(|line| game.place(line.spots()[0].into())).is_none() {
                break;
            }
            game.advance(game.state().time() + PIECE_MS);
            bar.inc(1);
        }
        bar.finish_and_clear();
        self.report(&game, weights.style(), thought, search.nodes)?;
        if let Some(path) = &self.replay {
            let mut save = Save::new(game);
            save.notes.help.hint = true;
            files::write_game(path, &save.to_replay())?;
        }
        if stop.load(Relaxed) { Err(anyhow::Error::msg(Interrupted)) } else { Ok(()) }
    }

    fn report(&self, game: &Game, style: Style, thought: Duration, nodes: u64) -> Result<()> {
        let (tally, topped_out) = (game.state().tally(), game.state().has_topped_out());
        let each = |total: f64| total / f64::from(tally.pieces.max(1));
        let (attack, ms) = (each(tally.attack.into()), each(thought.as_secs_f64() * 1000.0));
        let json = json!({
            "pieces": tally.pieces,
            "lines": tally.lines,
            "attack": tally.attack,
            "score": tally.score,
            "topped_out": topped_out,
            "style": style.name(),
            "attack_per_piece": attack,
            "ms_per_piece": ms,
            "nodes": nodes,
        });
        let [pieces, lines, spins, quads, perfect] =
            [tally.pieces, tally.lines, tally.spins.iter().sum(), tally.clears[3], tally.perfect_clears]
                .map(|count| grouped(count.into()));
        let text = format!(
            "{pieces} pieces in the {} style, at {ms:.2} ms each{}\n{lines} lines, {} points, {attack:.3} attack a piece\n\
             {spins} T-spins, {quads} quads, {perfect} perfect clears",
            style.name(),
            if topped_out { "; then it topped out" } else { "" },
            grouped(tally.score),
        );
        self.output.print(&json, &text)
    }
}
