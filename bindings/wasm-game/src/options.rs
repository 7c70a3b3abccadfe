//! Settings, the system's wishes and the words, as a game takes them.

use tilefall_play::{
    colour::Theme,
    settings::{Effects, Setting, Settings, System},
    words::{Phrases, Words},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, thrown, to_js};

#[wasm_bindgen]
pub struct Options(pub(crate) tilefall_play::Options);

#[wasm_bindgen]
impl Options {
    #[wasm_bindgen(constructor)]
    pub fn new(phrases: Phrases) -> Self {
        Self(tilefall_play::Options {
            settings: Settings::default(),
            system: System::default(),
            words: Words::new(phrases),
        })
    }

    pub fn get(&self, setting: Ts<Setting>) -> String {
        self.0.settings.get(from_js(setting)).into()
    }

    pub fn set(&mut self, setting: Ts<Setting>, value: &str) -> Result<(), JsError> {
        self.0.settings.set(from_js(setting), value).map_err(thrown)
    }

    pub fn reset(&mut self, setting: Ts<Setting>) {
        self.0.settings.reset_named(from_js(setting).name());
    }

    #[wasm_bindgen(js_name = setSystem)]
    pub fn set_system(&mut self, system: Ts<System>) {
        self.0.system = from_js(system);
    }

    /// The theme in force, with `auto` resolved.
    #[wasm_bindgen(getter)]
    pub fn theme(&self) -> Ts<Theme> {
        to_js(&self.0.look().theme)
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
}
