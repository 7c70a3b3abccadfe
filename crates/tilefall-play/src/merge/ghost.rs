//! An earlier game of the same deal, to race against. It makes a move whenever the player does.

use tilefall_core::merge::{Direction, Game, Save, Setup};

use super::Viewer;
use crate::settings::Look;

/// A ghost after some number of its moves.
#[derive(Clone, Debug)]
pub struct Ghost(Viewer);

impl Ghost {
    /// `None` unless each move can be made in the game that `setup` deals.
    pub fn new(setup: Setup, moves: &[Direction], look: Look) -> Option<Self> {
        let mut game = Game::new(setup);
        moves.iter().try_for_each(|&direction| game.play(direction).map(drop))?;
        game.seek(0);
        Some(Self(Viewer::new(Save::new(game), look)))
    }

    /// Goes to the board after as many moves as `player` has made, or to its last.
    pub fn follow(&mut self, player: &Game, now: f64) {
        let moves = player.moves().min(self.0.game().history().len());
        if moves != self.0.game().moves() {
            self.0.seek(moves, now);
        }
    }

    /// By how many points the player's game is ahead.
    pub fn lead_of(&self, player: &Game) -> i64 {
        player.score() as i64 - self.0.game().score() as i64
    }

    /// What shows it.
    pub fn viewer(&self) -> &Viewer {
        &self.0
    }
}
