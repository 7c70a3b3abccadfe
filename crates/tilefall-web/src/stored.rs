//! Settings and records.

use tilefall_core::ReadError;
use tilefall_play::{
    blocks, records,
    settings::{self, Effects, Look, System},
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
pub struct Settings {
    chosen: settings::Settings,
    system: System,
    words: Words,
}

impl Settings {
    pub(crate) fn look(&self) -> Look {
        self.chosen.look(self.system)
    }

    pub(crate) fn blocks(&self) -> blocks::Options {
        blocks::Options::new(&self.chosen, self.system, self.words.clone())
    }
}

#[wasm_bindgen]
impl Settings {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the contents with what is sound in `text`.
    pub fn read(&mut self, text: &str) -> Option<Problem> {
        let read = settings::Settings::read(text);
        self.chosen = read.value;
        reported(read.problem)
    }

    pub fn text(&self) -> String {
        self.chosen.to_string()
    }

    pub fn get(&self, name: &str) -> String {
        self.chosen.get(name).into()
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), JsError> {
        self.chosen.set(name, value).map_err(thrown)
    }

    pub fn reset(&mut self, name: &str) {
        self.chosen.reset(name);
    }

    #[wasm_bindgen(js_name = setSystem)]
    pub fn set_system(&mut self, dark: bool, contrast: bool, reduced_motion: bool) {
        self.system = System { dark, contrast, reduced_motion };
    }

    /// The theme in force, with `auto` resolved.
    #[wasm_bindgen(getter)]
    pub fn theme(&self) -> String {
        self.look().theme.name().into()
    }

    /// Whether nothing may move.
    #[wasm_bindgen(getter)]
    pub fn still(&self) -> bool {
        self.look().effects == Effects::Off
    }

    /// A direction, `short` or `diagonal`.
    #[wasm_bindgen(js_name = judgeSwipe)]
    pub fn judge_swipe(&self, dx: f32, dy: f32, milliseconds: f32) -> String {
        match self.chosen.judge().judge(dx, dy, milliseconds) {
            Verdict::Swipe(direction) | Verdict::Flick(direction) => direction.name(),
            Verdict::Short => "short",
            Verdict::Diagonal => "diagonal",
        }
        .into()
    }
}
