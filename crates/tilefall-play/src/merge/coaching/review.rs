//! A review in words.

use tilefall_ai::{
    Grade,
    merge::{Fall, Measure, Move, Review},
};

use super::hint::{percent, tell_reason};
use crate::words::{Words, grouped, join};

/// A change in outlook that is worth a word.
const NOTABLE: f64 = 0.03;
/// An accuracy below this needs explaining if no move was an error.
const TIDY: f64 = 80.0;

/// Where and how the game was lost, and how the tiles fell.
pub fn story(review: &Review) -> String {
    if review.moves.is_empty() {
        return "No move has been played yet.".into();
    }
    let ending = match review.fall() {
        Some(Fall { index, by_choice, by_luck }) => {
            let cause = match by_choice / (by_choice + by_luck) {
                _ if by_choice + by_luck < 0.5 => "on a board that was already likely to fill",
                0.95.. => "through choices, not luck",
                0.65.. => "more through choices than luck",
                0.35.. => "through choices and bad luck alike",
                0.05.. => "more through bad luck than choices",
                _ => "through bad luck, not choices",
            };
            let number = grouped(index as u64 + 1);
            let when = if index + 1 == review.moves.len() {
                format!("at move {number}")
            } else {
                format!("from move {number} on")
            };
            format!("The game was lost {when}, {cause}.")
        }
        None if review.moves.iter().all(|one| one.stake == 0.0) => {
            return "Nothing has been at stake yet.".into();
        }
        None => "The game is not over.".into(),
    };
    let tiles = match review.luck() {
        1.0.. => "good",
        -1.0.. => "about average",
        _ => "poor",
    };
    let judge = match review.measure {
        Measure::Marks => " The quick player's figures are rough.",
        Measure::Solved => " The figures are exact.",
        _ => "",
    };
    let is_untidy = review.accuracy() < TIDY && review.moves.iter().all(|one| one.grade <= Grade::Good);
    let habit = if is_untidy { " No move was an error, but many gave a little away." } else { "" };
    format!("{ending}{habit} Over all its moves, your luck was {tiles}.{judge}")
}

/// What came of one move, and what would have been better.
pub fn tell_move(one: &Move) -> String {
    let (played, words) = (one.played.name(), Words::default());
    let (best, chosen) = (percent(one.outlook), percent(one.outlook - one.loss));
    let costly = |grade| format!("You moved {played}, {grade}: the outlook fell from {best} to {chosen}.");
    let choice = match one.grade {
        Grade::Forced => format!("You moved {played}, the only move."),
        Grade::Best if one.stake == 0.0 => format!("You moved {played}, with nothing at stake."),
        Grade::Best => format!("You moved {played}, and no move was better."),
        Grade::Good => {
            format!("You moved {played}, a good move, though {} was a little better.", one.best.name())
        }
        Grade::Inaccuracy => costly("an inaccuracy"),
        Grade::Mistake => costly("a mistake"),
        Grade::Blunder => costly("a blunder"),
    };
    let cost = one
        .points_lost
        .filter(|&points| points >= 0.05)
        .map(|points| format!("On average that costs {points:.1} points."));
    let reason = one.reason.map(|reason| tell_reason(reason, one.best, &words));
    let luck = (one.luck.abs() >= NOTABLE).then(|| {
        let points = (100.0 * one.luck.abs()).round();
        match (one.luck > 0.0, one.is_by_luck()) {
            (true, true) => format!("A lucky tile then added {points}% to the outlook."),
            (true, false) => format!("The new tile then added {points}% to the outlook, as was likely."),
            (false, true) => format!("An unlucky tile then took {points}% off the outlook."),
            (false, false) => {
                let odds = percent(one.tile_odds);
                format!("The new tile then took {points}% off the outlook. One as bad was {odds} likely.")
            }
        }
    });
    join(&[choice, cost.unwrap_or_default(), luck.unwrap_or_default(), reason.unwrap_or_default()], " ")
}
