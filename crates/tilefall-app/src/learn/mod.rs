//! Practice for 2048: the course, puzzles and drills. The coach judges the moves, and this keeps the score.
//! That for Blocks is in [`blocks`].

pub mod blocks;
mod drills;
mod lessons;
mod puzzles;
mod repetition;

use serde::Serialize;
use tilefall_core::merge::Board;
use tilefall_play::{say, words::Words};

pub use self::{
    drills::{Drill, DrillRow},
    lessons::{COURSE, CourseLesson, LessonRow},
    puzzles::{PuzzleKind, PuzzleScore},
};
use crate::{
    Profile, Storage, System,
    progress::{Progress, Streak, Topic},
};

/// All that there is to practise, and how far the player has come.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Syllabus {
    /// Days of play or practice in a row.
    pub streak: Streak,
    /// The course, in order.
    pub lessons: Vec<LessonRow>,
    /// The lesson that would help most.
    pub next: Option<LessonRow>,
    /// How the puzzles stand.
    pub puzzles: PuzzleScore,
    /// The standard drills, and then the latest of the player's own.
    pub drills: Vec<DrillRow>,
}

impl<S: Storage> Profile<S> {
    /// As the stored progress has it.
    pub fn syllabus(&self, words: &Words) -> Syllabus {
        let (progress, today) = (self.progress(), self.games.system.today());
        Syllabus {
            streak: progress.streak(today),
            lessons: COURSE.iter().map(|lesson| progress.lesson_row(lesson, words)).collect(),
            next: progress.next_lesson(words),
            puzzles: progress.puzzle_score(today),
            drills: progress.drill_rows(words),
        }
    }

    /// Practice counts for the streak, and may reach a milestone.
    fn note_practice<T>(&self, change: impl FnOnce(&mut Progress) -> T) -> T {
        let system = self.games.system;
        self.change_progress(|progress| {
            let result = change(progress);
            progress.note_day(system.today(), 0);
            progress.note_own_feats(system);
            result
        })
    }
}

impl Progress {
    /// The names of the drills that the player has made, which all have `mark` in them. The last tried comes first.
    fn own_drills(&self, topic: Topic, mark: char) -> impl Iterator<Item = &str> {
        let mut own: Vec<_> = self.all::<1>(topic).filter(|(name, _)| name.contains(mark)).collect();
        own.sort_by_key(|&(_, tried_at)| std::cmp::Reverse(tried_at));
        own.into_iter().map(|(name, _)| name)
    }

    /// Of an entry that starts with its time, its tries and its successes. Empty before the first try.
    fn tell_tally(&self, topic: Topic, name: &str, words: &Words) -> String {
        let [_, tried, won] = self.get(topic, name).unwrap_or_default();
        let rate = (100 * won).checked_div(tried);
        rate.map(|rate| say!(words, "drillTally", won = won, tried = tried, rate = rate)).unwrap_or_default()
    }

    /// Adds to such an entry, and replaces the numbers after those three with `rest`.
    fn add_tries(&mut self, topic: Topic, name: &str, [tries, wins]: [u64; 2], rest: &[u64], system: System) {
        let [_, tried, won] = self.get(topic, name).unwrap_or_default();
        self.update(topic, name, (system.seconds)(), &[&[tried + tries, won + wins], rest].concat());
    }
}

/// A board as one word, for an address or a stored name: `2,0/0,4`.
fn name_of(board: &Board) -> String {
    board.to_string().replace(" / ", "/").replace(' ', ",")
}

/// Of a board that is written in this crate.
fn known_board(rows: &str) -> Board {
    rows.parse().expect("a test reads every board of the course and the drills")
}
