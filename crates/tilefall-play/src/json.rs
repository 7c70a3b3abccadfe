//! Reviews and placements as scripts and the page get them.

use serde_json::{Value, json};
use tilefall_ai::{Grade, blocks, merge};
use tilefall_core::blocks::{Placement, Spin};

use crate::{blocks::coaching as blocks_words, merge::coaching as merge_words};

/// Moves are numbered from 1.
pub fn merge_review(review: &merge::Review) -> Value {
    let one_json = |(number, one): (u64, &merge::Move)| {
        json!({
            "move": number,
            "played": one.played.name(),
            "best": one.best.name(),
            "grade": one.grade.name(),
            "outlook": rounded(one.outlook),
            "loss": rounded(one.loss),
            "stake": rounded(one.stake),
            "luck": rounded(one.luck),
            "text": merge_words::tell_move(one),
        })
    };
    json!({
        "accuracy": rounded(review.accuracy()),
        "player": review.measure.player(),
        "story": merge_words::story(review),
        "grades": grades(|grade| review.count(grade)),
        "luck": rounded(review.luck()),
        "fall": review.fall().map(|fall| json!({
            "move": fall.index + 1,
            "by_choice": rounded(fall.by_choice),
            "by_luck": rounded(fall.by_luck),
        })),
        "moments": numbers(review.moments()),
        "moves": (1..).zip(&review.moves).map(one_json).collect::<Value>(),
    })
}

/// A placement, as every command and the page give it.
pub fn placement(Placement { piece, spin }: Placement) -> Value {
    let cells: Vec<_> = piece.cells().map(|(x, y)| [x, y]).collect();
    json!({ "kind": piece.kind().name(), "cells": cells, "spin": spin_name(spin) })
}

/// As the bot protocol spells it.
pub fn spin_name(spin: Spin) -> &'static str {
    ["none", "mini", "full"][spin as usize]
}

/// Pieces are numbered from 1.
pub fn blocks_review(review: &blocks::Review) -> Value {
    let one_json = |(number, one): (u64, &blocks::Judged)| {
        json!({
            "move": number,
            "played": placement(Placement { piece: one.lock.piece, spin: one.lock.spin }),
            "best": placement(one.best),
            "grade": one.grade.name(),
            "outlook": rounded(one.outlook),
            "loss": rounded(one.loss),
            "wasted": one.lock.wasted,
            "better": blocks_words::contrast(one),
            "text": blocks_words::tell_move(one),
        })
    };
    json!({
        "accuracy": rounded(review.accuracy()),
        "player": if review.style.is_some() { "bot" } else { "quick" },
        "style": review.style.map(blocks::Style::name),
        "story": blocks_words::story(review),
        "grades": grades(|grade| review.count(grade)),
        "fall": review.fall().map(|index| json!({ "move": index + 1 })),
        "moments": numbers(review.moments()),
        "moves": (1..).zip(&review.moves).map(one_json).collect::<Value>(),
    })
}

/// Adding zero turns −0 into 0.
fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

fn grades(count: impl Fn(Grade) -> usize) -> Value {
    Grade::ALL.into_iter().map(|grade| (grade.name(), count(grade))).collect()
}

fn numbers(indices: Vec<usize>) -> Value {
    indices.into_iter().map(|index| index + 1).collect()
}
