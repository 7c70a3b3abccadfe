//! A game of 2048, for the full-screen and the plain game alike.

use std::rc::Rc;

use tilefall_ai::merge::Coach;
use tilefall_app::Opening;
use tilefall_play::{
    Options,
    merge::{Command, Outcome, Session, coaching::Explained},
};

use super::{Saving, coach};
use crate::{phrase, storage::Profile};

/// A move of the player's is saved at once. Autoplay makes many, and each save writes the whole game.
const AUTOPLAY_SAVE_MS: f64 = 1000.0;

pub struct MergeController {
    pub saving: Saving<Session>,
    pub coach: Coach<'static>,
    /// The last hint. It is of the board for as long as the session has advice.
    pub hint: Option<Explained>,
    autosaved_at: f64,
}

impl MergeController {
    pub fn open(profile: &Rc<Profile>, options: Options, opening: Opening<Session>) -> Self {
        let mut saving = Saving::open(profile, options, opening);
        saving.autosave.session_mut().set_coached(true);
        Self { saving, coach: coach::best(), hint: None, autosaved_at: f64::MIN }
    }

    pub fn session(&self) -> &Session {
        self.saving.autosave.session()
    }

    pub fn session_mut(&mut self) -> &mut Session {
        self.saving.autosave.session_mut()
    }

    pub fn apply(&mut self, command: Command, now: f64) -> Outcome {
        if command == Command::NewGame {
            let outcome = self.replace(None, phrase!("started"), "lastIsKept");
            if outcome.changed {
                self.session_mut().deal(now);
            }
            return outcome;
        }
        let outcome = self.session_mut().apply(command, now);
        let outcome = self.settled(outcome, now);
        self.flush();
        outcome
    }

    /// Goes on in a copy of the game, from after `moves` moves.
    pub fn play_from(&mut self, moves: usize) -> Outcome {
        self.replace(Some(moves as u32), phrase!("playingFrom", number = moves + 1), "wholeIsKept")
    }

    pub fn tick(&mut self, now: f64) -> Outcome {
        let outcome = self.session_mut().tick(now);
        let outcome = self.settled(outcome, now);
        if now - self.autosaved_at >= AUTOPLAY_SAVE_MS || outcome.over {
            self.autosaved_at = now;
            self.flush();
        }
        outcome
    }

    /// Saves what has changed.
    pub fn flush(&mut self) {
        self.saving.autosave.flush();
    }

    /// Starts a new game or, with `moves`, a copy. The phrase `if_kept` is added if the last game is saved.
    fn replace(&mut self, moves: Option<u32>, speech: String, if_kept: &str) -> Outcome {
        if !self.saving.may_leave() {
            return Outcome::default();
        }
        let autosave = &mut self.saving.autosave;
        let is_kept = autosave.is_worth_keeping() && autosave.error().is_none();
        match moves {
            Some(moves) => autosave.play_from(autosave.session().save().clone(), moves),
            None => autosave.restart(),
        }
        autosave.session_mut().set_coached(true);
        let speech = if is_kept { format!("{speech} {}", phrase!(if_kept)) } else { speech };
        Outcome { changed: true, speech, ..Outcome::default() }
    }

    /// Gives the advice that is waited for, and notes what has changed.
    fn settled(&mut self, mut outcome: Outcome, now: f64) -> Outcome {
        if self.session().is_waiting() {
            let (autosave, coach) = (&self.saving.autosave, &mut self.coach);
            let game = autosave.session().game();
            let mut hint = Explained::new(
                &coach.hint(game.board(), game.setup().four_chance()),
                &autosave.options().words,
            );
            if let Some(trouble) = coach::trouble() {
                hint.sentence = phrase!("tableUnused", cause = trouble);
                hint.speech = format!("{} {}", hint.speech, hint.sentence);
            }
            outcome = self.session_mut().offer(hint.marks(), hint.speech.clone(), now);
            self.hint = Some(hint);
        }
        if outcome.changed || outcome.advised {
            self.saving.changed();
        }
        outcome
    }
}
