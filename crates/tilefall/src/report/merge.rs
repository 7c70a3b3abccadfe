//! A review of 2048 as lines of text.

use tilefall_ai::{
    Grade,
    merge::{Coach, Review, Reviewer},
};
use tilefall_core::merge::Game;
use tilefall_play::merge::coaching::{story, tell_move};

use super::{Graph, many};
use crate::plain::grid;

/// Reviews a whole game, with a progress bar.
pub fn review(game: &Game, coach: &mut Coach) -> Review {
    let mut reviewer = Reviewer::new(game.clone());
    super::work(game.moves(), "move", || reviewer.step(coach));
    reviewer.review()
}

/// `how_to_play` says how to play on from the move of a number. A screen reader has no use for the `graph`.
pub fn text(review: &Review, game: &Game, with_graph: bool, how_to_play: &dyn Fn(usize) -> String) -> String {
    if review.moves.is_empty() {
        return story(review);
    }
    let (moves, score) = (many(game.moves() as u64, "move"), many(game.score(), "point"));
    let mut text =
        format!("Accuracy {:.1}% over {moves}, for {score}.\n{}\n", review.accuracy(), story(review));
    if with_graph {
        text += &Graph::to_text(&review.outlooks(), &review.moments(), "move");
    }
    text += &format!("\nMoves by grade: {}.", super::counts(|grade| review.count(grade), &Grade::ALL));
    let mut game = game.clone();
    for (rank, index) in (1..).zip(review.moments()) {
        game.seek(index);
        let (number, told) = (index + 1, tell_move(&review.moves[index]));
        text +=
            &format!("\n\n{rank}. Move {number}\n{}\n{told}\n{}", grid(game.board()), how_to_play(number));
    }
    text
}
