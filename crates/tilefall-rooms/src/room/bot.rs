//! A bot in a seat. It plays through the same inputs as a person, at the pace of its level.

use tilefall_ai::{
    blocks::{Answer, Query},
    merge::quick::advise,
};
use tilefall_core::{
    blocks::{Input, Mode, Move},
    merge::Direction,
    random::Random,
};
use tilefall_play::blocks::Opponent;

use crate::{GameInput, game::Game};

/// The milliseconds that a bot takes for a move of 2048, at each level.
const MOVE_MS: [u32; Mode::VERSUS_LEVELS as usize] = [1500, 1200, 950, 750, 600, 470, 360, 270, 190, 120];
/// It takes microseconds, and seldom loses before 2048.
const MERGE_DEPTH: u32 = 2;
/// So early in 2048, moves at random cost almost nothing.
const OPENING_MOVES: usize = 6;

/// What a bot of Blocks asks of the search.
#[derive(Clone, Debug)]
pub struct Question {
    pub(super) round: u32,
    pub(super) entrant: usize,
    /// For [`tilefall_ai::blocks::Bot::answer`].
    pub query: Query,
}

/// Its `opening` comes before it thinks.
#[derive(Debug)]
pub(super) enum Bot {
    Blocks { opponent: Opponent, is_asking: bool, opening: Vec<Input> },
    Merge { interval: u32, moves_at: u32, opening: Vec<Direction> },
}

impl Bot {
    /// Bots of one level would play a deal alike. So one that has such `twins` before it opens in a way of its own.
    pub(super) fn new(game: &Game, level: u32, twins: usize) -> Self {
        match game {
            Game::Blocks(game) => {
                let mut opening = vec![Input::Step([Move::Left, Move::Right][twins % 2]); twins.div_ceil(2)];
                opening.extend((twins > 0).then_some(Input::HardDrop));
                Self::Blocks { opponent: Opponent::bot(game, level), is_asking: false, opening }
            }
            Game::Merge { .. } => {
                let (interval, mut random) = (MOVE_MS[level as usize - 1], Random::new(twins as u64, 0));
                let length = if twins > 0 { OPENING_MOVES } else { 0 };
                let opening = (0..length).map(|_| Direction::ALL[random.below(4) as usize]).collect();
                Self::Merge { interval, moves_at: interval, opening }
            }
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
            // The clock reads 0 during the countdown.
            (Self::Blocks { opponent, opening, .. }, Game::Blocks(game)) if time > 0 => {
                let before = game.history().len();
                opening.drain(..).for_each(|input| _ = game.play(0, input));
                for &(_, rows) in attacks {
                    game.play(0, Input::Garbage(rows));
                }
                opponent.play_until(game, time);
                game.history()[before..]
                    .iter()
                    .map(|&(time, input)| (time, GameInput::Blocks(input)))
                    .collect()
            }
            (Self::Merge { interval, moves_at, opening }, Game::Merge { game: merge, .. })
                if *moves_at <= time =>
            {
                *moves_at = time + *interval;
                let advice = || advise(merge.board(), merge.setup().four_chance(), MERGE_DEPTH).best();
                let best = opening.pop().or_else(advice).map(GameInput::Slide);
                best.filter(|&step| game.play(time, step)).map(|step| (time, step)).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    /// `None` while it waits for an answer.
    pub(super) fn query(&mut self, game: &Game) -> Option<Query> {
        let (Self::Blocks { opponent, is_asking: is_asking @ false, .. }, Game::Blocks(game)) = (self, game)
        else {
            return None;
        };
        opponent.query(game).inspect(|_| *is_asking = true)
    }

    /// With no answer, the piece has nowhere to go, and the bot asks no more.
    pub(super) fn offer(&mut self, answer: Option<Answer>) {
        if let (Self::Blocks { opponent, is_asking, .. }, Some(answer)) = (self, answer) {
            opponent.offer(answer);
            *is_asking = false;
        }
    }
}
