//! A game of 2048 that is saved as it is played: what the full-screen and the plain game share.

use tilefall_ai::merge::Coach;
use tilefall_core::merge::Save;
use tilefall_play::{
    Options,
    merge::{Command, Deal, Outcome, Session, coaching::Explained, taken_back},
};

use crate::{
    coach,
    keeper::{Keeper, NOT_SAVED},
    opening::Opening,
    store::Store,
    system,
};

/// A move of the player's is saved at once. Autoplay makes many, and each save writes the whole game.
const AUTOPLAY_SAVE_MS: f64 = 1000.0;

pub struct MergeTable {
    pub session: Session,
    pub keeper: Keeper,
    pub options: Options,
    pub coach: Coach<'static>,
    /// The last hint. It is of the board for as long as the session has advice.
    pub hint: Option<Explained>,
    deal: Deal,
    is_unsaved: bool,
    autosaved_at: f64,
}

impl MergeTable {
    pub fn open(store: &Store, options: Options, opening: Opening<Save, Deal>) -> Self {
        let mut keeper = Keeper::new(store, "2048");
        let is_of = |deal: &Deal, text: &str| Ok(deal.is_of(&Save::opening_of(text)?));
        let (save, deal) = opening.find(&mut keeper, is_of, Deal::like);
        let session = coached(save.unwrap_or_else(|| deal.start(system::fresh_seed())), &options);
        let mut table = Self {
            session,
            keeper,
            options,
            coach: coach::best(),
            hint: None,
            deal,
            is_unsaved: false,
            autosaved_at: f64::MIN,
        };
        // Opening a game makes it the latest, but sets no record: it may be someone else's.
        table.keeper.save(table.session.save().to_string(), |_| false);
        table
    }

    pub fn apply(&mut self, command: Command, now: f64) -> Outcome {
        if command == Command::NewGame {
            let is_kept = self.session.is_worth_keeping();
            let speech = if is_kept { "New game. Your last one is under Past games." } else { "New game." };
            let outcome = self.replace(self.deal.start(system::fresh_seed()), speech, "New game.");
            if outcome.changed {
                self.session.deal(now);
            }
            return outcome;
        }
        let outcome = self.session.apply(command, now);
        let outcome = self.settled(outcome, now);
        self.flush();
        outcome
    }

    /// Goes on in a copy of the game, from after `moves` moves.
    pub fn play_from(&mut self, moves: usize) -> Outcome {
        let speech = format!("Playing from move {}.", moves + 1);
        let copy = taken_back(self.session.save(), moves);
        self.replace(copy, &format!("{speech} The whole game is under Past games."), &speech)
    }

    pub fn tick(&mut self, now: f64) -> Outcome {
        let outcome = self.session.tick(now);
        let outcome = self.settled(outcome, now);
        if self.is_unsaved && (now - self.autosaved_at >= AUTOPLAY_SAVE_MS || outcome.over) {
            self.autosaved_at = now;
            self.flush();
        }
        outcome
    }

    /// Saves what has changed.
    pub fn flush(&mut self) {
        if std::mem::take(&mut self.is_unsaved) {
            self.session.stamp(system::seconds());
            self.keeper.save(self.session.save().to_string(), |records| self.session.record(records));
        }
    }

    pub fn export(&self) -> String {
        self.keeper.export(&self.session.save().to_string())
    }

    /// What it says depends on whether the game that it puts aside is saved.
    fn replace(&mut self, save: Save, if_saved: &str, if_not: &str) -> Outcome {
        self.is_unsaved |= self.keeper.trouble.is_some();
        self.flush();
        if !self.keeper.put_aside(self.session.is_worth_keeping()) {
            self.keeper.notice = Some(NOT_SAVED.into());
            return Outcome::default();
        }
        let speech = if self.keeper.trouble.is_none() { if_saved } else { if_not }.into();
        (self.session, self.is_unsaved) = (coached(save, &self.options), true);
        self.flush();
        Outcome { changed: true, speech, ..Outcome::default() }
    }

    /// Gives the advice that is waited for, and notes what has changed.
    fn settled(&mut self, mut outcome: Outcome, now: f64) -> Outcome {
        if self.session.is_waiting() {
            let game = self.session.game();
            let mut hint = Explained::new(
                &self.coach.hint(game.board(), game.setup().four_chance()),
                &self.options.words,
            );
            if let Some(trouble) = coach::trouble() {
                hint.sentence = format!("A table went unused: {trouble}.");
                hint.speech = format!("{} {}", hint.speech, hint.sentence);
            }
            outcome = self.session.offer(hint.marks(), hint.speech.clone(), now);
            self.hint = Some(hint);
        }
        self.is_unsaved |= outcome.changed || outcome.advised;
        if outcome.changed {
            self.keeper.played();
        }
        outcome
    }
}

fn coached(save: Save, options: &Options) -> Session {
    let mut session = Session::new(save, options.clone());
    session.set_coached(true);
    session
}
