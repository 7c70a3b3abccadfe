//! How a game stands among the records.

use serde::{Deserialize, Serialize};
use tilefall_core::{
    blocks::{self, Ending, Mode, Rules},
    merge::{self, FourChance},
};
use tilefall_play::blocks::is_assisted;

use crate::records::{Measure, Records};

/// A game's category and result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub(crate) category: String,
    /// Whether the result is points or a time.
    pub measure: Measure,
    /// Points, or the milliseconds of a race once it is finished.
    pub result: Option<u64>,
    /// Whether it is kept apart from unaided games. A given position is a head start, so it counts as help.
    pub assisted: bool,
    /// Whether it comes from another program. Then it sets no best.
    #[serde(default)]
    pub imported: bool,
    /// Whether it was played in a match, perhaps by a guest. Then it sets no best either.
    #[serde(default)]
    pub in_match: bool,
    /// Whether the game has ended.
    pub over: bool,
}

/// What sets a category apart from that of the player's own unaided games.
fn suffix(assisted: bool, imported: bool, in_match: bool) -> &'static str {
    let suffixes = [(imported, " imported"), (in_match, " match"), (assisted, " assisted")];
    suffixes.into_iter().find_map(|(holds, suffix)| holds.then_some(suffix)).unwrap_or_default()
}

impl Standing {
    /// Of a game of 2048 as it is now.
    pub fn of_merge(save: &merge::Save) -> Self {
        let setup = save.game.setup();
        let mut category = format!("2048 {}", setup.size());
        if setup.four_chance() != FourChance::default() {
            category += &format!(" four-chance {}", setup.four_chance());
        }
        let assisted = save.notes.help.any() || setup.start().is_some();
        let (imported, in_match) = (save.game.origin().is_some(), save.notes.players.is_some());
        category += suffix(assisted, imported, in_match);
        let result = Some(save.game.score()).filter(|&score| score > 0);
        Self {
            category,
            measure: Measure::Score,
            result,
            assisted,
            imported,
            in_match,
            over: save.game.is_over(),
        }
    }

    /// Of a game of Blocks as it is now.
    pub fn of_blocks(save: &blocks::Save) -> Self {
        let (setup, state) = (save.game.setup(), save.game.state());
        let (rules, mode, assisted) = (setup.rules(), setup.mode(), is_assisted(save));
        let mut category = format!("blocks {} {mode}", rules.name());
        if let Rules::Custom(custom) = rules {
            category = custom.values().iter().fold(category, |category, value| category + " " + value);
        }
        // Where the level rises, the start is a tactic. Elsewhere it makes another game.
        if !mode.levels_up() && setup.level() != *rules.levels().start() {
            category += &format!(" level {}", setup.level());
        }
        let (imported, in_match) = (save.game.origin().is_some(), save.notes.players.is_some());
        category += suffix(assisted, imported, in_match);
        let (measure, result) = if mode.is_race() || mode == Mode::Versus {
            let is_finished = matches!(state.ending(), Some(Ending::Finished | Ending::Won));
            (Measure::Time, is_finished.then_some(state.time().into()))
        } else {
            (Measure::Score, Some(state.tally().score).filter(|&score| score > 0))
        };
        Self { category, measure, result, assisted, imported, in_match, over: state.ending().is_some() }
    }

    /// The category that it would have without help.
    pub(crate) fn unaided_category(&self) -> &str {
        self.category.trim_end_matches(" assisted")
    }

    /// Whether it can set a best.
    pub(crate) fn counts(&self) -> bool {
        !self.imported && !self.in_match
    }

    /// Whether the result is a time: that of a race, or of a win in Versus.
    pub fn is_timed(&self) -> bool {
        self.measure == Measure::Time
    }

    /// The best result on record among games like this one.
    pub fn record(&self, records: &Records) -> Option<u64> {
        records.get(self.measure, &self.category)
    }

    /// The same, with this game included while it runs. One that is over is in the records already, unless it was
    /// played elsewhere.
    pub fn best(&self, records: &Records) -> Option<u64> {
        let results =
            self.record(records).into_iter().chain(self.result.filter(|_| !self.over && self.counts()));
        results.reduce(|best, result| if self.measure.beats(result, best) { result } else { best })
    }

    /// Whether no result on record is better.
    pub fn holds_best(&self, records: &Records) -> bool {
        let is_beaten = |result| self.record(records).is_some_and(|best| self.measure.beats(best, result));
        self.counts() && self.result.is_some_and(|result| !is_beaten(result))
    }

    /// Whether there is a result on record, and this one is better.
    pub fn beats_record(&self, records: &Records) -> bool {
        self.result.zip(self.record(records)).is_some_and(|(result, best)| self.measure.beats(result, best))
    }

    /// Enters the result in `records`, and says whether it is a new best.
    pub fn enter(&self, records: &mut Records) -> bool {
        self.counts() && self.result.is_some_and(|result| records.offer(self.measure, &self.category, result))
    }
}
