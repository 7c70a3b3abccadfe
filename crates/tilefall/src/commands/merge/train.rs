use std::{
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use tilefall_ai::merge::learned::{Aim, Layout, Progress, Trainer, TrainingOptions, Valuer};

use super::curve::{Curve, Point};
use crate::io::output::remark;
use crate::{
    commands::{Interrupted, Output, Threads, stop_on_interrupt},
    io::files,
};

/// Train an n-tuple network by self-play, on all cores
///
/// The file is written at each checkpoint, at the end and on Ctrl-C, and `hint` and `simulate` take it as
/// --weights. With one thread, the same options always give the same file.
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall 2048 train mine.safetensors --games 20000
  tilefall 2048 train mine.safetensors --games 50000 --resume
  tilefall 2048 simulate --weights mine.safetensors --depth 1")]
pub struct Train {
    /// Where to keep the weights
    #[arg(default_value = "weights.safetensors")]
    file: PathBuf,
    /// 5x4, 4x5, 4x6, 8x6, strong, or cells from 0 to f, row by row, such as 0123,4567 [default: 4x6]
    #[arg(long)]
    tuples: Option<Layout>,
    /// What it learns to foresee: points, its own safety, or the survival of a fallible player [default: points]
    #[arg(long, value_parser = aim)]
    aim: Option<Aim>,
    /// Stop when the weights have seen this many games in all
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    games: u64,
    /// Go on from the file
    #[arg(long)]
    resume: bool,
    /// First drop all but the N weights that matter most, so that the file packs small
    #[arg(long, value_name = "N", requires = "resume")]
    keep: Option<NonZero<usize>>,
    /// The seed of the new tiles
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Scales each weight's own rate of learning; above 0 and at most 1
    #[arg(long, default_value_t = 1.0, value_parser = rate)]
    rate: f32,
    /// After each game, play this many short stretches from boards in good order, and from before each loss
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=1000))]
    drills: u32,
    /// Seconds between checkpoints
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..))]
    checkpoint: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: Output,
}

fn aim(text: &str) -> Result<Aim> {
    Aim::ALL.into_iter().find(|aim| aim.name() == text).context("it must be points, safety or survival")
}

fn rate(text: &str) -> Result<f32> {
    let rate = text.parse()?;
    ensure!(rate > 0.0 && rate <= 1.0, "it must be above 0 and at most 1");
    Ok(rate)
}

impl Train {
    pub fn run(self) -> Result<()> {
        let (trainer, mut progress) = self.open()?;
        self.keep.inspect(|kept| trainer.prune(kept.get()));
        let (stop, before) = (stop_on_interrupt()?, progress);
        let style = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(self.games).with_style(style).with_position(progress.games);
        let (mut curve, mut time) = (Curve::new(progress.games, self.games), Duration::ZERO);
        while progress.games < self.games && !stop.load(Relaxed) {
            let began = Instant::now();
            self.until_checkpoint(&trainer, &mut progress, &stop, &mut curve, &bar);
            time += began.elapsed();
            files::write_whole_with(&self.file, |file| trainer.write(file, progress))?;
        }
        bar.finish_and_clear();

        let speed = (progress.moves - before.moves) as f64 / time.as_secs_f64().max(1e-9);
        let json = json!({
            "file": self.file.display().to_string(),
            "tuples": trainer.network().layout().to_string(),
            "games": progress.games,
            "moves": progress.moves,
            "moves_per_second": speed,
            "curve": curve.points().iter().copied().map(Point::to_json).collect::<Vec<_>>(),
            "interrupted": progress.games < self.games,
        });
        let Progress { games, moves } = progress;
        let text = format!(
            "{curve}{} holds {games} games and {moves} moves, learned at {speed:.0} moves a second.",
            files::name(&self.file)
        );
        self.output.print(&json, &text)?;
        ensure!(games >= self.games, Interrupted);
        Ok(())
    }

    fn open(&self) -> Result<(Trainer, Progress)> {
        let name = files::name(&self.file);
        if !self.resume {
            ensure!(
                !self.file.exists(),
                "{name} exists; add --resume to go on from it, or name another file"
            );
            files::check_writable(&self.file)?;
            let layout = self.tuples.clone().map_or_else(|| "4x6".parse(), Ok)?;
            return Ok((
                Trainer::new(layout, self.aim.unwrap_or(Aim::Points))
                    .context("there is not enough memory for these tuples")?,
                Progress::default(),
            ));
        }
        let (trainer, progress) = Trainer::read(files::open(&self.file)?).context(name.clone())?;
        let layout = trainer.network().layout();
        ensure!(
            self.tuples.as_ref().is_none_or(|asked| asked == layout),
            "{name} has other tuples: {layout}"
        );
        let aim = trainer.network().aim();
        ensure!(self.aim.is_none_or(|asked| asked == aim), "{name} has another aim: {}", aim.name());
        ensure!(
            progress.games < self.games,
            "{name} has already seen {} games; give more with --games",
            progress.games
        );
        Ok((trainer, progress))
    }

    /// Every game that is begun is finished, so a checkpoint holds an unbroken range of games.
    fn until_checkpoint(
        &self,
        trainer: &Trainer,
        progress: &mut Progress,
        stop: &Arc<AtomicBool>,
        curve: &mut Curve,
        bar: &ProgressBar,
    ) {
        let options = TrainingOptions { seed: self.seed, rate: self.rate, drills: self.drills };
        let (next, began) = (AtomicU64::new(progress.games), Instant::now());
        let (sender, outcomes) = mpsc::channel();
        thread::scope(|scope| {
            for sender in vec![sender; self.threads.count()] {
                let next = &next;
                scope.spawn(move || {
                    while !stop.load(Relaxed) && began.elapsed().as_secs() < self.checkpoint {
                        let game = next.fetch_add(1, Relaxed);
                        if game >= self.games || sender.send(trainer.learn(&options, game)).is_err() {
                            break;
                        }
                    }
                });
            }
            for outcome in outcomes {
                progress.games += 1;
                progress.moves += outcome.moves;
                bar.inc(1);
                if let Some(point) = curve.add(&outcome) {
                    bar.suspend(|| remark(&point.to_string()));
                }
            }
        });
    }
}
