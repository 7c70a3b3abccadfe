use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    sync::{
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use tilefall_ai::merge::{Coach, Networks, PlayedOut, Strong, learned::Network, play_out_together, quick};
use tilefall_core::{
    merge::{Direction, FourChance, Game, Save, Setup, Size},
    random::Random,
};

use super::{
    needs,
    summary::{Played, Summary},
    weights::{self, Weights},
};
use crate::io::output::remark;
use crate::{
    commands::{Interrupted, Output, Threads, say, stop_on_interrupt},
    games::coach,
    io::files,
};

/// The random player's draws are apart from those of the game's tiles.
const RANDOM_STREAM: u64 = 7;
/// With no search, a move mostly waits for memory, so each thread plays this many games in turn.
const GAMES_TOGETHER: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Player {
    /// Any move that changes the board, with equal odds
    Random,
    /// Expectimax over empty cells, order and smoothness
    Quick,
    /// Expectimax over a learned value, on 4x4
    Strong,
    /// The strong player with exact tables for the endgame, which `tilefall 2048 tables` makes
    Max,
    /// Perfect play, on a size that `tilefall 2048 exact` has solved
    Exact,
}

/// Let a player play many games, on all cores
///
/// Game i uses seed S+i, so results do not depend on the threads, and a run can be split by seed range.
/// Ctrl-C gives the summary of the games finished so far.
#[derive(Args)]
#[command(after_help = "Example:\n  tilefall 2048 simulate --player quick --games 100 --seed 1")]
pub struct Simulate {
    /// Who plays [default: quick, or strong with --weights]
    #[arg(long, value_enum)]
    player: Option<Player>,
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
    max_moves: usize,
    /// Write each game's replay to this folder
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Print one JSON line a game, in the order of seeds; the summary goes to standard error
    #[arg(long, conflicts_with = "json")]
    jsonl: bool,
    #[command(flatten)]
    output: Output,
}

impl Simulate {
    pub fn run(self) -> Result<()> {
        ensure!(self.seed.checked_add(self.games - 1).is_some(), "the last seed would be past {}", u64::MAX);
        let network = self.weights.read(self.player.is_none_or(|player| player == Player::Strong))?;
        let player = self.player.unwrap_or(if network.is_some() { Player::Strong } else { Player::Quick });
        self.check(player)?;
        if let Some(folder) = &self.replays {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        let stop = stop_on_interrupt()?;
        let (next, (sender, results)) = (AtomicU64::new(0), mpsc::sync_channel(1024));
        let summary = thread::scope(|scope| {
            for sender in vec![sender; (self.threads.count() as u64).min(self.games) as usize] {
                let (this, next, stop, network) = (&self, &next, &stop, network.as_ref());
                scope.spawn(move || {
                    let mut coach =
                        coach::knowing_tables(Coach::with(Networks::built_in(), weights::strong(network)));
                    let batch = if network.is_some() && this.depth == Some(1) { GAMES_TOGETHER } else { 1 };
                    let firsts = std::iter::repeat_with(|| next.fetch_add(batch, Relaxed));
                    for first in firsts.take_while(|&first| first < this.games) {
                        let indices = first..this.games.min(first + batch);
                        let seeds = indices.clone().map(|index| this.seed + index);
                        for (index, opening) in
                            indices.zip(this.openings(player, &mut coach, network, seeds, stop))
                        {
                            let result =
                                this.play(player, &mut coach, this.seed + index, opening, stop).transpose();
                            if result.is_none_or(|result| sender.send((index, result)).is_err()) {
                                return;
                            }
                        }
                    }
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
    fn check(&self, player: Player) -> Result<()> {
        let (size, odds, depth) = (self.size, self.four_chance, self.depth);
        match player {
            Player::Random | Player::Quick => {}
            Player::Strong => {
                ensure!(Strong::plays(size), "the strong player needs 4x4; the quick one plays {size}")
            }
            Player::Max => needs::of_max(size, odds, depth)?,
            Player::Exact => needs::of_exact(size, odds, depth)?,
        }
        Ok(())
    }

    /// Counts games in the order of their seeds, so that even a partial summary is of an unbroken range.
    fn collect(&self, results: mpsc::Receiver<(u64, Result<Played>)>) -> Result<Summary> {
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left")?;
        let progress = ProgressBar::new(self.games).with_style(style);
        let (mut summary, mut early) = (Summary::default(), BTreeMap::new());
        progress.tick();
        for (index, played) in results {
            progress.inc(1);
            early.insert(index, played?);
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

    /// As much of each game as the player can play on packed boards, which is faster, and the time that it took.
    fn openings(
        &self,
        player: Player,
        coach: &mut Coach,
        network: Option<&Network>,
        seeds: impl Iterator<Item = u64>,
        stop: &AtomicBool,
    ) -> Vec<(PlayedOut, Duration)> {
        let (is_wanted, began) = (|moves| moves < self.max_moves && !stop.load(Relaxed), Instant::now());
        let reach = weights::reach(self.depth);
        let games: Vec<_> = match network {
            _ if player != Player::Strong => seeds.map(|_| PlayedOut::default()).collect(),
            Some(network) if self.depth == Some(1) => {
                play_out_together(network, seeds, self.four_chance, is_wanted)
            }
            _ => seeds.map(|seed| coach.strong.play_out(seed, self.four_chance, reach, is_wanted)).collect(),
        };
        let moves: usize = games.iter().map(|game| game.moves.len()).sum();
        let each_move = began.elapsed().as_secs_f64() / moves.max(1) as f64;
        let with_time = |game: PlayedOut| {
            let time = Duration::from_secs_f64(each_move * game.moves.len() as f64);
            (game, time)
        };
        games.into_iter().map(with_time).collect()
    }

    /// Plays on from the opening. Gives `None` if it was stopped.
    fn play(
        &self,
        player: Player,
        coach: &mut Coach,
        seed: u64,
        (PlayedOut { moves, score, largest, over }, time): (PlayedOut, Duration),
        stop: &AtomicBool,
    ) -> Result<Option<Played>> {
        if over && self.replays.is_none() {
            return Ok(Some(Played { score, moves: moves.len() as u64, largest, over, time }));
        }
        let mut game = Game::new(Setup::new(seed).with_size(self.size).with_four_chance(self.four_chance));
        let (mut random, began) = (Random::new(seed, RANDOM_STREAM), Instant::now());
        moves.into_iter().for_each(|direction| drop(game.play(direction)));
        while game.moves() < self.max_moves && !game.is_over() {
            let direction = match player {
                Player::Random => Some(Direction::ALL[random.below(4) as usize]),
                Player::Strong => {
                    coach.strong.advise(game.board(), self.four_chance, weights::reach(self.depth)).best()
                }
                Player::Max | Player::Exact => coach.advise(game.board(), self.four_chance).best(),
                Player::Quick => {
                    let mut search = quick::Search::new(
                        game.board(),
                        self.four_chance,
                        self.depth.unwrap_or(quick::USUAL_DEPTH),
                    );
                    let slices =
                        std::iter::repeat_with(|| search.run(100_000)).take_while(|_| !stop.load(Relaxed));
                    slices.flatten().next().and_then(|advice| advice.best())
                }
            };
            match direction.filter(|_| !stop.load(Relaxed)) {
                Some(direction) => game.play(direction),
                None => return Ok(None),
            };
        }
        // A game that was played in part without a table would spoil the figures.
        if let Some(trouble) = coach::trouble() {
            bail!(trouble);
        }
        let (score, moves, largest) = (game.score(), game.moves() as u64, game.board().largest());
        let played = Played { score, moves, largest, over: game.is_over(), time: time + began.elapsed() };
        if let Some(folder) = &self.replays {
            let mut save = Save::new(game);
            save.notes.help.hint = true;
            files::write_game(&folder.join(format!("2048-{seed}.txt")), &save.to_replay())?;
        }
        Ok(Some(played))
    }
}
