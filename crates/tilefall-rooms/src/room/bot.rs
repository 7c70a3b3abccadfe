//! A bot in a seat. It plays through the same inputs as a person, at the pace of its level.

use tilefall_ai::{
    blocks::{Answer, Query},
    merge::quick::advise,
};
use tilefall_core::blocks::{Input, Mode};
use tilefall_play::blocks::Opponent;

use crate::{GameInput, game::Game};

/// The milliseconds that a bot takes for a move of 2048, at each level.
const MOVE_MS: [u32; Mode::VERSUS_LEVELS as usize] = [1500, 1200, 950, 750, 600, 470, 360, 270, 190, 120];
/// It takes microseconds, and seldom loses before 2048.
const MERGE_DEPTH: u32 = 2;

/// What a bot of Blocks asks of the search.
#[derive(Clone, Debug)]
pub struct Question {
    pub(super) round: u32,
    pub(super) entrant: usize,
    /// For [`tilefall_ai::blocks::Bot::answer`].
    pub query: Query,
}

#[derive(Debug)]
pub(super) enum Bot {
    Blocks { opponent: Opponent, is_asking: bool },
    Merge { interval: u32, moves_at: u32 },
}

impl Bot {
    pub(super) fn new(game: &Game, level: u32) -> Self {
        let interval = MOVE_MS[level as usize - 1];
        match game {
            Game::Blocks(game) => Self::Blocks { opponent: Opponent::bot(game, level), is_asking: false },
            Game::Merge { .. } => Self::Merge { interval, moves_at: interval },
        }
    }

    /// Takes new `attacks`, plays on to `time`, and gives the inputs that it made.
    pub(super) fn play_until(
        &mut self,
        game: &mut Game,
        attacks: &[(u32, u8)],
        time: u32,
    ) -> Vec<(u32, GameInput)> {
        match (self, &mut *game) {
            (Self::Blocks { opponent, .. }, Game::Blocks(game)) => {
                let before = game.history().len();
                for &(_, rows) in attacks {
                    game.play(0, Input::Garbage(rows));
                }
                opponent.play_until(game, time);
                game.history()[before..]
                    .iter()
                    .map(|&(time, input)| (time, GameInput::Blocks(input)))
                    .collect()
            }
            (Self::Merge { interval, moves_at }, Game::Merge { game: merge, .. }) if *moves_at <= time => {
                *moves_at = time + *interval;
                let best = advise(merge.board(), merge.setup().four_chance(), MERGE_DEPTH)
                    .best()
                    .map(GameInput::Slide);
                best.filter(|&step| game.play(time, step)).map(|step| (time, step)).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// `None` while it waits for an answer.
    pub(super) fn query(&mut self, game: &Game) -> Option<Query> {
        let (Self::Blocks { opponent, is_asking: is_asking @ false }, Game::Blocks(game)) = (self, game)
        else {
            return None;
        };
        opponent.query(game).inspect(|_| *is_asking = true)
    }

    /// With no answer, the piece has nowhere to go, and the bot asks no more.
    pub(super) fn offer(&mut self, answer: Option<Answer>) {
        if let (Self::Blocks { opponent, is_asking }, Some(answer)) = (self, answer) {
            opponent.offer(answer);
            *is_asking = false;
        }
    }
}
