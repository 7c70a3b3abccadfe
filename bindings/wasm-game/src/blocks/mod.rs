//! Blocks.

pub mod facts;
pub mod scene;

use serde::Serialize;
use tilefall_ai::blocks::{Answer, Query};
use tilefall_app::modes;
use tilefall_core::blocks::Kind;
use tilefall_play::blocks::{Action, Fills, Outcome, Touch};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::facts::{BlocksAdvice, BlocksFacts};
use crate::{
    autosave::autosave,
    convert::{Key, from_js, outcome_to_js, to_js},
    options::Options,
};

autosave!(BlocksGame, blocks);

#[derive(Serialize, Tsify)]
pub struct ModeWords {
    name: String,
    aim: String,
}

#[wasm_bindgen]
impl BlocksGame {
    pub fn action(&self, key: Ts<Key>) -> Option<Ts<Action>> {
        self.0.session().action(from_js(key).press()).as_ref().map(to_js)
    }

    pub fn press(&mut self, action: Ts<Action>, source: &str, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().press(from_js(action), source, now))
    }

    pub fn release(&mut self, source: &str, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().release(source, now))
    }

    pub fn tap(&mut self, action: Ts<Action>, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().tap(from_js(action), now))
    }

    pub fn start(&mut self, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().start(now))
    }

    pub fn pause(&mut self, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().pause(now))
    }

    pub fn confirm(&mut self, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().confirm(now))
    }

    pub fn tick(&mut self, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().tick(now))
    }

    #[wasm_bindgen(js_name = touchStart)]
    pub fn touch_start(&mut self, finger: i32, touch: Ts<Touch>, cell_pixels: f32) {
        self.0.session_mut().touch_start(finger, from_js(touch), cell_pixels);
    }

    #[wasm_bindgen(js_name = touchMove)]
    pub fn touch_move(&mut self, finger: i32, touch: Ts<Touch>, lifts: bool) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().touch_move(finger, from_js(touch), lifts))
    }

    #[wasm_bindgen(js_name = touchCancel)]
    pub fn touch_cancel(&mut self, finger: i32) {
        self.0.session_mut().touch_cancel(finger);
    }

    #[wasm_bindgen(js_name = setAutoplay)]
    pub fn set_autoplay(&mut self, on: bool, hero: bool) {
        self.0.session_mut().set_autoplay(on, hero);
    }

    pub fn query(&mut self) -> Option<Ts<Query>> {
        self.0.session_mut().query().as_ref().map(to_js)
    }

    pub fn offer(&mut self, answer: Option<Ts<Answer>>) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().offer(answer.map(from_js)))
    }

    #[wasm_bindgen(js_name = askHint)]
    pub fn ask_hint(&mut self) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().ask_hint())
    }

    pub fn advice(&self) -> Option<Ts<BlocksAdvice>> {
        Some(to_js(&self.0.session().advice()?.into()))
    }

    #[wasm_bindgen(getter, js_name = hintTakesHold)]
    pub fn hint_takes_hold(&self) -> bool {
        self.0.session().hint_takes_hold()
    }

    pub fn scene(&self, now: f64) -> Vec<f32> {
        scene::flat(self.0.session().scene(now))
    }

    #[wasm_bindgen(js_name = rivalScene)]
    pub fn rival_scene(&self) -> Vec<f32> {
        scene::flat(self.0.session().moment().rival_scene().unwrap_or_default())
    }

    #[wasm_bindgen(js_name = shapeOf)]
    pub fn shape_of(&self, kind: Ts<Kind>) -> Vec<f32> {
        scene::shape(self.0.session().save().game.setup().rules(), from_js(kind))
    }

    pub fn facts(&self) -> Ts<BlocksFacts> {
        let session = self.0.session();
        to_js(&BlocksFacts::new(session.moment(), session.status()).with_split(session.split()))
    }

    #[wasm_bindgen(js_name = describeMode)]
    pub fn describe_mode(&self) -> Ts<ModeWords> {
        let [name, aim] = modes::describe(self.0.session().save().game.setup(), &self.0.options().words);
        to_js(&ModeWords { name, aim })
    }

    /// Milliseconds of play.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> u32 {
        self.0.session().state().time()
    }
}

/// The colour of each block, by its number.
#[wasm_bindgen(js_name = blockFills)]
pub fn block_fills(options: &Options) -> Vec<u32> {
    Fills::in_well(&options.0).0.into()
}
