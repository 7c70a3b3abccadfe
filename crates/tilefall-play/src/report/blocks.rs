//! A review of Blocks.

use serde::Serialize;
use tilefall_ai::{Grade, blocks};

use super::{Grades, HabitCount, LessonReport, numbers, rounded};
use crate::{
    AnyHabit,
    blocks::{PlacedPiece, coaching as blocks_words},
    words::Words,
};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BlocksReview {
    pub accuracy: f64,
    pub player: &'static str,
    pub style: Option<blocks::Style>,
    pub lessons: Vec<LessonReport>,
    pub habits: Vec<HabitCount>,
    pub puzzles: Vec<usize>,
    pub pace: Option<PaceReport>,
    pub story: String,
    pub grades: Grades,
    pub fall: Option<BlocksFall>,
    pub moments: Vec<usize>,
    pub moves: Vec<ReviewedPiece>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PaceReport {
    pub usual: u32,
    pub hesitations: Vec<usize>,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BlocksFall {
    #[serde(rename = "move")]
    pub number: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ReviewedPiece {
    #[serde(rename = "move")]
    pub number: usize,
    pub played: PlacedPiece,
    pub best: PlacedPiece,
    pub grade: Grade,
    pub outlook: f64,
    pub loss: f64,
    pub wasted: u32,
    pub milliseconds: u32,
    pub better: String,
    pub reason: String,
    pub text: String,
}

impl BlocksReview {
    pub fn new(review: &blocks::Review, words: &Words) -> Self {
        let hesitations = numbers(review.hesitations());
        let reviewed = |(number, one): (usize, &blocks::Judged)| ReviewedPiece {
            number,
            played: one.lock.placement().into(),
            best: one.best.into(),
            grade: one.grade,
            outlook: rounded(one.outlook),
            loss: rounded(one.loss),
            wasted: one.lock.wasted,
            milliseconds: one.milliseconds,
            better: blocks_words::contrast(one, words),
            reason: blocks_words::tell_better(one, words),
            text: blocks_words::tell_move(one, review.rules, hesitations.contains(&number), words),
        };
        let lessons = review.lessons();
        let told = |lesson: &blocks::Lesson| LessonReport {
            habit: AnyHabit::Blocks(lesson.habit),
            moves: numbers(lesson.moves.clone()),
            example: lesson.example + 1,
            text: blocks_words::tell_lesson(lesson, words),
        };
        let counted = |lesson: &blocks::Lesson| HabitCount {
            habit: AnyHabit::Blocks(lesson.habit),
            count: lesson.moves.len(),
            cost: rounded(lesson.cost),
        };
        let pace = |usual| PaceReport {
            usual,
            hesitations: hesitations.clone(),
            text: blocks_words::tell_pace(review, words),
        };
        Self {
            accuracy: rounded(review.accuracy()),
            player: if review.style.is_some() { "bot" } else { "quick" },
            style: review.style,
            lessons: lessons.iter().take(AnyHabit::MOST_TOLD).map(told).collect(),
            habits: lessons.iter().map(counted).collect(),
            puzzles: numbers(review.puzzles()),
            pace: review.usual_time().map(pace),
            story: blocks_words::story(review, words),
            grades: Grade::ALL.map(|grade| review.count(grade)).into(),
            fall: review.fall().map(|index| BlocksFall { number: index + 1 }),
            moments: numbers(review.moments()),
            moves: (1..).zip(&review.moves).map(reviewed).collect(),
        }
    }
}
