//! A game of 2048 that is saved as it is played: what the full-screen and the plain game share.

use tilefall_core::merge::Save;
use tilefall_play::{
    Options,
    merge::{Command, Deal, Outcome, Session},
};

use crate::{keeper::Keeper, opening::Opening, store::Store, system};

pub struct MergeTable {
    pub session: Session,
    pub keeper: Keeper,
    pub options: Options,
    deal: Deal,
}

impl MergeTable {
    pub fn open(store: &Store, options: Options, opening: Opening<Save, Deal>) -> Self {
        let mut keeper = Keeper::new(store, "2048");
        let (save, deal) = opening.find(&mut keeper, Deal::is_of, Deal::like);
        let session = Session::new(save.unwrap_or_else(|| deal.start(system::fresh_seed())), options.clone());
        let mut table = Self { session, keeper, options, deal };
        // Opening a game makes it the latest, but sets no record: it may be someone else's.
        table.keeper.save(table.session.save().to_string(), |_| false);
        table
    }

    pub fn apply(&mut self, command: Command, now: f64) -> Outcome {
        if command != Command::NewGame {
            let outcome = self.session.apply(command, now);
            return self.saved(outcome);
        }
        let was_played = !self.session.game().history().is_empty();
        self.keeper.put_aside(was_played);
        self.session = Session::new(self.deal.start(system::fresh_seed()), self.options.clone());
        self.session.deal(now);
        let speech = if was_played { "New game. Your last one is under Past games." } else { "New game." };
        self.saved(Outcome { changed: true, speech: speech.into(), ..Outcome::default() })
    }

    pub fn tick(&mut self, now: f64) -> Outcome {
        let outcome = self.session.tick(now);
        self.saved(outcome)
    }

    pub fn export(&self) -> String {
        self.keeper.export(&self.session.save().to_string())
    }

    fn saved(&mut self, outcome: Outcome) -> Outcome {
        if outcome.changed || outcome.advised {
            self.session.stamp(system::seconds());
            self.keeper.save(self.session.save().to_string(), |records| self.session.record(records));
        }
        outcome
    }
}
