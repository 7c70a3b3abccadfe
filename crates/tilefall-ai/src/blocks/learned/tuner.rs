//! Learns a style's weights by playing: the value of a position is moved toward what a search finds from it.

use tilefall_core::{blocks::Kind, random::Random};

use super::{Weights, features, learner::Learner, practice::Practice};
use crate::blocks::{Bag, Effort, Position, Question, Search, Style};

/// Positions in a round. The search takes up the new weights after each.
const ROUND: usize = 1000;
/// The latest positions are learned from again, as a search costs far more than an update.
const KEPT: usize = 200_000;
const UPDATES_A_POSITION: usize = 6;
const FIRST_RATE: f32 = 0.001;
const LAST_RATE: f32 = 0.000_02;
/// The share of a fresh run over which the aim goes from an easy one to the style's own.
const WARM_UP: f32 = 0.1;
/// Over this part of a fresh run, attacks begin. Among them, spins would be slow to be found.
const HARDENING: [f32; 2] = [0.2, 0.35];
/// The percentages of searches after which another line than the best is played, or a piece is dropped anywhere.
const STRAYS: u32 = 20;
const BLUNDERS: u32 = 4;

struct Example {
    position: Position,
    queue: [Kind; 6],
    bag: Bag,
    value: f32,
}

/// A run of tuning. The same seed and rounds give the same weights.
pub struct Tuner {
    learner: Learner,
    style: Style,
    practice: Practice,
    search: Search,
    examples: Vec<Example>,
    is_fresh: bool,
}

impl Tuner {
    /// Starts from `earlier` weights, or from none.
    pub fn new(style: Style, seed: u64, earlier: Option<&Weights>) -> Self {
        let mut random = Random::new(seed, 7);
        let learner = earlier.map_or_else(|| Learner::new(&mut random), Learner::of);
        let practice = Practice::new(style, random);
        Self {
            learner,
            style,
            practice,
            search: Search::for_tuning(),
            examples: Vec::new(),
            is_fresh: earlier.is_none(),
        }
    }

    /// The weights so far.
    pub fn weights(&self) -> Weights {
        self.learner.weights(self.style)
    }

    /// Searches a thousand positions and learns from them. `progress` runs from 0 to 1 over the whole tuning.
    /// Gives the mean error of the values.
    pub fn round(&mut self, progress: f32, effort: Effort) -> f32 {
        let warmed_up = if self.is_fresh { (progress / WARM_UP).min(1.0) } else { 1.0 };
        let effort = if warmed_up < 0.5 { Effort { depth: 2, width: 5 } } else { effort };
        let rate = LAST_RATE + FIRST_RATE * (1.0 - progress) * (1.0 - progress);
        let mut weights = self.weights();
        weights.aim = weights.aim.eased(warmed_up);
        let [calm, stormy] = HARDENING;
        self.practice.hardness =
            if self.is_fresh { ((progress - calm) / (stormy - calm)).clamp(0.0, 1.0) } else { 1.0 };
        let (mut errors, mut patterns) = (0.0, Vec::new());
        for _ in 0..ROUND {
            let example = self.explore(&weights, effort);
            errors += self.learn(&example, rate, &mut patterns).abs();
            if self.examples.len() < KEPT {
                self.examples.push(example);
            } else {
                self.examples[self.practice.random.below(KEPT as u32) as usize] = example;
            }
        }
        let examples = std::mem::take(&mut self.examples);
        for _ in 0..ROUND * (UPDATES_A_POSITION - 1) {
            let index = self.practice.random.below(examples.len() as u32) as usize;
            self.learn(&examples[index], rate, &mut patterns);
        }
        self.examples = examples;
        errors / ROUND as f32
    }

    fn explore(&mut self, weights: &Weights, effort: Effort) -> Example {
        let practice = &mut self.practice;
        let (position, bag, top_out) = (practice.position, practice.bag, weights.aim.top_out);
        let mut example = Example {
            position,
            queue: std::array::from_fn(|index| practice.queue[index]),
            bag,
            value: top_out,
        };
        let goes_on = practice.raise_garbage(effort.depth);
        let question = Question { position: practice.position, queue: &example.queue, bag, choices: None };
        let lines = self.search.run(weights, &question, effort, &|| false);
        let Some(best) = lines.first().filter(|best| goes_on && best.spots().len() == effort.depth) else {
            practice.restart();
            return example;
        };
        example.value = best.value.max(top_out);
        if practice.chance(STRAYS) {
            let rank = practice.random.below(lines.len().min(12) as u32) as usize;
            let pieces = 1 + practice.random.below(effort.depth as u32) as usize;
            practice.follow(&lines[rank], pieces);
        } else {
            // The end of the best line is where a value that is too high would mislead, so it comes next.
            practice.follow(best, effort.depth);
        }
        if practice.chance(BLUNDERS) {
            practice.blunder();
        }
        example
    }

    /// With part of the queue hidden, as it is deep in a search, and half of the time in a mirror.
    fn learn(&mut self, example: &Example, rate: f32, patterns: &mut Vec<u16>) -> f32 {
        let Example { mut position, mut queue, mut bag, value } = *example;
        let seen = self.practice.random.below(queue.len() as u32) as usize;
        queue[seen..].iter().rev().for_each(|&kind| bag.put_back(kind));
        if self.practice.chance(50) {
            position.board.0.reverse();
            (position.spare, queue) = (position.spare.mirrored(), queue.map(Kind::mirrored));
        }
        patterns.clear();
        features::of_queue(&queue[..seen], bag, patterns);
        features::of_position(&position, patterns);
        self.learner.learn(patterns, value, rate)
    }
}
