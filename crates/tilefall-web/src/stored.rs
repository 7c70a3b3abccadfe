//! Settings and records.

use tilefall_core::ReadError;
use tilefall_play::{
    Options, records,
    settings::{self, Effects, System},
    swipe::Verdict,
    words::Words,
};
use wasm_bindgen::prelude::*;

use crate::thrown;

#[wasm_bindgen(typescript_custom_section)]
const PROBLEM: &str = "export interface Problem { readonly message: string; readonly newer: boolean }";

#[wasm_bindgen(inline_js = "export function problem(message, newer) { return { message, newer } }")]
extern "C" {
    #[wasm_bindgen(typescript_type = "Problem")]
    pub type Problem;
    fn problem(message: &str, newer: bool) -> Problem;
}

fn reported(error: Option<ReadError>) -> Option<Problem> {
    error.map(|error| problem(&error.to_string(), matches!(error, ReadError::Newer { .. })))
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Records(pub(crate) records::Records);

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the contents with what is sound in `text`.
    pub fn read(&mut self, text: &str) -> Option<Problem> {
        let read = records::Records::read(text);
        self.0 = read.value;
        reported(read.problem)
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Settings(pub(crate) Options);

#[wasm_bindgen]
impl Settings {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the contents with what is sound in `text`.
    pub fn read(&mut self, text: &str) -> Option<Problem> {
        let read = settings::Settings::read(text);
        self.0.settings = read.value;
        reported(read.problem)
    }

    pub fn text(&self) -> String {
        self.0.settings.to_string()
    }

    pub fn get(&self, name: &str) -> String {
        self.0.settings.get(name).into()
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), JsError> {
        self.0.settings.set(name, value).map_err(thrown)
    }

    /// The least and the most of a number.
    pub fn range(name: &str) -> Vec<f32> {
        settings::Settings::range(name).map(Vec::from).unwrap_or_default()
    }

    pub fn reset(&mut self, name: &str) {
        self.0.settings.reset(name);
    }

    #[wasm_bindgen(js_name = setSystem)]
    pub fn set_system(&mut self, dark: bool, contrast: bool, reduced_motion: bool) {
        self.0.system = System { dark, contrast, reduced_motion };
    }

    /// The theme in force, with `auto` resolved.
    #[wasm_bindgen(getter)]
    pub fn theme(&self) -> String {
        self.0.look().theme.name().into()
    }

    /// Whether nothing may move.
    #[wasm_bindgen(getter)]
    pub fn still(&self) -> bool {
        self.0.look().effects == Effects::Off
    }

    /// Whether nothing may play by itself.
    #[wasm_bindgen(getter, js_name = reducedMotion)]
    pub fn reduced_motion(&self) -> bool {
        self.0.system.reduced_motion
    }

    /// `swipe` or `flick` and then a direction; or `short`, or `diagonal`.
    #[wasm_bindgen(js_name = judgeSwipe)]
    pub fn judge_swipe(&self, dx: f32, dy: f32, milliseconds: f32) -> String {
        match self.0.settings.judge().judge(dx, dy, milliseconds) {
            Verdict::Swipe(direction) => format!("swipe {direction}"),
            Verdict::Flick(direction) => format!("flick {direction}"),
            Verdict::Short => "short".into(),
            Verdict::Diagonal => "diagonal".into(),
        }
    }

    #[wasm_bindgen(js_name = resetWords)]
    pub fn reset_words(&mut self) {
        self.0.words = Words::default();
    }

    #[wasm_bindgen(js_name = replaceWords)]
    pub fn replace_words(&mut self, key: &str, text: &str) {
        self.0.words.replace(key, text);
    }
}

/// The key and the English of every phrase that the engine says, each on a line.
#[wasm_bindgen]
pub fn phrases() -> String {
    Words::phrases().fold(String::new(), |all, phrase| all + phrase.0 + "\n" + phrase.1 + "\n")
}
