//! One player's game in a round, played from their inputs.

use serde::{Deserialize, Serialize};
use tilefall_core::{
    ValueError,
    blocks::{self, Ending, Input, Mode, Rules},
    merge::{self, Direction},
};

use crate::contest::{Aim, Contest};

/// One input to either game. A message spells it as a replay of Blocks does, or as `left`, `up`, `right` or `down`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum GameInput {
    /// To Blocks.
    Blocks(Input),
    /// To 2048.
    Slide(Direction),
}

impl From<GameInput> for String {
    fn from(step: GameInput) -> Self {
        match step {
            GameInput::Blocks(input) => input.to_text().unwrap_or_default(),
            GameInput::Slide(direction) => direction.to_string(),
        }
    }
}

impl TryFrom<String> for GameInput {
    type Error = ValueError;

    fn try_from(text: String) -> Result<Self, ValueError> {
        Input::from_text(&text).map(Self::Blocks).or_else(|_| text.parse().map(Self::Slide))
    }
}

/// How a game ended by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It reached the aim of a race.
    Finished,
    /// It topped out, or has no move left.
    Out,
}

#[derive(Clone, Debug)]
pub(crate) enum Game {
    Blocks(Box<blocks::Game>),
    Merge {
        game: Box<merge::Game>,
        /// The tile that finishes it.
        goal: u64,
        moved_at: u32,
    },
}

impl Game {
    pub(crate) fn new(contest: Contest, seed: u32) -> Self {
        let goal = match contest.aim() {
            Aim::Blocks(mode) => {
                let setup = blocks::Setup::new(seed.into(), Rules::Modern, mode);
                return Self::Blocks(Box::new(blocks::Game::new(
                    setup.expect("every mode has the modern rules"),
                )));
            }
            Aim::Tile(tile) => tile,
            Aim::Score(_) => u64::MAX,
        };
        Self::Merge { game: Box::new(merge::Game::new(merge::Setup::new(seed.into()))), goal, moved_at: 0 }
    }

    /// Says whether the step was one that a player can make there.
    pub(crate) fn play(&mut self, time: u32, step: GameInput) -> bool {
        let has_ended = self.end().is_some();
        match (self, step) {
            (_, GameInput::Blocks(Input::Win | Input::Stop | Input::Recorded(_))) => false,
            (Self::Blocks(game), GameInput::Blocks(input)) => {
                let before = game.history().len();
                game.play(time, input);
                game.history().len() > before
            }
            (Self::Merge { game, moved_at, .. }, GameInput::Slide(direction)) if !has_ended => {
                game.play(direction).map(|_| *moved_at = time).is_some()
            }
            _ => false,
        }
    }

    pub(crate) fn advance(&mut self, time: u32) {
        if let Self::Blocks(game) = self {
            game.advance(time);
        }
    }

    /// When and how it ended, if it has.
    pub(crate) fn end(&self) -> Option<(u32, Fate)> {
        match self {
            Self::Blocks(game) => {
                let fate =
                    if game.state().ending()? == Ending::Finished { Fate::Finished } else { Fate::Out };
                Some((game.state().time(), fate))
            }
            Self::Merge { game, goal, moved_at } if game.board().largest() >= *goal => {
                Some((*moved_at, Fate::Finished))
            }
            Self::Merge { game, moved_at, .. } => game.is_over().then_some((*moved_at, Fate::Out)),
        }
    }

    /// What ranks games that still run: rows sent in Versus, lines in a Sprint, and points in 2048.
    pub(crate) fn progress(&self) -> u64 {
        match self {
            Self::Blocks(game) if game.setup().mode() == Mode::Versus => game.state().tally().sent.into(),
            Self::Blocks(game) => game.state().tally().lines.into(),
            Self::Merge { game, .. } => game.score(),
        }
    }
}
