//! What a round is played for.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tilefall_core::blocks::Mode;
use tilefall_play::{say, words::Words};

/// A game and a way to win it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each has its aim")]
pub enum Contest {
    #[default]
    Versus,
    Sprint20,
    Sprint40,
    Tile128,
    Tile512,
    Tile2048,
    OneMinute,
    ThreeMinutes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Versus or a Sprint.
    Blocks(Mode),
    /// Be the first to make this tile in 2048.
    Tile(u64),
    /// Have the best score in 2048 after this many milliseconds.
    Score(u32),
}

impl Contest {
    /// Every one.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub(crate) fn aim(self) -> Aim {
        match self {
            Self::Versus => Aim::Blocks(Mode::Versus),
            Self::Sprint20 => Aim::Blocks(Mode::Sprint20),
            Self::Sprint40 => Aim::Blocks(Mode::Sprint),
            Self::Tile128 => Aim::Tile(128),
            Self::Tile512 => Aim::Tile(512),
            Self::Tile2048 => Aim::Tile(2048),
            Self::OneMinute => Aim::Score(60_000),
            Self::ThreeMinutes => Aim::Score(180_000),
        }
    }

    /// The milliseconds of a round, if it has a set time.
    pub(crate) fn length(self) -> Option<u32> {
        if let Aim::Score(length) = self.aim() { Some(length) } else { None }
    }

    /// Whether it is played in Blocks, and not in 2048.
    pub fn is_blocks(self) -> bool {
        matches!(self.aim(), Aim::Blocks(_))
    }

    /// Its name, and its aim in a sentence.
    pub fn describe(self, words: &Words) -> [String; 2] {
        match self.aim() {
            Aim::Blocks(mode) => match mode.line_goal() {
                Some(lines) => {
                    ["contestSprint", "contestSprintAim"].map(|key| say!(words, key, lines = lines))
                }
                None => ["versus", "contestVersusAim"].map(|key| say!(words, key)),
            },
            Aim::Tile(tile) => {
                ["contestTile", "contestTileAim"].map(|key| say!(words, key, tile = tile.to_string()))
            }
            Aim::Score(length) => {
                ["contestScore", "contestScoreAim"].map(|key| say!(words, key, minutes = length / 60_000))
            }
        }
    }
}
