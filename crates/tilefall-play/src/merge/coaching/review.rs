//! A review in words.

use tilefall_ai::{
    Grade,
    merge::{Fact, Fall, Measure, Move, Review},
};

use super::{
    hint::percent,
    reason::{direction_name, tell_reason},
};
use crate::{
    say,
    words::{Words, join},
};

/// A change in outlook that is worth a word.
const NOTABLE: f64 = 0.05;
/// An accuracy below this needs explaining if no move was an error.
const TIDY: f64 = 80.0;

/// Where and how the game was lost, and how the tiles fell.
pub fn story(review: &Review, words: &Words) -> String {
    if review.moves.is_empty() {
        return say!(words, "storyNoMove");
    }
    let ending = match review.fall() {
        Some(Fall { index, by_choice, by_luck }) => {
            let cause = match by_choice / (by_choice + by_luck) {
                _ if by_choice + by_luck < 0.5 => "causeBoard",
                0.95.. => "causeChoices",
                0.65.. => "causeMostlyChoices",
                0.35.. => "causeBoth",
                0.05.. => "causeMostlyLuck",
                _ => "causeLuck",
            };
            let when = if index + 1 == review.moves.len() { "storyLostAt" } else { "storyLostFrom" };
            say!(words, when, number = index + 1, cause = say!(words, cause))
        }
        None if review.moves.iter().all(|one| one.stake == 0.0) => return say!(words, "storyNoStake"),
        None => say!(words, "storyNotOver"),
    };
    let luck = match review.luck() {
        1.0.. => "storyGoodLuck",
        -1.0.. => "storyAverageLuck",
        _ => "storyPoorLuck",
    };
    let judge = match review.measure {
        Measure::Marks => Some("storyRough"),
        Measure::Solved => Some("storyExact"),
        _ => None,
    };
    let is_untidy = review.accuracy() < TIDY && review.moves.iter().all(|one| one.grade <= Grade::Good);
    let more = [is_untidy.then_some("storyUntidy"), Some(luck), judge].into_iter().flatten();
    join(&[ending].into_iter().chain(more.map(|key| say!(words, key))).collect::<Vec<_>>(), " ")
}

/// The better move against the one played, in a few words.
pub fn contrast(one: &Move, words: &Words) -> String {
    say!(
        words,
        "moveContrast",
        best = direction_name(one.best, words),
        played = direction_name(one.played, words)
    )
}

/// What came of one move, and what would have been better.
pub fn tell_move(one: &Move, words: &Words) -> String {
    let choice = say!(
        words,
        match one.grade {
            Grade::Forced => "moveForced",
            Grade::Best if one.stake == 0.0 => "moveNoStake",
            Grade::Best => "moveBest",
            Grade::Good => "moveGood",
            Grade::Inaccuracy => "moveInaccuracy",
            Grade::Mistake => "moveMistake",
            Grade::Blunder => "moveBlunder",
        },
        played = direction_name(one.played, words),
        best = direction_name(one.best, words),
        before = percent(one.outlook),
        after = percent(one.outlook - one.loss),
    );
    let cost = one.points_lost.filter(|&points| points >= 0.05);
    let cost = cost.map(|points| say!(words, "moveCost", points = words.decimal(&format!("{points:.1}"))));
    let luck = (one.luck.abs() >= NOTABLE).then(|| {
        let key = match (one.luck > 0.0, one.is_by_luck()) {
            (true, true) => "tileLucky",
            (true, false) => "tileGoodAndLikely",
            (false, true) => "tileUnlucky",
            (false, false) => "tileBadAndLikely",
        };
        say!(words, key, change = percent(one.luck.abs()), odds = percent(one.tile_odds))
    });
    let speaks_of_corner =
        one.reason.as_ref().is_some_and(|reason| matches!(reason.fact, Fact::ReachesCorner { .. }));
    let stray = (one.is_error_without_corner() && !speaks_of_corner)
        .then(|| say!(words, "moveWithoutCorner", tile = one.largest.to_string()));
    let parts = [Some(choice), stray, cost, Some(tell_better(one, words)), luck];
    join(&parts.map(Option::unwrap_or_default), " ")
}

/// Why another move would have been better. Empty if none would.
pub fn tell_better(one: &Move, words: &Words) -> String {
    one.reason.as_ref().map(|reason| tell_reason(reason, one.best, words)).unwrap_or_default()
}
