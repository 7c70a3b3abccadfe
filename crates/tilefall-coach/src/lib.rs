//! Bindings only: the coach's answers, as JSON. It is a wasm of its own, so that a game starts without it.
#![allow(missing_docs, reason = "the items that these wrap are documented")]

use serde_json::{Value, json};
use tilefall_ai::{
    blocks::{self, Query, Search},
    merge::{self as ai, Brains},
};
use tilefall_core::{
    AnySave,
    merge::{Numbers, Reader},
};
use tilefall_play::{
    json::{blocks_review, merge_review},
    merge::coaching::{Explained, hint_json},
    words::Words,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Coach(ai::Coach<'static>, Search);

#[wasm_bindgen]
impl Coach {
    /// There is one for as long as the page lives.
    #[wasm_bindgen(constructor)]
    pub fn new(strong: Vec<u8>, steady: Vec<u8>) -> Self {
        Self(ai::Coach::new(Box::leak(Box::new(Brains::new(strong, steady)))), Search::default())
    }

    /// For Blocks: the bytes of a placement, or none.
    pub fn place(&mut self, query: &[u8]) -> String {
        let spot = Query::from_bytes(query).and_then(|query| query.answer(&mut self.1));
        json!(spot.map_or(Vec::new(), |spot| spot.to_bytes().into())).to_string()
    }

    /// `replaced` holds a key and its text in turn.
    pub fn hint(&mut self, board: &str, four_chance: &str, replaced: Vec<String>) -> Result<String, JsError> {
        let (mut reader, mut words) = (Reader::default(), Words::default());
        reader.numbers = Some(Numbers::Values);
        replaced.chunks_exact(2).for_each(|pair| words.replace(&pair[0], &pair[1]));
        let hint = self.0.hint(&reader.read(board)?.board, four_chance.parse()?);
        let explained = Explained::new(&hint, &words);
        let ratings = explained.ratings.iter().map(|rating| {
            json!({ "value": rating.value, "risk": rating.risk, "risky": rating.risky, "speech": rating.speech })
        });
        let advice = hint_json(&hint, &explained);
        Ok(json!({ "advice": advice, "marks": explained.marks(), "speech": explained.speech, "ratings": ratings.collect::<Value>() }).to_string())
    }
}

enum Reviewer {
    Merge(Box<ai::Reviewer>),
    Blocks(Box<blocks::Reviewer>),
}

#[wasm_bindgen]
pub struct Reviewing(Reviewer);

#[wasm_bindgen]
impl Reviewing {
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str) -> Result<Self, JsError> {
        Ok(Self(match replay.parse()? {
            AnySave::Merge(save) => Reviewer::Merge(Box::new(ai::Reviewer::new(save.game))),
            AnySave::Blocks(save) => Reviewer::Blocks(Box::new(blocks::Reviewer::new(save.game))),
            _ => return Err(JsError::new("it is of an unknown game")),
        }))
    }

    pub fn step(&mut self, coach: &mut Coach) -> bool {
        match &mut self.0 {
            Reviewer::Merge(reviewer) => reviewer.step(&mut coach.0),
            Reviewer::Blocks(reviewer) => reviewer.step(),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let (done, all) = match &self.0 {
            Reviewer::Merge(reviewer) => reviewer.progress(),
            Reviewer::Blocks(reviewer) => reviewer.progress(),
        };
        done as f64 / all.max(1) as f64
    }

    pub fn review(&self) -> String {
        match &self.0 {
            Reviewer::Merge(reviewer) => merge_review(&reviewer.review()),
            Reviewer::Blocks(reviewer) => blocks_review(reviewer.review()),
        }
        .to_string()
    }
}
