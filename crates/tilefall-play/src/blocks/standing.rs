//! How a game stands among the records.

use tilefall_core::blocks::{Ending, Mode, Rules, Save};

use crate::records::{Measure, Records};

/// A game's category and result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    category: String,
    measure: Measure,
    over: bool,
    /// Points, or the milliseconds of a race once it is finished.
    pub result: Option<u64>,
    /// Whether it is kept apart from unaided games. A given position is a head start, so it counts as help.
    pub assisted: bool,
}

impl Standing {
    /// Of the game as it is now.
    pub fn of(save: &Save) -> Self {
        let (setup, state) = (save.game.setup(), save.game.state());
        let (rules, mode) = (setup.rules(), setup.mode());
        let assisted = save.notes.help.any() || setup.start().is_some();
        let mut category = format!("blocks {} {mode}", rules.name());
        if let Rules::Custom(custom) = rules {
            category = custom.values().iter().fold(category, |category, value| category + " " + value);
        }
        // Where the level rises, the start is a tactic. Elsewhere it makes another game.
        if !mode.levels_up() && setup.level() != *rules.levels().start() {
            category += &format!(" level {}", setup.level());
        }
        category += if assisted { " assisted" } else { "" };
        let (measure, result) = if Self::is_timed(mode) {
            (
                Measure::Time,
                matches!(state.ending(), Some(Ending::Finished | Ending::Won)).then_some(state.time().into()),
            )
        } else {
            (Measure::Score, Some(state.tally().score).filter(|&score| score > 0))
        };
        Self { category, measure, over: state.ending().is_some(), result, assisted }
    }

    /// Whether the result is a time: that of a race, or of a win in Versus.
    pub fn is_timed(mode: Mode) -> bool {
        mode.is_race() || mode == Mode::Versus
    }

    /// The best result among games like this one, this one included while it runs.
    /// One that is over is in the records already, unless it was played elsewhere.
    pub fn best(&self, records: &Records) -> Option<u64> {
        let results =
            records.get(self.measure, &self.category).into_iter().chain(self.result.filter(|_| !self.over));
        results.reduce(|best, result| if self.measure.beats(result, best) { result } else { best })
    }

    /// Enters the result in `records`, and says whether it is a new best.
    pub fn record(&self, records: &mut Records) -> bool {
        self.result.is_some_and(|result| records.offer(self.measure, &self.category, result))
    }
}
