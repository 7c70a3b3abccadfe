//! Which game to start, as attributes or a link ask for it.

use std::fmt;

use tilefall_core::{
    Day,
    merge::{Board, FourChance, Game, Reader, Save, Setup, Size},
    text,
};

use super::autoplayer::mid_game;
use crate::query;

/// A request for a game. With no seed and no day, each start is a different game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameRequest {
    size: Option<Size>,
    four_chance: FourChance,
    seed: Option<u64>,
    daily: Option<Day>,
    board: Option<Board>,
    score: u64,
}

impl GameRequest {
    /// In the order in which to set them: a size shapes a board, and a score overrules the board's own.
    pub const PARAMETERS: &[&str] = &["size", "four-chance", "seed", "daily", "board", "score"];

    /// Reads a query such as `size=5`.
    pub fn from_query(query: &str) -> Result<Self, String> {
        let mut request = Self::default();
        query::read(query, Self::PARAMETERS, &mut |name, value| request.set(name, value))?;
        Ok(request)
    }

    /// The request for a new game of the same kind as `save`'s.
    pub fn like(save: &Save) -> Self {
        let setup = save.game.setup();
        Self { size: Some(setup.size()), four_chance: setup.four_chance(), ..Self::default() }
    }

    /// The request that starts `save`'s game again.
    pub fn of(save: &Save) -> Self {
        let setup = save.game.setup();
        Self {
            seed: Some(setup.seed()),
            daily: save.notes.daily,
            board: setup.start().map(|(board, _)| board),
            score: setup.start().map_or(0, |(_, score)| score),
            ..Self::like(save)
        }
    }

    /// Whether every start gives the same game.
    pub fn is_seeded(&self) -> bool {
        self.seed.is_some() || self.daily.is_some()
    }

    /// Sets one parameter, or leaves it as it was and says why.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        fn said(error: impl fmt::Display) -> String {
            error.to_string()
        }
        match name {
            "size" => self.size = Some(value.parse().map_err(said)?),
            "four-chance" => self.four_chance = value.parse().map_err(said)?,
            "seed" => self.seed = Some(text::seed(value).map_err(said)?),
            "daily" => self.daily = Some(value.parse().map_err(said)?),
            "board" => {
                let mut reader = Reader::default();
                reader.size = self.size;
                let reading = reader.read(value).map_err(said)?;
                if reading.board.largest() == 0 {
                    return Err("the board has no tile; give at least one, or only a size".into());
                }
                (self.board, self.score) =
                    (Some(reading.board), reading.score.unwrap_or(0).min(Setup::MAX_START_SCORE));
            }
            "score" => self.score = text::whole(name, value, 0, Setup::MAX_START_SCORE).map_err(said)?,
            _ => return Err(query::unknown(name)),
        }
        Ok(())
    }

    /// Starts the game, with `fresh_seed` if the request has none.
    pub fn start(&self, fresh_seed: u64) -> Save {
        let setup = match self.daily {
            Some(day) => Setup::daily(day),
            None => {
                let setup = Setup::new(self.seed.unwrap_or(fresh_seed)).with_four_chance(self.four_chance);
                self.board.map_or(setup.with_size(self.size.unwrap_or_default()), |board| {
                    setup.with_start(board, self.score)
                })
            }
        };
        let mut save = Save::new(Game::new(setup));
        save.notes.daily = self.daily;
        save
    }

    /// A game in its middle, for the hero to play.
    pub fn start_hero(&self, fresh_seed: u64) -> Save {
        Save::new(mid_game(self.start(fresh_seed).game))
    }
}

/// The query of a link. Equal requests give equal text, so it also names where the game is stored.
impl fmt::Display for GameRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(day) = self.daily {
            return write!(f, "daily={day}");
        }
        match self.board {
            Some(board) => {
                let rows: Vec<_> = board
                    .to_rows()
                    .iter()
                    .map(|row| row.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
                    .collect();
                write!(f, "board={}", rows.join("/"))?;
                if self.score > 0 {
                    write!(f, "&score={}", self.score)?;
                }
            }
            None => write!(f, "size={}", self.size.unwrap_or_default())?,
        }
        if self.four_chance != FourChance::default() {
            write!(f, "&four-chance={}", self.four_chance)?;
        }
        self.seed.map_or(Ok(()), |seed| write!(f, "&seed={seed}"))
    }
}
