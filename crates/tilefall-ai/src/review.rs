//! A grade for each move of a game, and the habits behind its errors.
//!
//! A long game takes seconds. So each function calls `goes_on` with the number of moves that it has judged, and gives
//! `None` if the answer is `false`.

use tilefall_core::{
    blocks::{self, Placement},
    merge::{self, Direction},
};

use crate::{
    Grade,
    blocks::{Bot, Reviewer as BlocksReviewer},
    merge::{Coach, Networks, Reviewer as MergeReviewer},
};

/// What the coach found in a game. A `Choice` is a direction or a placement.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review<Choice> {
    /// From 0 to 100.
    pub accuracy: f64,
    /// In the order of play.
    pub moves: Vec<ReviewedMove<Choice>>,
    /// The indices in `moves` of up to three errors that mattered most, the costliest first.
    pub moments: Vec<usize>,
    /// The habits that the game shows, the costliest first.
    pub lessons: Vec<Lesson>,
}

/// One move of a review.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove<Choice> {
    /// What the player did.
    pub played: Choice,
    /// The same, unless another choice was better.
    pub best: Choice,
    /// How good it was.
    pub grade: Grade,
    /// With the best choice, from 0 (lost) to 1 (safe).
    pub outlook: f64,
    /// What the choice took from the outlook.
    pub loss: f64,
}

/// A kind of error that the player made more than once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// A stable word, such as `corner` or `holes`.
    pub habit: &'static str,
    /// The indices in [`Review::moves`] of the moves that show it.
    pub moves: Vec<usize>,
}

/// Reviews a game of 2048 up to its present board.
///
/// ```
/// use tilefall_ai::{player::Random, review, simulate};
/// use tilefall_core::merge::{Game, Setup};
///
/// let mut game = Game::new(Setup::new(3));
/// simulate::merge(&mut game, &mut Random::new(3), Default::default())?;
/// let review = review::merge(&game, |_| true).expect("it was not stopped");
/// let worst = review.moves[review.moments[0]];
/// assert_ne!(worst.played, worst.best);
/// # Ok::<(), tilefall_ai::Error>(())
/// ```
pub fn merge(game: &merge::Game, mut goes_on: impl FnMut(usize) -> bool) -> Option<Review<Direction>> {
    let (mut reviewer, mut coach) = (MergeReviewer::new(game.clone()), Coach::new(Networks::built_in()));
    while reviewer.step(&mut coach) {
        goes_on(reviewer.progress().0).then_some(())?;
    }
    let review = reviewer.review();
    let moves = review.moves.iter().map(|one| {
        let &crate::merge::Move { played, best, grade, outlook, loss, .. } = one;
        ReviewedMove { played, best, grade, outlook, loss }
    });
    let lessons =
        review.lessons().into_iter().map(|one| Lesson { habit: one.habit.name(), moves: one.moves });
    let (accuracy, moments) = (review.accuracy(), review.moments());
    Some(Review { accuracy, moves: moves.collect(), moments, lessons: lessons.collect() })
}

/// Reviews a game of Blocks by the aim of its mode.
///
/// ```
/// use tilefall_core::blocks::{Game, Input, Mode, Rules, Setup};
///
/// let mut game = Game::new(Setup::new(3, Rules::Modern, Mode::Sprint)?);
/// for _ in 0..8 {
///     game.play(0, Input::HardDrop);
/// }
/// let review = tilefall_ai::review::blocks(&game, |_| true).expect("it was not stopped");
/// assert_eq!(review.lessons[0].habit, "holes");
/// # Ok::<(), tilefall_core::ValueError>(())
/// ```
pub fn blocks(game: &blocks::Game, mut goes_on: impl FnMut(usize) -> bool) -> Option<Review<Placement>> {
    let (mut reviewer, mut bot) = (BlocksReviewer::new(game.clone()), Bot::built_in());
    while reviewer.step(&mut bot) {
        goes_on(reviewer.progress().0).then_some(())?;
    }
    let review = reviewer.review();
    let moves = review.moves.iter().map(|one| {
        let &crate::blocks::Judged { lock, best, grade, outlook, loss, .. } = one;
        ReviewedMove { played: lock.placement(), best, grade, outlook, loss }
    });
    let lessons =
        review.lessons().into_iter().map(|one| Lesson { habit: one.habit.name(), moves: one.moves });
    let (accuracy, moments) = (review.accuracy(), review.moments());
    Some(Review { accuracy, moves: moves.collect(), moments, lessons: lessons.collect() })
}
