//! Temporal-coherence learning from self-play.
//!
//! A game is played greedily, and then learned from its end backward. Each weight moves at a rate of its own:
//! the size of the sum of its errors over the sum of their sizes, which falls as the errors turn to noise.

use tilefall_core::random::Random;

use super::{
    Aim, Layout, Network, Packed, Slid, Valuer,
    aim::Step,
    drill::ordered_board,
    indexer::Indices,
    memory::{self, Shared},
    network::{FetchedMoves, Scratch, sum_of},
};
use crate::cpu::with_best_instructions;

/// A weight with this sum of error sizes has a rate of 0, which keeps a dropped weight at 0.
const DROPPED: f32 = f32::INFINITY;
/// How much of its past errors a weight remembers after a pruning.
const FORGETTING: f32 = 0.05;
/// A lost game is taken back by 32 to 1024 moves.
const SHORTEST_REWIND: usize = 32;
const REWIND_DOUBLINGS: u32 = 6;
const DRILL_MOVES: usize = 500;
/// A board with no more empty cells than this is crowded.
const CROWDED: usize = 2;
/// Apart from the streams of real games.
const STREAMS: u64 = 1 << 32;

/// How to train.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrainingOptions {
    /// Of the new tiles.
    pub seed: u64,
    /// Scales every weight's own rate.
    pub rate: f32,
    /// Short stretches of play after each game: from an ordered board, or from a little before the last loss.
    pub drills: u32,
}

/// How far a training has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Games from an empty board.
    pub games: u64,
    /// Moves learned from, drills included.
    pub moves: u64,
}

/// Of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// At its end.
    pub score: u64,
    /// The largest tile at its end.
    pub largest: u64,
    /// With those of its drills.
    pub moves: u64,
}

/// A network in training. Any number of threads may call [`Self::learn`] at once.
#[derive(Debug)]
pub struct Trainer {
    pub(super) network: Network,
    /// For each weight, the sum of its errors and the sum of their sizes.
    pub(super) errors: Box<[[Shared; 2]]>,
}

impl Trainer {
    /// `None` if there is not enough memory.
    pub fn new(layout: Layout, aim: Aim) -> Option<Self> {
        let network = Network::new(layout, aim)?;
        Some(Self { errors: memory::table(network.weights.len())?, network })
    }

    /// As it stands.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Drops all but the `kept` weights that matter most, and gives the rest a fresh rate so that they make
    /// up for it. A weight matters by its square, times the errors that it has met, which count its uses.
    pub fn prune(&self, kept: usize) {
        let pairs = || self.network.weights.iter().zip(&self.errors);
        let worth = |(weight, [_, sizes]): (&Shared, &[Shared; 2])| {
            if weight.get() == 0.0 { 0.0 } else { weight.get().powi(2) * sizes.get() }
        };
        let mut worths: Vec<f32> = pairs().map(worth).filter(|&worth| worth > 0.0).collect();
        let least = if kept < worths.len() {
            *worths.select_nth_unstable_by(kept, |a, b| b.total_cmp(a)).1
        } else {
            0.0
        };
        for (weight, errors) in pairs() {
            if worth((weight, errors)) <= least {
                weight.set(0.0);
                errors[0].set(0.0);
                errors[1].set(DROPPED);
            } else {
                errors.iter().for_each(|sum| sum.set(sum.get() * FORGETTING));
            }
        }
    }

    /// Plays the game of this number and its drills, and learns from them.
    pub fn learn(&self, options: &TrainingOptions, game: u64) -> Outcome {
        with_best_instructions(
            #[inline(always)]
            || self.learn_game(options, game),
        )
    }

    #[inline(always)]
    fn learn_game(&self, options: &TrainingOptions, game: u64) -> Outcome {
        let (mut random, mut fetched) = (Random::new(options.seed, STREAMS + game), FetchedMoves::default());
        let begin = |board| vec![Step { board, ..Step::default() }];
        let mut path = begin(Packed(0).with_new_tile(&mut random));
        let (score, _) = self.play_on(&mut path, usize::MAX, options, &mut random, &mut fetched);
        let largest = path[path.len() - 1].board.largest();
        let (mut moves, mut lost) = (path.len() - 1, true);
        for _ in 0..options.drills {
            let back = SHORTEST_REWIND << random.below(REWIND_DOUBLINGS);
            if lost && back < path.len() {
                path.truncate(path.len() - back);
            } else {
                path = begin(ordered_board(self.network.aim(), &mut random));
            }
            let start = path.len();
            (_, lost) = self.play_on(&mut path, DRILL_MOVES, options, &mut random, &mut fetched);
            moves += path.len() - start;
        }
        Outcome { score, largest, moves: moves as u64 }
    }

