use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;
use tilefall_ai::{
    blocks::{Observation, Search, Style},
    simulate::PIECE_MILLISECONDS,
};
use tilefall_core::{
    blocks::{Game, Mode, Rules, Save, Setup},
    text,
};
use tilefall_play::words::grouped;

use super::bot::Thinking;
use crate::{
    commands::{Interrupted, Output, milliseconds, stop_on_interrupt},
    io::{child::Errors, files},
    tbp::{Program, message, referee},
};

/// As in a match.
const USUAL_THINKING: Duration = Duration::from_millis(10);

/// Let our bot, or yours, play alone under the modern rules
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall blocks simulate --pieces 10000 --seed 1 --think-ms 10
  tilefall blocks simulate --mode sprint --replay sprint.txt
  tilefall blocks simulate --bot './my-bot --fast' --pieces 500")]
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
    /// A program that speaks TBP, or its command line in quotes. It gets --think-ms for each piece, or else 10 ms
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["style", "weights", "width"])]
    bot: Option<String>,
    /// The time that it may then take to answer
    #[arg(long, default_value = "10000", value_name = "MS", value_parser = milliseconds, requires = "bot")]
    timeout_ms: Duration,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    output: Output,
}

/// Who played, and what it took.
struct Player {
    style: Option<Style>,
    bot: Option<String>,
    thought: Duration,
    nodes: Option<u64>,
    /// A program may offer no move on a high stack.
    gave_up: bool,
}

impl Simulate {
    pub fn run(self) -> Result<()> {
        let mode: Option<Mode> = self.mode.as_deref().map(str::parse).transpose()?;
        let mut game =
            Game::new(Setup::new(text::seed(&self.seed)?, Rules::Modern, mode.unwrap_or(Mode::Zen))?);
        self.replay.as_deref().map_or(Ok(()), files::check_writable)?;
        let (stop, bar) = (stop_on_interrupt()?, ProgressBar::new(self.pieces.into()));
        let goes_on = |game: &Game| {
            bar.set_position(game.state().tally().pieces.into());
            game.state().tally().pieces < self.pieces && !stop.load(Relaxed)
        };
        let player = match &self.bot {
            Some(command) => self.play_with_program(command, &mut game, goes_on, &stop),
            None => self.play_with_ours(mode.map_or(Style::Versus, Style::of), &mut game, goes_on),
        };
        bar.finish_and_clear();
        let reported = player.and_then(|player| self.report(&game, &player));
        // After a fault, the game so far shows what led to it.
        if let Some(path) = self.replay.as_ref().filter(|_| reported.is_ok() || !game.history().is_empty()) {
            files::write_game(path, &Save::assisted(game).to_replay())?;
        }
        if stop.load(Relaxed) { Err(anyhow::Error::msg(Interrupted)) } else { reported }
    }

    fn play_with_ours(
        &self,
        usual: Style,
        game: &mut Game,
        goes_on: impl Fn(&Game) -> bool,
    ) -> Result<Player> {
        let weights = self.thinking.options.weights(usual)?;
        let (mut search, mut thought) = (Search::default(), Duration::ZERO);
        while goes_on(game) {
            let Some(observation) = Observation::of(game.state()) else { break };
            let began = Instant::now();
            let lines = self.thinking.think(&mut search, &weights, &observation);
            thought += began.elapsed();
            // Not `simulate::place`, which refuses `--mode versus`.
            if lines.iter().find_map(|line| game.place(line.spots()[0].into())).is_none() {
                break;
            }
            game.advance(game.state().time() + PIECE_MILLISECONDS);
        }
        Ok(Player {
            style: Some(weights.style()),
            bot: None,
            thought,
            nodes: Some(search.nodes),
            gave_up: false,
        })
    }

    fn play_with_program(
        &self,
        command: &str,
        game: &mut Game,
        goes_on: impl Fn(&Game) -> bool,
        stop: &Arc<AtomicBool>,
    ) -> Result<Player> {
        let mut program = Program::launch(command, self.timeout_ms, Errors::Shown, Arc::clone(stop))?;
        program.greet().context("the bot did not start")?;
        program.send(message::start(game.state()));
        let (began, think, mut is_in) =
            (Instant::now(), self.thinking.think_ms.unwrap_or(USUAL_THINKING), true);
        while is_in && goes_on(game) {
            let piece = game.state().tally().pieces + 1;
            match referee::take_turn(&mut program, game, think) {
                Err(_) if stop.load(Relaxed) => break,
                turn => is_in = turn.with_context(|| format!("the bot failed on piece {piece}"))?,
            }
        }
        let (thought, gave_up) = (began.elapsed(), !is_in && game.state().ending().is_none());
        program.end();
        Ok(Player { style: None, bot: program.name, thought, nodes: None, gave_up })
    }

    fn report(&self, game: &Game, player: &Player) -> Result<()> {
        let (tally, topped_out) = (game.state().tally(), game.state().has_topped_out() || player.gave_up);
        let each = |total: f64| total / f64::from(tally.pieces.max(1));
        let (attack, ms) = (each(tally.attack.into()), each(player.thought.as_secs_f64() * 1000.0));
        let json = json!({
            "pieces": tally.pieces,
            "lines": tally.lines,
            "attack": tally.attack,
            "score": tally.score,
            "topped_out": topped_out,
            "style": player.style.map(Style::name),
            "bot": player.bot,
            "attack_per_piece": attack,
            "ms_per_piece": ms,
            "nodes": player.nodes,
        });
        let [pieces, lines, spins, quads, perfect] =
            [tally.pieces, tally.lines, tally.spins.iter().sum(), tally.clears[3], tally.perfect_clears]
                .map(|count| grouped(count.into()));
        let how = match player.style {
            Some(style) => format!("in the {} style", style.name()),
            None => format!("by {}", text::safe(player.bot.as_deref().unwrap_or_default())),
        };
        let text = format!(
            "{pieces} pieces {how}, at {ms:.2} ms each{}\n{lines} lines, {} points, {attack:.3} attack a piece\n\
             {spins} T-spins, {quads} quads, {perfect} perfect clears",
            if topped_out { "; then it topped out" } else { "" },
            grouped(tally.score),
        );
        self.output.print(&json, &text)
    }
}
