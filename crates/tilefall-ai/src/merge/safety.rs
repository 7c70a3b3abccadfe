//! The true chance that a player who follows the hints lasts, found by playing on.
//!
//! The network's own figure orders the moves well, but on a hard board it may be out by 40 points.

use tilefall_core::{
    merge::{Board, FourChance},
    random::Random,
};

use super::{Advice, Measure, Strong, book, learned::Reach};

/// How many more moves "lasts" means.
const SAFETY_MOVES: usize = 500;
/// When the network is as sure as this, it is right to within a point.
const SURE: f64 = 0.9995;
/// The trial games search less than a hint does, which makes them ten times as fast.
const TRIAL_REACH: Reach = Reach::Depth(2);
/// The trials end after this many games or moves, or once this many games have all lasted.
const MOST_GAMES: usize = 200;
const MOST_MOVES: usize = 24_000;
const CLEAN_GAMES: usize = 12;
/// Hints last more often than the trials do. These turn the logarithm of the trials' odds into that of the hints'.
/// They are fitted to other boards than those that the benchmarks are judged on.
const SLOPE: f64 = 0.76;
const INTERCEPT: f64 = 1.39;

impl Strong<'_> {
    /// Its own `advice` on a board, with any safety scaled so that the best move's is true. The order of the moves
    /// stays. On a hard board this takes as long as a few hundred hints.
    pub fn calibrated(&mut self, board: &Board, four_chance: FourChance, advice: Advice) -> Advice {
        let Some(networks) = self.built_in() else { return advice };
        let best = advice.best().filter(|_| advice.measure == Measure::Safety);
        let guess =
            best.and_then(|best| advice.values[best as usize]).filter(|&guess| 0.0 < guess && guess < SURE);
        let Some((best, guess)) = best.zip(guess) else { return advice };
        let (slid, mut random) = (board.slide(best).board, Random::new(0, 0));
        let (mut games, mut lasted, mut moves) = (0, 0, 0);
        while games < MOST_GAMES && moves < MOST_MOVES && !(games == CLEAN_GAMES && lasted == games) {
            let made = self.lasts(networks, &slid, four_chance, TRIAL_REACH, SAFETY_MOVES - 1, &mut random);
            games += 1;
            lasted += usize::from(made == SAFETY_MOVES - 1);
            moves += made;
        }
        let trial_odds = (lasted as f64 + 0.5) / ((games - lasted) as f64 + 0.5);
        // Where the book decides, the trials play as the hints do, and last about as often.
        let is_in_book = four_chance == FourChance::default() && book::decides(networks, &slid);
        let odds = if is_in_book { trial_odds } else { (SLOPE * trial_odds.ln() + INTERCEPT).exp() };
        let scale = odds / (1.0 + odds) / guess;
        Advice { values: advice.values.map(|value| value.map(|value| value * scale)), ..advice }
    }
}