    /// Adds up to `most` moves to `path`, and learns from them. Gives their score, and whether they lost.
    #[inline(always)]
    fn play_on(
        &self,
        path: &mut Vec<Step>,
        most: usize,
        options: &TrainingOptions,
        random: &mut Random,
        moves: &mut FetchedMoves,
    ) -> (u64, bool) {
        let (aim, start) = (self.network.aim(), path.len());
        let (slips, mut last, mut score) = (aim.practice_slips(random), path[start - 1].board, 0);
        let mut luck = 0.0;
        while path.len() - start < most {
            let board = last.with_new_tile(random);
            let (slides, values) = self.look(board, moves);
            if aim == Aim::Safety {
                luck = self.luck(last, board, values, moves);
            }
            let Some((way, mut step)) = aim.choose(&slides, values, slips, random) else { break };
            step.reward -= aim.discount() * luck;
            last = step.board;
            score += u64::from(slides[way].gained);
            path.push(step);
        }
        let lost = path.len() - start < most;
        let last_value = if lost { aim.lost() - luck } else { self.network.value(last) };
        self.learn_backward(&path[start..], last_value, options.rate, &mut moves.indices);
        (score, lost)
    }

    /// The four moves, and the values of the boards that they make.
    #[inline(always)]
    fn look(&self, board: Packed, moves: &mut FetchedMoves) -> ([Slid; 4], [f32; 4]) {
        self.network.fetch_moves(board, moves);
        (moves.slides, self.network.value_moves(moves))
    }

    /// How much better than the mean the new tile was that made `dealt` of `board`, on a crowded board. There one
    /// tile in ten or twenty may lose the game, and without its luck a rare loss teaches on every visit.
    #[inline(never)]
    fn luck(&self, board: Packed, dealt: Packed, values: [f32; 4], moves: &mut FetchedMoves) -> f32 {
        let cells = board.empty_cells();
        if cells.len() > CROWDED {
            return 0.0;
        }
        let best = |values: [f32; 4]| values.into_iter().fold(self.network.aim().lost(), f32::max);
        let mut luck = 0.0;
        for (tile, odds) in cells.flat_map(|cell| [(cell, 0.9), (cell << 1, 0.1)]) {
            let other = Packed(board.0 | tile);
            if other != dealt {
                luck += odds * (best(values) - best(self.look(other, moves).1));
            }
        }
        luck / cells.len().max(1) as f32
    }

    #[inline(always)]
    fn learn_backward(&self, path: &[Step], last_value: f32, rate: f32, ring: &mut Scratch) {
        const AHEAD: usize = 2;
        let (network, tuples) = (&self.network, self.network.indexer.tuples());
        let (weights, errors) = (&*network.weights, &self.errors[..network.weights.len()]);
        let share = rate / (8 * tuples) as f32;
        let (aim, discount, mut target) = (network.aim(), network.aim().discount(), last_value);
        for due in (0..path.len() + AHEAD).rev() {
            if let Some(coming) = due.checked_sub(AHEAD) {
                let found = &mut ring[coming % 4][..tuples];
                network.fetch(path[coming].board, found);
                found.as_flattened().iter().for_each(|&index| memory::prefetch(errors, index as usize));
            }
            let Some(step) = path.get(due) else { continue };
            let found = &ring[due % 4][..tuples];
            let sum = network.stages.level(step.board) + network.sum(found);
            let error = aim.error(aim.value(sum), target);
            let mut rates = 0.0;
            for indices in found {
                rates += adjust(weights, errors, indices, error, share);
            }
            let learned = aim.value(sum + share * error * rates + network.stages.learn(step.board, error));
            target = step.reward + discount * ((1.0 - step.trace) * learned + step.trace * target);
        }
    }
}

/// Moves eight weights toward their target, and gives the sum of their own rates. All are read before any is
/// written, so that the arithmetic is done in vectors.
#[inline(always)]
fn adjust(weights: &[Shared], errors: &[[Shared; 2]], indices: &Indices, error: f32, share: f32) -> f32 {
    let [mut sums, mut sizes, mut rates] = [[0.0; 8]; 3];
    for (lane, &index) in indices.iter().enumerate() {
        let [sum, size] = &errors[index as usize];
        (sums[lane], sizes[lane]) = (sum.get(), size.get());
    }
    for lane in 0..8 {
        // The least positive number makes the rate of a new weight 1, without a branch.
        rates[lane] = (sums[lane].abs() + f32::MIN_POSITIVE) / (sizes[lane] + f32::MIN_POSITIVE);
    }
    for (lane, &index) in indices.iter().enumerate() {
        let (weight, [sum, size]) = (&weights[index as usize], &errors[index as usize]);
        weight.set(weight.get() + share * error * rates[lane]);
        sum.set(sums[lane] + error);
        size.set(sizes[lane] + error.abs());
    }
    sum_of(rates)
}
