//! The parts of a session in which a program plays or advises: hints, autoplay and the opponent.

use tilefall_ai::blocks::{Answer, Query};
use tilefall_core::blocks::{Event, Input, Mode, Placement, Rules};

use super::{Session, Status};
use crate::blocks::{
    Outcome,
    autoplayer::{Autoplayer, Pace},
    plan::Plan,
    speech,
};
use crate::settings::Setting;

/// Where to put the piece in play, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The piece, at rest in its place.
    pub placement: Placement,
    /// A hold, steps and turns, after which the piece need only fall.
    pub inputs: Vec<Input>,
    /// Whether it is the bot's, and not the quick player's.
    pub by_bot: bool,
}

impl Session {
    /// Says whether the front end will pass each [`Self::query`] to the bot. If not, the quick player stands in,
    /// as it always does under other rules than the Modern.
    pub fn set_coached(&mut self, coached: bool) {
        let by_bot = coached && self.save.game.setup().rules() == Rules::Modern;
        self.plans().for_each(|plan| plan.by_bot = by_bot);
    }

    /// The player's, and the opponent's.
    fn plans(&mut self) -> impl Iterator<Item = &mut Plan> {
        std::iter::once(&mut self.plan).chain(self.opponent.as_mut().map(|opponent| &mut opponent.plan))
    }

    /// Lets a program play while the game runs, or stops it. A `hero` also asks for new games.
    pub fn set_autoplay(&mut self, on: bool, hero: bool) {
        if on != self.autoplayer.is_some() {
            self.autoplayer = on.then(|| Autoplayer::new(&self.save.game, hero && self.save.rival.is_none()));
            self.is_hero = on && hero;
            self.let_go();
        }
    }

    /// Whether a program is playing for the player.
    pub fn is_autoplaying(&self) -> bool {
        self.autoplayer.is_some()
    }

    /// What the bot should be asked now. Ask again only after its answer has been offered.
    pub fn query(&mut self) -> Option<Query> {
        let is_playing = self.status() == Status::Playing;
        let rival = self.save.rival.as_ref().filter(|_| is_playing);
        let is_wanted = self.wants_hint || is_playing && self.autoplayer.is_some();
        rival
            .and_then(|rival| self.opponent.as_mut()?.query(rival))
            .or_else(|| is_wanted.then(|| self.plan.query(&self.save.game, Mode::VERSUS_LEVELS))?)
    }

    /// Takes the bot's answer to the last query, or its failure to give one. One that comes too late is dropped.
    pub fn offer(&mut self, answer: Option<Answer>) -> Outcome {
        match answer {
            Some(answer) => self.plans().for_each(|plan| plan.offer(answer)),
            None => {
                self.set_coached(false);
                // The stand-in is not the opponent that a best is kept for.
                self.save.notes.help.hint |= self.save.rival.is_some();
            }
        }
        self.show_hint()
    }

    /// Asks for a place for the piece. It is shown until that piece is gone, and counts as help.
    pub fn ask_hint(&mut self) -> Outcome {
        self.plan.forget();
        (self.hint, self.wants_hint) = (None, self.save.game.state().piece().is_some());
        self.show_hint()
    }

    /// Whether a hint is on its way.
    pub fn is_waiting(&self) -> bool {
        self.wants_hint
    }

    /// The hint that is shown.
    pub fn advice(&self) -> Option<Advice> {
        let placement = self.hint?;
        Some(Advice {
            placement,
            inputs: self.save.game.state().inputs_to(placement)?,
            by_bot: self.plan.by_bot,
        })
    }

    /// Whether the hint that is shown is for the piece that hold would bring.
    pub fn hint_takes_hold(&self) -> bool {
        self.hint.is_some_and(|hint| self.save.game.state().takes_hold(hint))
    }

    fn show_hint(&mut self) -> Outcome {
        let state = self.save.game.state();
        let Some(target) = self.wants_hint.then(|| self.plan.target(state)).flatten() else {
            return Outcome::default();
        };
        (self.hint, self.wants_hint, self.save.notes.help.hint) = (Some(target), false, true);
        let outcome =
            speech::hint(target.piece, state.takes_hold(target), self.plan.by_bot, &self.options.words);
        speech::with_perfect_clear(outcome, self.plan.perfect_in, &self.options.words)
    }

    /// Lets the player's autoplayer, if there is one, and the clock run to `time`.
    pub(super) fn run_own(&mut self, time: u32) -> Vec<Event> {
        let game = &mut self.save.game;
        let Some(autoplayer) = &mut self.autoplayer else { return game.advance(time) };
        let (pace, keys) = (
            Pace::of_autoplay(game, self.options.settings.number(Setting::AutoplaySpeed)),
            game.state().tally().keys,
        );
        let events = autoplayer.play_until(game, &mut self.plan, pace, time);
        self.save.notes.help.hint |= game.state().tally().keys > keys;
        events
    }

    /// Lets the opponent catch up with the player, and passes the attacks on. Says whether anything happened to it.
    pub(super) fn run_rival(&mut self, events: &mut Vec<Event>) -> bool {
        let Some((opponent, game)) = self.opponent.as_mut().zip(self.save.rival.as_mut()) else {
            return false;
        };
        let has_moved = opponent.play_until(game, self.save.game.state().time());
        events.extend(self.save.exchange());
        has_moved
    }
}
