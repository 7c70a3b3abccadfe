//! A learning curve: how the games of each stretch of a training went.

use std::fmt;

use serde_json::{Value, json};
use tilefall_ai::merge::learned::Outcome;

const POINTS: u64 = 20;
const BAR: f64 = 40.0;
const TILES: [u64; 3] = [2048, 8192, 16384];

#[derive(Clone, Copy, Default)]
pub struct Point {
    /// Of the whole training, at the end of this stretch.
    total: u64,
    games: u64,
    scores: u64,
    reached: [u64; TILES.len()],
}

impl Point {
    fn mean(&self, sum: u64) -> f64 {
        sum as f64 / self.games as f64
    }

    pub fn to_json(self) -> Value {
        let rates = TILES.iter().zip(self.reached).map(|(tile, games)| (tile.to_string(), self.mean(games)));
        json!({ "games": self.total, "mean_score": self.mean(self.scores), "rates": rates.collect::<Value>() })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>9} games: mean score {:>6.0}", self.total, self.mean(self.scores))?;
        let mut rates = TILES.iter().zip(self.reached);
        rates.try_for_each(|(tile, games)| write!(f, ", {tile} in {:>3.0}%", 100.0 * self.mean(games)))
    }
}

pub struct Curve {
    stretch: u64,
    games: u64,
    points: Vec<Point>,
}

impl Curve {
    pub fn new(from: u64, to: u64) -> Self {
        Self { stretch: (to - from).div_ceil(POINTS), games: from, points: Vec::new() }
    }

    /// Gives the point that this game completes, if it does.
    pub fn add(&mut self, outcome: &Outcome) -> Option<Point> {
        let mut point = self.points.pop_if(|point| point.games < self.stretch).unwrap_or_default();
        self.games += 1;
        point.total = self.games;
        point.games += 1;
        point.scores += outcome.score;
        point
            .reached
            .iter_mut()
            .zip(TILES)
            .for_each(|(games, tile)| *games += u64::from(outcome.largest >= tile));
        self.points.push(point);
        (point.games == self.stretch).then_some(point)
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }
}

impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let highest = self.points.iter().map(|point| point.mean(point.scores)).fold(1.0, f64::max);
        writeln!(f, "    Games  Mean score")?;
        for point in &self.points {
            let mean = point.mean(point.scores);
            writeln!(
                f,
                "{:>9}  {mean:>10.0}  {}",
                point.total,
                "█".repeat((BAR * mean / highest).round() as usize)
            )?;
        }
        writeln!(f)
    }
}
