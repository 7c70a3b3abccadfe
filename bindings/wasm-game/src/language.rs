//! Which language to speak.

use serde::Serialize;
use tilefall_play::words;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::to_js;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Language {
    code: &'static str,
    name: &'static str,
    is_right_to_left: bool,
}

fn described(language: words::Language) -> Ts<Language> {
    to_js(&Language {
        code: language.code,
        name: language.name,
        is_right_to_left: language.is_right_to_left(),
    })
}

/// The first of these tags that there is a language for, or else English.
#[wasm_bindgen(js_name = chooseLanguage)]
pub fn choose_language(wanted: Vec<String>) -> Ts<Language> {
    described(words::Language::choose(wanted))
}

#[cfg(feature = "page")]
#[wasm_bindgen]
pub fn languages() -> Vec<Ts<Language>> {
    words::LANGUAGES.iter().copied().map(described).collect()
}
