//! A review of 2048 as lines of text.

use tilefall_ai::{
    Grade,
    merge::{Coach, Lesson, Review, Reviewer},
};
use tilefall_core::merge::Game;
use tilefall_play::merge::coaching::{story, tell_lesson, tell_move};

use super::{Graph, Landmarks, many};
use crate::io::system::words;

/// Reviews a whole game, with a progress bar.
pub fn review(game: &Game, coach: &mut Coach) -> Review {
    let mut reviewer = Reviewer::new(game.clone());
    super::work(game.moves(), "move", || reviewer.step(coach));
    reviewer.review()
}

pub fn landmarks(review: &Review) -> Landmarks {
    Landmarks { moments: review.moments(), fall: review.fall().map(|fall| fall.index) }
}

/// `how_to_play` says how to play on from the move of a number.
pub fn text(review: &Review, game: &Game, how_to_play: &dyn Fn(usize) -> String) -> String {
    if review.moves.is_empty() {
        return story(review, &words());
    }
    let (moves, score) = (many(game.moves() as u64, "move"), many(game.score(), "point"));
    let lessons = review.lessons();
    let told = (1..).zip(lessons.iter().take(tilefall_play::AnyHabit::MOST_TOLD));
    let mut text: String = told.map(|(rank, lesson)| lesson_text(rank, lesson, review)).collect();
    text += &format!(
        "Accuracy {:.1}% over {moves}, for {score}.\n{}\n",
        review.accuracy(),
        story(review, &words())
    );
    let landmarks = landmarks(review);
    text += &Graph::to_text(&review.outlooks(), &landmarks, "move");
    text += &format!("\nMoves by grade: {}.", super::counts(|grade| review.count(grade), &Grade::ALL));
    let mut game = game.clone();
    for (mark, index) in landmarks.marked() {
        game.seek(index);
        let (heading, told) =
            (Landmarks::heading(mark, index, "Move"), tell_move(&review.moves[index], &words()));
        text += &format!("\n\n{heading}\n{}\n{told}\n{}", game.board().to_grid(), how_to_play(index + 1));
    }
    // By now the top has scrolled away.
    if let Some(lesson) = lessons.first() {
        text += &format!("\n\nAbove all: {}", tell_lesson(lesson, review, &words()));
    }
    text
}

fn lesson_text(rank: usize, lesson: &Lesson, review: &Review) -> String {
    let told =
        super::lesson(rank, &tell_lesson(lesson, review, &words()), "Moves", &lesson.moves, lesson.example);
    format!("{told}\n  Practise: tilefall 2048 puzzle --lesson {}\n\n", lesson.habit.name())
}
