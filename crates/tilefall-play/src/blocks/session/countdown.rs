//! The seconds before a game's clock starts. The rules know nothing of them: a replay holds only the inputs that
//! keys held meanwhile give at the end.

use tilefall_core::blocks::{Input, Move};

use super::{Session, controls::Held};
use crate::{
    blocks::{Outcome, Sound, speech},
    settings::Setting,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Countdown {
    ends_at: f64,
    /// As it was last told.
    pub(super) seconds: u32,
}

impl Session {
    /// Starts a countdown, if the player wants one and the game has a clock.
    pub(super) fn begin_countdown(&mut self, now: f64) -> Option<Outcome> {
        let seconds = self.options.settings.number(Setting::Countdown) as u32;
        let is_wanted = seconds > 0 && !self.is_zen() && self.autoplayer.is_none();
        is_wanted.then(|| self.tell_count(Countdown { ends_at: now + 1000.0 * f64::from(seconds), seconds }))
    }

    pub(super) fn count_down_to(&mut self, ends_at: f64, now: f64) -> Outcome {
        self.tell_count(Countdown { ends_at, seconds: ((ends_at - now) / 1000.0).ceil() as u32 })
    }

    /// Lets a countdown catch up with `now`. That comes before any change to the keys that are down.
    pub(super) fn count_down(&mut self, now: f64) -> Outcome {
        let Some(Countdown { ends_at, seconds: told }) = self.countdown else { return Outcome::default() };
        let seconds = ((ends_at - now) / 1000.0).ceil() as u32;
        if seconds == 0 || self.autoplayer.is_some() {
            self.end_countdown(ends_at.min(now))
        } else if seconds < told {
            self.tell_count(Countdown { ends_at, seconds })
        } else {
            Outcome::default()
        }
    }

    fn tell_count(&mut self, countdown: Countdown) -> Outcome {
        (self.countdown, self.started) = (Some(countdown), true);
        let said = speech::count(countdown.seconds, &self.options.words);
        Outcome { changed: true, sound: Some(Sound::Count), ..Outcome::saying(said) }
    }

    fn end_countdown(&mut self, at: f64) -> Outcome {
        self.countdown = None;
        let started = self.go(at);
        let (held, [turn, hold]) = (&self.held, self.entry_inputs());
        let mut inputs = Vec::new();
        // The first piece has been there all along, but enters now as the player sees it.
        if self.state().time() == 0 && self.state().tally().keys == 0 {
            inputs.extend((hold == Input::EntryHold(true)).then_some(Input::Hold));
            inputs.extend(if let Input::EntryTurn(turn) = turn { turn.map(Input::Turn) } else { None });
        }
        inputs.extend([turn, hold]);
        // Only the direction in force is charged, or the piece would first slide the other way.
        let is_sideways = |held: &&Held| matches!(held.input, Input::Step(Move::Left | Move::Right));
        if let Some(Held { input: Input::Step(way), since, .. }) = held.iter().rfind(is_sideways) {
            inputs.extend(self.charged_press(*way, at - since));
        }
        let sinks = held.iter().any(|held| held.input == Input::Step(Move::Down));
        inputs.extend(sinks.then_some(Input::Press(Move::Down)));
        self.play(&inputs, at).after(started)
    }

    /// A press under a repeat delay that is shorter by the time that the key has been down. Classic's is fixed.
    fn charged_press(&self, way: Move, milliseconds: f64) -> Vec<Input> {
        if self.save.game.setup().rules().is_classic() {
            return vec![Input::Press(way)];
        }
        let settings = &self.options.settings;
        let [das, arr] = [Setting::Das, Setting::Arr].map(|setting| settings.number(setting) as u32);
        let (handling, delay) =
            (settings.handling(), das.saturating_sub(milliseconds as u32).max(arr.min(das)));
        let mut charged = handling;
        // It is no longer than a delay that was checked.
        let _ = charged.set(Setting::Das.name(), &delay.to_string());
        vec![Input::Handling(charged), Input::Press(way), Input::Handling(handling)]
    }
}
