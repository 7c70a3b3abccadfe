//! A round as plain data. The room and every client keep one, and the same messages keep them equal.

use serde::{Deserialize, Serialize};
use tilefall_core::{
    AnySave, Notes,
    blocks::{self, Input},
    merge,
};

use crate::{
    Contest, GameInput,
    game::Game,
    message::{Identity, MemberId},
};

/// One game for each player, all with the same deal and the same clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: u32,
    /// What it is played for.
    pub contest: Contest,
    /// Of every game.
    pub seed: u32,
    /// When the games' clocks read 0, on the room's clock: milliseconds since 1970.
    pub starts_at: u64,
    /// Those who play it.
    pub entrants: Vec<Entrant>,
    /// One for each entrant, once it is decided.
    pub finishes: Option<Vec<Finish>>,
}

/// One player of a round, with their game so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Who they are in the room.
    pub member: MemberId,
    /// As it was at the start.
    pub identity: Identity,
    /// Each with its time.
    pub inputs: Vec<(u32, GameInput)>,
    /// How far their game is known.
    pub clock: u32,
    /// The rows of each attack on them, with the time at which the room sent it.
    pub attacks: Vec<(u32, u8)>,
    /// When they gave up, or were given up for.
    pub left_at: Option<u32>,
}

/// Where a game stood when its round was decided. Its player may have played on before hearing of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// From 1. Equal games share one.
    pub place: u8,
    /// How many of its inputs count.
    pub inputs: usize,
    /// Its clock.
    pub time: u32,
}

impl Entrant {
    pub(crate) fn has_moved(&self) -> bool {
        self.inputs.iter().any(|(_, step)| !matches!(step, GameInput::Blocks(input) if !input.is_press()))
    }

    /// How many of the attacks are among the inputs.
    pub(crate) fn attacks_taken(&self) -> usize {
        self.inputs.iter().filter(|(_, step)| matches!(step, GameInput::Blocks(Input::Garbage(_)))).count()
    }
}

impl Round {
    /// The place of a member among the entrants.
    pub fn entrant_of(&self, member: MemberId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.member == member)
    }

    /// The entrant who alone has the first place.
    pub fn winner(&self) -> Option<usize> {
        let mut firsts = self.finishes.as_ref()?.iter().enumerate().filter(|(_, finish)| finish.place == 1);
        firsts.next().filter(|_| firsts.next().is_none()).map(|(entrant, _)| entrant)
    }

    pub(crate) fn finish(&self, entrant: usize) -> Option<Finish> {
        self.finishes.as_ref()?.get(entrant).copied()
    }

    /// An entrant's game after their first `inputs` inputs, at `time`.
    pub(crate) fn game_at(&self, entrant: usize, inputs: usize, time: u32) -> Game {
        let mut game = Game::new(self.contest, self.seed);
        for &(time, step) in self.entrants[entrant].inputs.iter().take(inputs) {
            game.play(time, step);
        }
        game.advance(time);
        game
    }

    /// An entrant's game as far as it counts, or as far as it is known.
    pub(crate) fn game(&self, entrant: usize) -> Game {
        match self.finish(entrant) {
            Some(Finish { inputs, time, .. }) => self.game_at(entrant, inputs, time),
            None => self.game_at(entrant, usize::MAX, self.entrants[entrant].clock),
        }
    }

    /// The same with its notes, and ready to go on.
    pub(crate) fn save(&self, entrant: usize) -> AnySave {
        let mut notes = Notes::default();
        notes.played = Some(self.starts_at / 1000);
        notes.players = Some(self.entrants.len() as u8);
        notes.place = self.finish(entrant).map(|finish| finish.place);
        match self.game(entrant) {
            Game::Blocks(game) => {
                let mut save = blocks::Save::new(*game);
                (save.notes, save.rival) = (notes, None);
                AnySave::Blocks(Box::new(save))
            }
            Game::Merge { game, .. } => {
                let mut save = merge::Save::new(*game);
                save.notes = notes;
                AnySave::Merge(Box::new(save))
            }
        }
    }

    /// An entrant's game, to be kept. One of Blocks ends there, as its clock and its opponents are gone.
    pub fn replay(&self, entrant: usize) -> AnySave {
        let mut replay = self.save(entrant);
        if let AnySave::Blocks(save) = &mut replay {
            // A game takes a win only in Versus, and no input after its end.
            let win = (self.winner() == Some(entrant)).then_some(Input::Win);
            for input in win.into_iter().chain([Input::Stop]) {
                save.game.play(0, input);
            }
        }
        replay
    }
}
