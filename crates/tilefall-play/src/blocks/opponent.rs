//! The other side in Versus: a second game, which a program plays through inputs.

use tilefall_ai::blocks::Query;
use tilefall_core::blocks::{Game, Save};

use super::{
    autoplayer::{Autoplayer, Pace},
    plan::Plan,
};

#[derive(Clone, Debug)]
pub(super) struct Opponent {
    autoplayer: Autoplayer,
    pub(super) plan: Plan,
}

impl Opponent {
    /// `None` unless `save` is of Versus.
    pub(super) fn of(save: &Save) -> Option<Self> {
        Some(Self { autoplayer: Autoplayer::new(save.rival.as_ref()?, false), plan: Plan::default() })
    }

    /// What it wants to ask the bot about `game`, which is its own.
    pub(super) fn query(&mut self, game: &Game) -> Option<Query> {
        self.plan.query(game, game.setup().level())
    }

    /// Plays its game up to `time`, and says whether anything happened there.
    pub(super) fn play_until(&mut self, game: &mut Game, time: u32) -> bool {
        !self.autoplayer.play_until(game, &mut self.plan, Pace::of_rival(game), time).is_empty()
    }
}
