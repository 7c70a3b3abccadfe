//! The parts of a session whose clock and garbage come from a match.

use tilefall_core::blocks::Input;

use super::Session;
use crate::blocks::{Outcome, speech};

impl Session {
    /// Runs the game on a clock that reads 0 at `origin`. Until then it counts down.
    pub fn start_at(&mut self, origin: f64, now: f64) -> Outcome {
        if now < origin {
            return self.count_down_to(origin, now);
        }
        self.go(origin + f64::from(self.state().time()))
    }

    /// An opponent's attack starts to wait.
    pub fn receive(&mut self, rows: u8) -> Outcome {
        self.save.game.play(0, Input::Garbage(rows));
        let mut outcome = Outcome { changed: true, ..Outcome::default() };
        speech::add_warning(&mut outcome.speech, self.state(), &self.options.words);
        outcome
    }
}
