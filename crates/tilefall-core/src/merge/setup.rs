//! Everything that is fixed before the first move.

use std::{fmt, str::FromStr};

use super::{Board, Size};
use crate::{Day, ValueError, text};

/// The probability that a new tile is a 4, in ten-thousandths. The default is 0.1.
///
/// ```
/// use tilefall_core::merge::FourChance;
///
/// assert_eq!("25%".parse::<FourChance>()?.to_string(), "0.25");
/// assert!("1.5".parse::<FourChance>().is_err());
/// # Ok::<(), tilefall_core::ValueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FourChance(pub(super) u32);

impl FourChance {
    pub(super) const CERTAIN: u32 = 10_000;

    /// From 0 to 1.
    pub fn probability(self) -> f64 {
        f64::from(self.0) / f64::from(Self::CERTAIN)
    }
}

impl Default for FourChance {
    fn default() -> Self {
        Self(Self::CERTAIN / 10)
    }
}

impl FromStr for FourChance {
    type Err = ValueError;

    fn from_str(input: &str) -> Result<Self, ValueError> {
        let parts = match text::trim(input).strip_suffix('%') {
            Some(percent) => text::decimal(percent, 2),
            None => text::decimal(input, 4),
        };
        let parts = parts.filter(|&parts| parts <= Self::CERTAIN.into()).map(|parts| Self(parts as u32));
        parts.ok_or_else(|| ValueError::new("four-chance", "from 0 to 1, or 0% to 100%", input))
    }
}

impl fmt::Display for FourChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::show_decimal(self.0.into(), 4))
    }
}

/// A seed and the parameters of a game.
///
/// ```
/// use tilefall_core::merge::{Game, Setup};
///
/// let wide = Game::new(Setup::new(7).with_size("3x5".parse()?));
/// assert_eq!(wide.tiles().count(), 2);
///
/// let given = Game::new(Setup::new(7).with_start("1024 1024 / 0 0".parse()?, 18_000));
/// assert_eq!(given.score(), 18_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    seed: u64,
    four_chance: FourChance,
    /// An empty board gets its two opening tiles.
    pub(super) board: Board,
    pub(super) score: u64,
}

impl Setup {
    /// No game can start with more points.
    pub const MAX_START_SCORE: u64 = 1 << 50;

    /// The daily game: the standard one, with the day's seed.
    pub fn daily(day: Day) -> Self {
        Self::new(day.seed())
    }

    /// The standard game: 4×4, with a 4 one time in ten.
    pub fn new(seed: u64) -> Self {
        Self { seed, four_chance: FourChance::default(), board: Board::empty(Size::default()), score: 0 }
    }

    /// Plays on an empty board of this size, in place of any given start.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { board: Board::empty(size), score: 0, ..self }
    }

    /// Sets the odds of a 4.
    #[must_use]
    pub fn with_four_chance(self, four_chance: FourChance) -> Self {
        Self { four_chance, ..self }
    }

    /// Starts from a given board and score, the score capped at [`Self::MAX_START_SCORE`]. A board with no
    /// tile gives only its size, and opens as usual.
    #[must_use]
    pub fn with_start(self, board: Board, score: u64) -> Self {
        let score = if board.largest() == 0 { 0 } else { score.min(Self::MAX_START_SCORE) };
        Self { board, score, ..self }
    }

    /// Makes it the same kind of game with another deal.
    #[cfg(feature = "internals")]
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// The seed of the new tiles.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Rows × columns.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The odds of a 4.
    pub fn four_chance(&self) -> FourChance {
        self.four_chance
    }

    /// The given board and score, if the game does not open with two random tiles.
    pub fn start(&self) -> Option<(Board, u64)> {
        (self.board.largest() != 0).then_some((self.board, self.score))
    }
}
