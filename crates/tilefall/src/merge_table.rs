//! A game of 2048 that is saved as it is played: what the full-screen and the plain game share.

use tilefall_ai::merge::Coach;
use tilefall_core::merge::Save;
use tilefall_play::{
    Options,
    merge::{Command, Deal, Outcome, Session, coaching::Explained, taken_back},
};

use crate::{coach, keeper::Keeper, opening::Opening, store::Store, system};

pub struct MergeTable {
    pub session: Session,
    pub keeper: Keeper,
    pub options: Options,
    pub coach: Coach<'static>,
    /// The last hint. It is of the board for as long as the session has advice.
    pub hint: Option<Explained>,
    deal: Deal,
}

impl MergeTable {
    pub fn open(store: &Store, options: Options, opening: Opening<Save, Deal>) -> Self {
        let mut keeper = Keeper::new(store, "2048");
        let (save, deal) = opening.find(&mut keeper, Deal::is_of, Deal::like);
        let session = coached(save.unwrap_or_else(|| deal.start(system::fresh_seed())), &options);
        let mut table = Self { session, keeper, options, coach: coach::best(), hint: None, deal };
        // Opening a game makes it the latest, but sets no record: it may be someone else's.
        table.keeper.save(table.session.save().to_string(), |_| false);
        table
    }

    pub fn apply(&mut self, command: Command, now: f64) -> Outcome {
        if command != Command::NewGame {
            let outcome = self.session.apply(command, now);
            return self.settled(outcome, now);
        }
        let was_played = self.replace(self.deal.start(system::fresh_seed()));
        self.session.deal(now);
        let speech = if was_played { "New game. Your last one is under Past games." } else { "New game." };
        self.settled(Outcome { changed: true, speech: speech.into(), ..Outcome::default() }, now)
    }

    /// Goes on in a copy of the game, from after `moves` moves.
    pub fn play_from(&mut self, moves: usize, now: f64) -> Outcome {
        self.replace(taken_back(self.session.save(), moves));
        let speech = format!("Playing from move {}. The whole game is under Past games.", moves + 1);
        self.settled(Outcome { changed: true, speech, ..Outcome::default() }, now)
    }

    pub fn tick(&mut self, now: f64) -> Outcome {
        let outcome = self.session.tick(now);
        self.settled(outcome, now)
    }

    pub fn export(&self) -> String {
        self.keeper.export(&self.session.save().to_string())
    }

    /// Says whether the game that was put aside is kept.
    fn replace(&mut self, save: Save) -> bool {
        let was_played = !self.session.game().history().is_empty();
        self.keeper.put_aside(was_played);
        self.session = coached(save, &self.options);
        was_played
    }

    /// Gives the advice that is waited for, and saves what has changed.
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
        if outcome.changed || outcome.advised {
            self.session.stamp(system::seconds());
            self.keeper.save(self.session.save().to_string(), |records| self.session.record(records));
        }
        outcome
    }
}

fn coached(save: Save, options: &Options) -> Session {
    let mut session = Session::new(save, options.clone());
    session.set_coached(true);
    session
}
