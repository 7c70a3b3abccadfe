//! A game of Blocks that is saved as it is played, with the bot at hand.

use tilefall_ai::blocks::Search;
use tilefall_core::blocks::Save;
use tilefall_play::{
    Options,
    blocks::{Deal, Outcome, Session, Standing},
};

use crate::{
    keeper::{Keeper, NOT_SAVED},
    opening::Opening,
    store::Store,
    system,
};

pub struct BlocksTable {
    pub session: Session,
    pub keeper: Keeper,
    pub options: Options,
    /// What the last clear was called, and when it came.
    pub callout: (String, f64),
    deal: Deal,
    /// The game has changed since it was saved, and whether it should be saved before the next frame.
    unsaved: Option<bool>,
    search: Search,
}

impl BlocksTable {
    pub fn open(store: &Store, options: Options, opening: Opening<Save, Deal>) -> Self {
        let mut keeper = Keeper::new(store, "blocks");
        let is_chosen = matches!(opening, Opening::Load(_) | Opening::Past(..));
        let is_of = |deal: &Deal, text: &str| Ok(deal.is_of(&Save::opening_of(text)?));
        let (save, deal) = opening.find(&mut keeper, is_of, Deal::like);
        let save =
            save.filter(|save| is_chosen || save.game.state().ending().is_none()).unwrap_or_else(|| {
                keeper.last = None;
                deal.start(system::fresh_seed())
            });
        let (session, callout, search) = (coached(save, &options), Default::default(), Search::default());
        Self { session, keeper, options, callout, deal, unsaved: None, search }
    }

    /// Takes what came of an input to the session.
    pub fn follow(&mut self, outcome: Outcome, now: f64) {
        if outcome.changed {
            self.unsaved = Some(outcome.save || self.unsaved == Some(true));
        }
        if !outcome.headline.is_empty() {
            self.callout = (format!("{}\n{}", outcome.headline, outcome.details), now);
        }
        if outcome.restart
            && self.switch_to(self.deal.start(system::fresh_seed()), self.session.is_worth_keeping())
        {
            self.session.start(now);
        }
    }

    /// Goes on in a copy of the game.
    pub fn play_from(&mut self, copy: Save) {
        if self.switch_to(copy, true) {
            self.unsaved = Some(true);
        }
    }

    /// The bot takes a few milliseconds, so it answers within the frame.
    pub fn tick(&mut self, now: f64) {
        let outcome = self.session.tick(now);
        self.follow(outcome, now);
        if let Some(query) = self.session.query() {
            let outcome = self.session.offer(query.answer(&mut self.search).map(Into::into));
            self.follow(outcome, now);
        }
        if self.unsaved == Some(true) {
            self.keeper.played();
            self.save();
        }
    }

    /// Stops the clock, and saves.
    pub fn rest(&mut self, now: f64) {
        let outcome = self.session.pause(now);
        self.follow(outcome, now);
        self.save();
    }

    /// Says whether it did.
    fn switch_to(&mut self, save: Save, keeps_last: bool) -> bool {
        self.save();
        if !self.keeper.put_aside(keeps_last) {
            self.keeper.notice = Some(NOT_SAVED.into());
            return false;
        }
        self.session = coached(save, &self.options);
        true
    }

    fn save(&mut self) {
        if self.unsaved.take().is_some() || self.keeper.trouble.is_some() {
            self.session.stamp(system::seconds());
            let standing = Standing::of(self.session.save());
            self.keeper.save(self.session.save().to_string(), |records| standing.record(records));
        }
    }
}

fn coached(save: Save, options: &Options) -> Session {
    let mut session = Session::new(save, options.clone());
    session.set_coached(true);
    session
}
