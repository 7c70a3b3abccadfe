//! Two games that attack each other.

use super::{Ending, Event, Game, Input, Save};
use crate::{ReadError, document::check_claim};

/// The milliseconds by which a loser's clock may be ahead, as when the two take turns.
const MOST_LEAD: u32 = 1000;

impl Game {
    /// Goes back to before anything that `other`, which has been taken back, has no longer done to it.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn undo_attacks_of(&mut self, other: &Self) {
        let mut rows_left = Some(other.state().tally().sent);
        let is_undone = |&(_, input): &(u32, Input)| {
            if let Input::Garbage(rows) = input {
                rows_left = rows_left.and_then(|left| left.checked_sub(rows.into()));
            }
            rows_left.is_none() || input == Input::Win
        };
        if let Some(index) = self.history().iter().position(is_undone) {
            self.rewind(index, 0);
        }
    }

    /// Takes the rows that `other` has sent since the last call, and wins if it has topped out.
    fn take_attack(&mut self, other: &Self) -> Vec<Event> {
        let rows = other.state().tally().sent.saturating_sub(self.state().tally().received);
        self.play(0, Input::Garbage(rows.min(u8::MAX.into()) as u8));
        if other.state().has_topped_out() { self.play(0, Input::Win) } else { Vec::new() }
    }
}

impl Save {
    /// In Versus, passes each side's attack to the other. Gives what that did to the player's game.
    /// Call it after either game has been played or advanced.
    pub fn exchange(&mut self) -> Vec<Event> {
        let Some(rival) = &mut self.rival else { return Vec::new() };
        rival.take_attack(&self.game);
        self.game.take_attack(rival)
    }

    /// The player may neither dodge an attack nor make one up, and a win needs a loser.
    pub(super) fn check_rival(&self) -> Result<(), ReadError> {
        let won = self.game.state().ending() == Some(Ending::Won);
        let Some(rival) = &self.rival else {
            return check_claim(
                "a win",
                won,
                won && (self.notes.players.is_none() || self.notes.place == Some(1)),
            );
        };
        let (ours, theirs) = (self.game.state(), rival.state());
        let (sent, received) = (theirs.tally().sent, ours.tally().received);
        check_claim(
            "rows received",
            received,
            if ours.has_topped_out() { received } else { received.max(sent) },
        )?;
        let (sent, received) = (ours.tally().sent, theirs.tally().received);
        check_claim("rows sent", received, received.min(sent))?;
        let is_in_time = theirs.time().saturating_sub(ours.time()) <= MOST_LEAD;
        check_claim("a win", won, won && theirs.has_topped_out() && is_in_time)
    }
}
