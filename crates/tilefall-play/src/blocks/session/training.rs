//! The parts of a session that train: faults of finesse, and splits against the player's best.

use tilefall_core::blocks::Lock;

use super::Session;
use crate::{
    blocks::{Outcome, Sound, Split, SplitTimes, finesse, opponent::Opponent, splits, taken_back},
    say,
    settings::Setting,
    words::join,
};

/// A race against the times of another.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Race {
    times: SplitTimes,
    /// The checkpoints that lie behind.
    passed: usize,
    latest: Option<Split>,
}

impl Session {
    /// Each checkpoint from now on is compared with these.
    pub fn race_against(&mut self, times: SplitTimes) {
        self.race =
            Race { times, passed: splits::passed(self.save.game.setup().mode(), self.state()), ..self.race };
    }

    /// How the race stood at its latest checkpoint.
    pub fn split(&self) -> Option<Split> {
        self.race.latest
    }

    /// Adds to the `outcome` of a lock what it means for the player's training.
    pub(super) fn train(&mut self, lock: Lock, outcome: &mut Outcome, now: f64) {
        let setting = self.options.settings.get(Setting::Finesse);
        let (signals, restarts) = (setting != "off", setting == "restart");
        if lock.wasted > 0 && signals && !outcome.ended && self.autoplayer.is_none() {
            self.signal_fault(lock, outcome);
            if restarts {
                self.restart_piece(now);
            }
        }
        self.note_split(outcome);
    }

    fn signal_fault(&self, lock: Lock, outcome: &mut Outcome) {
        let (rules, words) = (self.save.game.setup().rules(), &self.options.words);
        let way = finesse::shortest_way(rules, lock.piece, words);
        outcome.headline = say!(words, "finesseFault", count = lock.wasted);
        outcome.speech = format!("{}. {}. {}", outcome.headline, join(&way, ", "), outcome.speech);
        outcome.details = format!("{}\n{}", say!(words, "finesseWay"), join(&way, "\n"));
        (outcome.sound, outcome.combo) = (Some(Sound::Fault), 0);
    }

    /// The clock goes back too, so it counts as an undo.
    fn restart_piece(&mut self, now: f64) {
        self.save = taken_back(&self.save, self.state().tally().pieces - 1);
        let by_bot = self.plan.by_bot;
        self.opponent = Opponent::of(&self.save);
        self.set_coached(by_bot);
        self.go_on_from_earlier(now);
    }

    fn note_split(&mut self, outcome: &mut Outcome) {
        let (mode, state) = (self.save.game.setup().mode(), self.save.game.state());
        let passed = splits::passed(mode, state);
        if passed > std::mem::replace(&mut self.race.passed, passed) {
            self.race.latest = self.race.times.compare(mode, state);
            let told = self.race.latest.map(|split| split.tell(&self.options.words)).unwrap_or_default();
            outcome.details = join(&[told.clone(), std::mem::take(&mut outcome.details)], "\n");
            outcome.speech = join(&[std::mem::take(&mut outcome.speech), told], " ");
        }
    }
}
