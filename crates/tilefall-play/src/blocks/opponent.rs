//! A program that plays a game of its own through inputs: the other side in Versus, or a bot in a room.

use tilefall_ai::blocks::{Answer, Query};
use tilefall_core::blocks::{Game, Save};

use super::{
    autoplayer::{Autoplayer, Pace},
    plan::Plan,
};

/// It plays at the pace of its level, and waits for an answer to each [`Self::query`].
#[derive(Clone, Debug)]
pub struct Opponent {
    autoplayer: Autoplayer,
    level: u32,
    pub(super) plan: Plan,
}

impl Opponent {
    /// The bot at a level of Versus, to play `game`.
    pub fn bot(game: &Game, level: u32) -> Self {
        let mut opponent = Self::quick(game, level);
        opponent.plan.by_bot = true;
        opponent
    }

    fn quick(game: &Game, level: u32) -> Self {
        Self { autoplayer: Autoplayer::new(game, false), level, plan: Plan::default() }
    }

    /// `None` unless `save` has a rival.
    pub(super) fn of(save: &Save) -> Option<Self> {
        Some(Self::quick(save.rival.as_ref()?, save.game.setup().level()))
    }

    /// What it wants to ask the bot about `game`, which is its own.
    pub fn query(&mut self, game: &Game) -> Option<Query> {
        self.plan.query(game, self.level)
    }

    /// Takes the answer to its last query.
    pub fn offer(&mut self, answer: Answer) {
        self.plan.offer(answer);
    }

    /// Plays its game up to `time`, and says whether anything happened there.
    pub fn play_until(&mut self, game: &mut Game, time: u32) -> bool {
        !self.autoplayer.play_until(game, &mut self.plan, Pace::of_rival(self.level), time).is_empty()
    }
}
