use std::{
    collections::BTreeMap,
    convert::Infallible,
    fs,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use tilefall_ai::{merge::Strong, simulate::Limits};
use tilefall_core::merge::{FourChance, Size};

use super::{
    needs,
    simulator::{Player, Simulator, Terms},
    summary::{Played, Summary},
    weights::Weights,
};
use crate::{
    commands::{Interrupted, Output, Threads, milliseconds, say, stop_on_interrupt},
    io::output::remark,
};

/// Let a player play many games, on all cores
///
/// Game i uses seed S+i, so results do not depend on the threads, and a run can be split by seed range.
/// Ctrl-C gives the summary of the games finished so far.
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall 2048 simulate --player quick --games 100 --seed 1
  tilefall 2048 simulate --player 'python3 my_player.py' --until 2048")]
pub struct Simulate {
    /// random, quick, strong, max, exact, or the command of your own program [default: quick, or strong with --weights]
    ///
    /// random: any move that changes the board, with equal odds
    /// quick:  expectimax over empty cells, order and smoothness
    /// strong: expectimax over a learned value, on 4x4
    /// max:    strong, with the exact endgames that `tilefall 2048 tables` makes
    /// exact:  perfect play, on a size that `tilefall 2048 exact` has solved
    ///
    /// A program reads a board a line, such as "2 0 0 2 / 4 2 0 0 / 8 16 4 2 / 64 32 8 4", and answers each
    /// with a line: left, up, right or down. One copy of it runs for each thread.
    #[arg(long, value_parser = |text: &str| Ok::<_, Infallible>(Player::named(text)), verbatim_doc_comment)]
    player: Option<Player>,
    /// The time that your program may take to answer
    #[arg(long, default_value = "10000", value_name = "MS", value_parser = milliseconds)]
    timeout_ms: Duration,
    #[command(flatten)]
    weights: Weights,
    /// How many games
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    /// How many moves to look ahead [default: 2 for quick; strong goes as deep as each board needs]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=4))]
    depth: Option<u32>,
    /// Rows x columns
    #[arg(long, default_value_t)]
    size: Size,
    /// The odds that a new tile is a 4
    #[arg(long, value_name = "ODDS", default_value_t)]
    four_chance: FourChance,
    /// Stop a game after this many moves; on a large board one hardly ends
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    max_moves: u64,
    /// Stop a game once it has this tile, such as 2048
    #[arg(long, value_name = "TILE", value_parser = tile)]
    until: Option<u64>,
    /// Write each game's replay to this folder
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Print one JSON line a game, in the order of seeds; the summary goes to standard error
    #[arg(long, conflicts_with = "json")]
    jsonl: bool,
    #[command(flatten)]
    output: Output,
}

fn tile(text: &str) -> Result<u64, &'static str> {
    let tile = text.parse().ok().filter(|&tile: &u64| tile >= 4 && tile.is_power_of_two());
    tile.ok_or("it must be a tile from 4 up, such as 2048")
}

impl Simulate {
    pub fn run(self) -> Result<()> {
        ensure!(self.seed.checked_add(self.games - 1).is_some(), "the last seed would be past {}", u64::MAX);
        let network = self.weights.read(matches!(self.player, None | Some(Player::Strong)))?;
        let usual = if network.is_some() { Player::Strong } else { Player::Quick };
        let terms = Terms {
            player: self.player.clone().unwrap_or(usual),
            network,
            depth: self.depth,
            timeout: self.timeout_ms,
            size: self.size,
            four_chance: self.four_chance,
            limits: Limits::default().most_moves(self.max_moves).until_tile(self.until.unwrap_or(u64::MAX)),
            replays: self.replays.clone(),
        };
        self.check(&terms.player)?;
        if let Some(folder) = &self.replays {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        let stop = stop_on_interrupt()?;
        let (next, (sender, results)) = (AtomicU64::new(0), mpsc::sync_channel(1024));
        let summary = thread::scope(|scope| {
            for sender in vec![sender; (self.threads.count() as u64).min(self.games) as usize] {
                let (this, terms, next, stop) = (&self, &terms, &next, &stop);
                scope.spawn(move || {
                    this.work(terms, next, stop, &sender).map_err(|error| sender.send(Err(error)))
                });
            }
            let summary = self.collect(results);
            stop.store(true, Relaxed);
            summary
        })?;

        let interrupted = summary.games < self.games;
        let mut json = summary.to_json();
        (json["seed"], json["interrupted"]) = (self.seed.into(), interrupted.into());
        if self.jsonl {
            remark(&summary.to_string())
        } else {
            self.output.print(&json, &summary.to_string())?
        }
        ensure!(!interrupted, Interrupted);
        Ok(())
    }

    /// Whether the player can play these games.
    fn check(&self, player: &Player) -> Result<()> {
        let (size, odds, depth) = (self.size, self.four_chance, self.depth);
        match player {
            Player::Random | Player::Quick => {}
            Player::Program(_) => ensure!(depth.is_none(), "your own program takes no --depth"),
            Player::Strong => {
                ensure!(Strong::plays(size), "the strong player needs 4x4; the quick one plays {size}")
            }
            Player::Max => needs::of_max(size, odds, depth)?,
            Player::Exact => needs::of_exact(size, odds, depth)?,
        }
        Ok(())
    }

    /// One thread's share: it takes the `next` games until none is left, and sends each with its index.
    fn work(
        &self,
        terms: &Terms,
        next: &AtomicU64,
        stop: &Arc<AtomicBool>,
        results: &mpsc::SyncSender<Result<(u64, Played)>>,
    ) -> Result<()> {
        let (mut simulator, batch) = (Simulator::new(terms, stop)?, terms.games_together());
        let firsts = std::iter::repeat_with(|| next.fetch_add(batch, Relaxed));
        for first in firsts.take_while(|&first| first < self.games && !stop.load(Relaxed)) {
            let seeds = (first..self.games.min(first + batch)).map(|index| self.seed + index);
            for (index, played) in (first..).zip(simulator.play(seeds)?) {
                results.send(Ok((index, played))).ok();
            }
        }
        Ok(())
    }

    /// Counts games in the order of their seeds, so that even a partial summary is of an unbroken range.
    fn collect(&self, results: mpsc::Receiver<Result<(u64, Played)>>) -> Result<Summary> {
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left")?;
        let progress = ProgressBar::new(self.games).with_style(style);
        let (mut summary, mut early) = (Summary::default(), BTreeMap::new());
        progress.tick();
        for result in results {
            let (index, played) = result.inspect_err(|_| progress.finish_and_clear())?;
            progress.inc(1);
            early.insert(index, played);
            while let Some(played) = early.remove(&summary.games) {
                if self.jsonl {
                    let Played { score, moves, largest, over, .. } = played;
                    let line = json!({ "seed": self.seed + summary.games, "score": score, "moves": moves, "largest": largest, "over": over });
                    progress.suspend(|| say(&line.to_string()))?;
                }
                summary.add(&played);
            }
        }
        progress.finish_and_clear();
        Ok(summary)
    }
}
