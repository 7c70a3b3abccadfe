//! Conversions only: the coach's answers. It is a wasm of its own, so that a game starts without it.
#![allow(missing_docs, reason = "the items that these wrap are documented")]

mod formats;
mod solving;

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tilefall_ai::{
    blocks::{self, Answer, Bot, Query, WeightSet},
    merge::{self, Networks},
};
use tilefall_core::{
    AnySave,
    merge::{Board, FourChance},
};
use tilefall_play::{
    blocks::{PracticeAnswer, PracticeQuestion},
    merge::coaching::{Comparison, Explained, PuzzleRequest, Rating},
    report::{BlocksReview, ByDirection, HintReport, MergeReview},
    words::{Phrases, Words},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    board: Vec<Vec<u64>>,
    four_chance: String,
}

impl Position {
    fn read(&self) -> Result<(Board, FourChance), JsError> {
        Ok((Board::from_rows(&self.board)?, self.four_chance.parse()?))
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Hint {
    advice: HintReport,
    /// For the bars.
    marks: ByDirection,
    speech: String,
    ratings: [Rating; 4],
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
#[tsify(missing_as_null)]
pub enum Review {
    Merge(MergeReview),
    Blocks(BlocksReview),
}

#[wasm_bindgen]
pub struct Coach {
    merge: merge::Coach<'static>,
    bot: Bot,
}

#[wasm_bindgen]
impl Coach {
    /// Takes the files of weights, in the order of `weights::FILES`. There is one coach for as long as the page lives.
    #[wasm_bindgen(constructor)]
    pub fn new(files: Vec<Uint8Array>) -> Result<Self, JsError> {
        console_error_panic_hook::set_once();
        let files: [Uint8Array; 8] =
            files.try_into().map_err(|_| JsError::new("it lacks some of its weights"))?;
        let [strong, steady, book, styles @ ..] = files.map(|file| file.to_vec());
        let networks = Box::leak(Box::new(Networks::new(strong, steady, book)));
        let weights = Box::leak(Box::new(WeightSet::new(styles.map(Into::into))));
        Ok(Self { merge: merge::Coach::new(networks), bot: Bot::new(weights) })
    }

    pub fn place(&mut self, query: Ts<Query>) -> Result<Option<Ts<Answer>>, JsError> {
        Ok(self.bot.answer(&query.to_rust()?).map(|answer| answer.into_ts()).transpose()?)
    }

    pub fn practice(
        &mut self,
        question: Ts<PracticeQuestion>,
        phrases: Phrases,
    ) -> Result<Ts<PracticeAnswer>, JsError> {
        let answer = question.to_rust()?.answer(&mut self.bot, &Words::new(phrases));
        Ok(answer.map_err(|cause| JsError::new(&cause))?.into_ts()?)
    }

    pub fn compare(&mut self, position: Ts<Position>, phrases: Phrases) -> Result<Ts<Comparison>, JsError> {
        let (board, four_chance) = position.to_rust()?.read()?;
        Ok(Comparison::new(&mut self.merge, &board, four_chance, &Words::new(phrases)).into_ts()?)
    }

    pub fn puzzle(
        &mut self,
        request: Ts<PuzzleRequest>,
        phrases: Phrases,
    ) -> Result<Ts<Comparison>, JsError> {
        let puzzle = Comparison::of_puzzle(&mut self.merge, &request.to_rust()?, &Words::new(phrases));
        Ok(puzzle.map_err(|cause| JsError::new(&cause))?.into_ts()?)
    }

    pub fn hint(
        &mut self,
        position: Ts<Position>,
        calibrated: bool,
        phrases: Phrases,
    ) -> Result<Ts<Hint>, JsError> {
        let (board, four_chance) = position.to_rust()?.read()?;
        let find = if calibrated { merge::Coach::calibrated_hint } else { merge::Coach::hint };
        let hint = find(&mut self.merge, &board, four_chance);
        let explained = Explained::new(&hint, &Words::new(phrases));
        let (advice, marks) = (HintReport::new(&hint, &explained), explained.marks().into());
        Ok(Hint { advice, marks, speech: explained.speech, ratings: explained.ratings }.into_ts()?)
    }
}

enum Reviewer {
    Merge(Box<merge::Reviewer>),
    Blocks(Box<blocks::Reviewer>),
}

#[wasm_bindgen]
pub struct Reviewing(Reviewer);

#[wasm_bindgen]
impl Reviewing {
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str) -> Result<Self, JsError> {
        Ok(Self(match replay.parse()? {
            AnySave::Merge(save) => Reviewer::Merge(Box::new(merge::Reviewer::new(save.game))),
            AnySave::Blocks(save) => Reviewer::Blocks(Box::new(blocks::Reviewer::new(save.game))),
            _ => return Err(JsError::new("it is of an unknown game")),
        }))
    }

    pub fn step(&mut self, coach: &mut Coach) -> bool {
        match &mut self.0 {
            Reviewer::Merge(reviewer) => reviewer.step(&mut coach.merge),
            Reviewer::Blocks(reviewer) => reviewer.step(&mut coach.bot),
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

    pub fn review(&self, phrases: Phrases) -> Result<Ts<Review>, JsError> {
        let words = Words::new(phrases);
        let review = match &self.0 {
            Reviewer::Merge(reviewer) => Review::Merge(MergeReview::new(&reviewer.review(), &words)),
            Reviewer::Blocks(reviewer) => Review::Blocks(BlocksReview::new(reviewer.review(), &words)),
        };
        Ok(review.into_ts()?)
    }
}
