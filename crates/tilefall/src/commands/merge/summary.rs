//! What many games of 2048 came to.

use std::{fmt, time::Duration};

use serde_json::{Map, Value, json};
use tilefall_ai::simulate::{Estimate, Sample};

const BAR: u64 = 30;
/// JSON has a rate for every tile up to this exponent, reached or not.
const LISTED_EXPONENTS: usize = 17;

pub struct Played {
    pub score: u64,
    pub moves: u64,
    pub largest: u64,
    pub over: bool,
    pub time: Duration,
}

#[derive(Default)]
pub struct Summary {
    pub games: u64,
    scores: Sample,
    moves: u64,
    unfinished: u64,
    time: Duration,
    /// Games by the exponent of their largest tile.
    ended_at: Vec<u64>,
}

impl Summary {
    pub fn add(&mut self, played: &Played) {
        let exponent = played.largest.ilog2() as usize;
        self.ended_at.resize(self.ended_at.len().max(exponent + 1), 0);
        self.ended_at[exponent] += 1;
        self.games += 1;
        self.scores.add(played.score as f64);
        self.moves += played.moves;
        self.unfinished += u64::from(!played.over);
        self.time += played.time;
    }

    /// The mean score, and half the width of its interval.
    fn mean(&self) -> (f64, f64) {
        let mean = self.scores.mean();
        (mean.value, mean.high - mean.value)
    }

    /// The share of games that reached a tile, and its interval.
    fn rate(&self, exponent: usize) -> (f64, [f64; 2]) {
        let rate = Estimate::of_rate(self.ended_at.iter().skip(exponent).sum(), self.games);
        (rate.value, [rate.low, rate.high])
    }

    fn ms_per_move(&self) -> f64 {
        self.time.as_secs_f64() * 1000.0 / self.moves.max(1) as f64
    }

    pub fn to_json(&self) -> Value {
        let by_tile = |value: &dyn Fn(usize) -> Value| -> Map<_, _> {
            (2..self.ended_at.len().max(LISTED_EXPONENTS + 1))
                .map(|exponent| ((1u64 << exponent).to_string(), value(exponent)))
                .collect()
        };
        let (mean, margin) = self.mean();
        json!({
            "games": self.games,
            "mean_score": mean,
            "mean_score_interval": [mean - margin, mean + margin],
            "rates": by_tile(&|exponent| self.rate(exponent).0.into()),
            "intervals": by_tile(&|exponent| self.rate(exponent).1.as_slice().into()),
            "moves": self.moves,
            "unfinished": self.unfinished,
            "ms_per_move": self.ms_per_move(),
        })
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, margin) = self.mean();
        write!(
            f,
            "{} game{}, mean score {mean:.0} ± {margin:.0}, {:.4} ms a move",
            self.games,
            if self.games == 1 { "" } else { "s" },
            self.ms_per_move()
        )?;
        if self.unfinished > 0 {
            write!(f, "; {} stopped by --until or --max-moves", self.unfinished)?;
        }
        write!(f, "\n\n  Tile  Reached    95% interval  Games that ended with it")?;
        let most = self.ended_at.iter().copied().max().unwrap_or(1);
        for (exponent, &games) in self.ended_at.iter().enumerate().skip_while(|&(_, &games)| games == 0) {
            let (rate, [low, high]) = self.rate(exponent);
            let interval = format!("{:.1}–{:.1}%", low * 100.0, high * 100.0);
            let bar = "█".repeat((games * BAR).div_ceil(most) as usize);
            write!(f, "\n{:>6}  {:>6.1}%  {interval:>14}  {bar} {games}", 1u64 << exponent, rate * 100.0)?;
        }
        Ok(())
    }
}

#[test]
fn intervals_are_those_of_the_textbook() {
    let mut summary = Summary::default();
    for game in 0..100 {
        let (score, largest) = if game < 80 { (30, 2048) } else { (10, 1024) };
        summary.add(&Played { score, moves: 1, largest, over: true, time: Duration::ZERO });
    }
    let text = summary.to_string();
    assert!(text.contains("mean score 26 ± 2") && text.contains("80.0%      71.1–86.7%"), "{text}");
}
