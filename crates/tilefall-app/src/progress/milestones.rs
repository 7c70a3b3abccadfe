//! Things to reach once.

use serde::Serialize;
use tilefall_core::blocks::Mode;
use tilefall_play::{say, words::Words};

use super::{Progress, Topic};
use crate::{
    Summary, System,
    figure::{Figure, mode_of},
    learn::COURSE,
};

/// One milestone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Milestone {
    /// What to do.
    pub text: String,
    /// The tile to make, if it is about one.
    pub tile: Option<u64>,
    /// The day on which it was done, if it was.
    pub date: Option<String>,
}

#[derive(Clone, Copy)]
enum Feat {
    Tile(u64),
    /// Forty lines, within so many minutes.
    Sprint(u64),
    Marathon,
    Versus,
    Streak(u64),
    Puzzles(u64),
    Course,
}

const FEATS: [Feat; 16] = [
    Feat::Tile(256),
    Feat::Tile(512),
    Feat::Tile(1024),
    Feat::Tile(2048),
    Feat::Tile(4096),
    Feat::Course,
    Feat::Puzzles(10),
    Feat::Puzzles(100),
    Feat::Streak(3),
    Feat::Streak(7),
    Feat::Streak(30),
    Feat::Sprint(4),
    Feat::Sprint(2),
    Feat::Sprint(1),
    Feat::Marathon,
    Feat::Versus,
];

impl Feat {
    /// Its stored name, the key of its phrase, and the number in both.
    fn parts(self) -> (&'static str, &'static str, u64) {
        match self {
            Self::Tile(tile) => ("tile", "featTile", tile),
            Self::Sprint(minutes) => ("sprint", "featSprint", minutes),
            Self::Marathon => ("marathon", "featMarathon", 1),
            Self::Versus => ("versus", "featVersus", 1),
            Self::Streak(days) => ("streak", "featStreak", days),
            Self::Puzzles(count) => ("puzzles", "featPuzzles", count),
            Self::Course => ("course", "featCourse", 1),
        }
    }

    fn name(self) -> String {
        let (name, _, number) = self.parts();
        format!("{name}-{number}")
    }

    fn is_in(self, game: &Summary) -> bool {
        let has_won = |mode| game.won && mode_of(game) == Some(mode);
        game.standing.counts()
            && !game.standing.assisted
            && match self {
                Self::Tile(tile) => game.standing.category == "2048 4x4" && Figure::Tile.of(game) >= tile,
                Self::Sprint(minutes) => has_won(Mode::Sprint) && Figure::Time.of(game) < 60_000 * minutes,
                Self::Marathon => has_won(Mode::Marathon),
                Self::Versus => has_won(Mode::Versus),
                Self::Streak(_) | Self::Puzzles(_) | Self::Course => false,
            }
    }
}

impl Progress {
    /// Enters the milestones of one game.
    pub(super) fn note_feats_of(&mut self, game: &Summary, played: u64) {
        for feat in FEATS.into_iter().filter(|feat| feat.is_in(game)) {
            self.offer(Topic::Reached, &feat.name(), &[played]);
        }
    }

    /// Enters the milestones that follow from the progress itself.
    pub(crate) fn note_own_feats(&mut self, system: System) {
        let longest = self.streak(system.today()).longest;
        for feat in FEATS {
            let is_reached = match feat {
                Feat::Streak(days) => longest >= days,
                Feat::Puzzles(count) => self.puzzles_solved() >= count,
                Feat::Course => COURSE.iter().all(|lesson| self.has_finished(lesson)),
                _ => false,
            };
            if is_reached {
                self.offer(Topic::Reached, &feat.name(), &[(system.seconds)()]);
            }
        }
    }

    pub(super) fn milestones(&self, system: System, words: &Words) -> Vec<Milestone> {
        let milestone = |feat: Feat| {
            let (_, key, number) = feat.parts();
            Milestone {
                text: say!(words, key, count = number, tile = number.to_string()),
                tile: matches!(feat, Feat::Tile(_)).then_some(number),
                date: self
                    .get(Topic::Reached, &feat.name())
                    .map(|[seconds]| system.day_at(seconds).to_string()),
            }
        };
        FEATS.into_iter().map(milestone).collect()
    }
}
