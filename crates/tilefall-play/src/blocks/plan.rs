//! Where pieces should go. The bot thinks elsewhere, so a game asks it and plays on until the answer comes.

use tilefall_ai::blocks::{Answer, Observation, Query, Style, quick_choice};
use tilefall_core::blocks::{Game, Placement, State};

/// The place for one game's piece in play.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plan {
    /// Whether the bot chooses, and not the quick player.
    pub(super) by_bot: bool,
    /// Each with the count of locked pieces that it is for.
    chosen: Option<(u32, Placement)>,
    asked: Option<u32>,
    /// The pieces of the perfect clear that the chosen place starts, if it starts one.
    pub(super) perfect_in: Option<usize>,
}

impl Plan {
    /// `None` until the bot has answered.
    pub(super) fn target(&mut self, state: &State) -> Option<Placement> {
        if !self.by_bot && self.known(state).is_none() {
            (self.chosen, self.perfect_in) = (Some((state.tally().pieces, quick_choice(state)?)), None);
        }
        self.known(state)
    }

    fn known(&self, state: &State) -> Option<Placement> {
        self.chosen.filter(|&(pieces, _)| pieces == state.tally().pieces).map(|(_, target)| target)
    }

    /// The piece can no longer get there.
    pub(super) fn forget(&mut self) {
        self.chosen = None;
    }

    /// The game is not the one that the bot was asked about.
    pub(super) fn withdraw(&mut self) {
        self.asked = None;
    }

    pub(super) fn query(&mut self, game: &Game, level: u32) -> Option<Query> {
        if !self.by_bot || self.known(game.state()).is_some() {
            return None;
        }
        let observation = Observation::of(game.state())?;
        self.asked = Some(game.state().tally().pieces);
        Some(Query { observation, style: Style::of_game(game), level })
    }

    /// Takes the answer, if this plan asked for it.
    pub(super) fn offer(&mut self, Answer { spot, perfect_in }: Answer) {
        if let Some(pieces) = self.asked.take() {
            (self.chosen, self.perfect_in) = (Some((pieces, spot.into())), perfect_in);
        }
    }
}
