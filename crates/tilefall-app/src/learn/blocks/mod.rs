//! Practice for Blocks: the course, puzzles, drills, openers and finesse. A [`Trainer`] runs any of them.

mod course;
mod drilling;
mod drills;
mod finesse;
mod opener_book;
mod opener_plan;
mod openers;
mod puzzles;
mod trainer;

use serde::Serialize;
use tilefall_play::words::Words;

pub use self::{
    course::{BLOCKS_COURSE, BlocksLesson},
    drills::{DRILLS, StandardDrill},
    opener_book::{OPENERS, Opener},
    opener_plan::Build,
    trainer::{Offer, Prompt, Trainer, TrainerCommand, TrainerView},
};
use crate::{
    Profile, Storage,
    progress::{Progress, Streak},
};

/// Something to practise, as a list shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PracticeRow {
    /// What a [`Trainer`] takes, such as `opener/tki`.
    pub name: String,
    /// A few words.
    pub title: String,
    /// What it is about.
    pub line: String,
    /// The player's success rate. Empty before the first try.
    pub tally: String,
    /// Says that something waits there, or is empty.
    pub badge: String,
    /// Rows from the top, parted by `/`.
    pub field: String,
    /// Of a lesson: whether the player has been through it.
    pub is_finished: bool,
}

/// All that there is to practise in Blocks, and how far the player has come.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BlocksSyllabus {
    /// Days of play or practice in a row.
    pub streak: Streak,
    /// The lesson that would help most, the puzzles and the finesse trainer.
    pub today: Vec<PracticeRow>,
    /// The course, in order.
    pub lessons: Vec<PracticeRow>,
    /// The standard drills, and then the latest of the player's own.
    pub drills: Vec<PracticeRow>,
    /// The easier ones first.
    pub openers: Vec<PracticeRow>,
}

impl<S: Storage> Profile<S> {
    /// As the stored progress has it.
    pub fn blocks_syllabus(&self, words: &Words) -> BlocksSyllabus {
        let (progress, system) = (self.progress(), self.games.system);
        let next = progress.next_blocks_lesson(words).filter(|row| row.name != finesse::NAME);
        let today =
            next.into_iter().chain(progress.puzzle_rows(system, words)).chain([progress.finesse_row(words)]);
        BlocksSyllabus {
            streak: progress.streak(system.today()),
            today: today.collect(),
            lessons: BLOCKS_COURSE.iter().map(|lesson| progress.blocks_lesson_row(lesson, words)).collect(),
            drills: progress.blocks_drill_rows(words),
            openers: progress.opener_rows(words),
        }
    }
}

impl Progress {
    /// Whatever has a success rate.
    pub(crate) fn practised(&self, words: &Words) -> Vec<PracticeRow> {
        let rows = [vec![self.finesse_row(words)], self.blocks_drill_rows(words), self.opener_rows(words)];
        rows.into_iter().flatten().filter(|row| !row.tally.is_empty()).collect()
    }
}
