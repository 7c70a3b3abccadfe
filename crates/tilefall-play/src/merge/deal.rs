//! Which game to start, as attributes or a link ask for it.

use std::fmt;

use tilefall_core::{
    Day,
    merge::{Board, FourChance, Game, Save, Setup, Size},
    text,
};

use crate::link;

/// A request for a game. With no seed and no day, each start is a different game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    size: Size,
    four_chance: FourChance,
    seed: Option<u64>,
    daily: Option<Day>,
    board: Option<Board>,
    /// A score to beat. It does not change the game, so it is not part of the query that names it.
    pub target: Option<u64>,
}

impl Deal {
    /// Reads the query of a link, which must name one game for everyone.
    pub fn from_link(query: &str) -> Result<Self, String> {
        let mut deal = Self::default();
        link::read(query, &mut |name, value| deal.set(name, value))?;
        if !deal.is_seeded() {
            return Err(link::NO_SEED.into());
        }
        Ok(deal)
    }

    /// The deal that starts `save`'s game again.
    pub fn of(save: &Save) -> Self {
        let setup = save.game.setup();
        Self {
            size: setup.size(),
            four_chance: setup.four_chance(),
            seed: Some(setup.seed()),
            daily: save.notes.daily,
            board: setup.start().map(|(board, _)| board),
            target: None,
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
            "size" => self.size = value.parse().map_err(said)?,
            "four-chance" => self.four_chance = value.parse().map_err(said)?,
            "seed" => self.seed = Some(text::seed(value).map_err(said)?),
            "daily" => self.daily = Some(value.parse().map_err(said)?),
            "board" => self.board = Some(value.parse().map_err(said)?),
            "beat" => self.target = Some(link::target(value).map_err(said)?),
            _ => return Err(link::unknown(name)),
        }
        Ok(())
    }

    /// Starts the game, with `fresh_seed` if the deal has none. A daily game is always the standard one.
    pub fn start(&self, fresh_seed: u64) -> Save {
        let setup = match self.daily {
            Some(day) => Setup::new(day.seed()),
            None => {
                let setup = Setup::new(self.seed.unwrap_or(fresh_seed)).with_four_chance(self.four_chance);
                self.board.map_or(setup.with_size(self.size), |board| setup.with_start(board, 0))
            }
        };
        let mut save = Save::new(Game::new(setup));
        save.notes.daily = self.daily;
        save
    }
}

/// The query of a link. Equal requests give equal text, so it also names where the game is stored.
impl fmt::Display for Deal {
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
            }
            None => write!(f, "size={}", self.size)?,
        }
        if self.four_chance != FourChance::default() {
            write!(f, "&four-chance={}", self.four_chance)?;
        }
        self.seed.map_or(Ok(()), |seed| write!(f, "&seed={seed}"))
    }
}
