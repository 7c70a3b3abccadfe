//! A game of Blocks.

use std::rc::Rc;

use tilefall_ai::blocks::Bot;
use tilefall_app::Opening;
use tilefall_play::{
    Options,
    blocks::{Outcome, Session, Status},
};

use super::Saving;
use crate::storage::Profile;

pub struct BlocksController {
    pub saving: Saving<Session>,
    /// What the last clear was called, and when it came.
    pub callout: (String, f64),
    /// The game should be saved before the next frame.
    is_save_due: bool,
    bot: Bot,
}

impl BlocksController {
    /// A finished game is shown only if it was asked for by name.
    pub fn open(profile: &Rc<Profile>, options: Options, opening: Opening<Session>) -> Self {
        let is_named = matches!(opening, Opening::Load(..) | Opening::Past(_));
        let mut saving = Saving::open(profile, options, opening);
        if !is_named && saving.autosave.session().status() == Status::Over {
            saving.autosave.start_anew();
        }
        let mut controller =
            Self { saving, callout: Default::default(), is_save_due: false, bot: Bot::built_in() };
        controller.prepare();
        controller
    }

    /// Gives a game that has just come on the board its coach, and the splits to beat.
    fn prepare(&mut self) {
        let autosave = &self.saving.autosave;
        let splits = pollster::block_on(autosave.profile().splits_to_beat(&autosave.standing()));
        self.session_mut().set_coached(true);
        self.session_mut().race_against(splits);
    }

    pub fn session(&self) -> &Session {
        self.saving.autosave.session()
    }

    pub fn session_mut(&mut self) -> &mut Session {
        self.saving.autosave.session_mut()
    }

    /// Takes what came of an input to the session.
    pub fn follow(&mut self, outcome: Outcome, now: f64) {
        if outcome.changed {
            self.saving.changed();
            self.is_save_due |= outcome.save;
        }
        if !outcome.headline.is_empty() {
            self.callout = (format!("{}\n{}", outcome.headline, outcome.details), now);
        }
        if outcome.restart && self.saving.may_leave() {
            self.saving.autosave.restart();
            self.prepare();
            self.session_mut().start(now);
        }
    }

    /// Goes on in a copy of the game, from after `pieces` pieces.
    pub fn play_from(&mut self, pieces: usize) {
        if self.saving.may_leave() {
            let save = self.session().save().clone();
            self.saving.autosave.play_from(save, pieces as u32);
            self.prepare();
        }
    }

    /// The bot takes a few milliseconds, so it answers within the frame.
    pub fn tick(&mut self, now: f64) {
        let outcome = self.session_mut().tick(now);
        self.follow(outcome, now);
        if let Some(query) = self.session_mut().query() {
            let answer = self.bot.answer(&query);
            let outcome = self.session_mut().offer(answer);
            self.follow(outcome, now);
        }
        if std::mem::take(&mut self.is_save_due) {
            self.saving.autosave.flush();
        }
    }

    /// Stops the clock, and saves.
    pub fn rest(&mut self, now: f64) {
        let outcome = self.session_mut().pause(now);
        self.follow(outcome, now);
        self.saving.autosave.flush();
    }
}
