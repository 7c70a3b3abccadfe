//! 2048.

pub mod facts;
pub mod scene;

use serde::Serialize;
use tilefall_core::merge::Direction;
use tilefall_play::{
    merge::{self, Autoplay, Command, Label, Outcome},
    report::ByDirection,
    swipe::Verdict,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::facts::MergeFacts;
use crate::{
    autosave::autosave,
    convert::{Key, from_js, outcome_to_js, thrown, to_js},
    options::Options,
};

autosave!(MergeGame, merge);

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct QuickAdvice {
    best: Option<Direction>,
    values: ByDirection,
    leaves: u64,
}

#[wasm_bindgen]
impl MergeGame {
    pub fn apply(&mut self, command: Ts<Command>, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().apply(from_js(command), now))
    }

    pub fn tick(&mut self, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().tick(now))
    }

    #[wasm_bindgen(js_name = setAutoplay)]
    pub fn set_autoplay(&mut self, autoplay: Ts<Autoplay>) {
        self.0.session_mut().set_autoplay(from_js(autoplay));
    }

    pub fn offer(&mut self, marks: Ts<ByDirection>, speech: String, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.session_mut().offer(from_js(marks).into(), speech, now))
    }

    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&mut self) {
        self.0.session_mut().hand_over();
    }

    pub fn deal(&mut self, now: f64) {
        self.0.session_mut().deal(now);
    }

    pub fn advice(&self) -> Option<Ts<QuickAdvice>> {
        let advice = self.0.session().advice()?;
        Some(to_js(&QuickAdvice { best: advice.best(), values: advice.values.into(), leaves: advice.leaves }))
    }

    /// The tiles after the advised move.
    pub fn preview(&self) -> Vec<f64> {
        self.0.session().preview().iter().flat_map(scene::flat_sprite).collect()
    }

    pub fn scene(&self, now: f64) -> Vec<f64> {
        scene::flat(self.0.session().scene(now))
    }

    /// Milliseconds of play, as far as the timer was on.
    pub fn elapsed(&self, now: f64) -> f64 {
        self.0.session().elapsed(now)
    }

    /// Whether `elapsed` still grows.
    #[wasm_bindgen(js_name = isTiming)]
    pub fn is_timing(&self, now: f64) -> bool {
        self.0.session().is_timing(now)
    }

    pub fn facts(&self) -> Ts<MergeFacts> {
        let session = self.0.session();
        to_js(&MergeFacts::new(session.save(), session.reading(), self.0.standing().assisted))
    }
}

#[wasm_bindgen(js_name = mergeCommandForKey)]
pub fn command_for_key(key: Ts<Key>) -> Option<Ts<Command>> {
    let key = from_js(key);
    Command::for_button(key.press().code).or(Command::for_key(key.press())).as_ref().map(to_js)
}

/// However it is spelled.
#[wasm_bindgen(js_name = readDirection)]
pub fn read_direction(text: &str) -> Result<Ts<Direction>, JsError> {
    Ok(to_js(&text.parse().map_err(thrown)?))
}

#[wasm_bindgen(js_name = judgeSwipe)]
pub fn judge_swipe(options: &Options, dx: f32, dy: f32, milliseconds: f32) -> Ts<Verdict> {
    to_js(&options.0.settings.judge().judge(dx, dy, milliseconds))
}

#[wasm_bindgen(js_name = tileLabel)]
pub fn tile_label(exponent: u8, cell_pixels: f32, digit_width: f32) -> Ts<Label> {
    to_js(&Label::new(exponent, cell_pixels, digit_width))
}

/// The fill and the ink of a tile that went from exponent `was` to `exponent`, `seconds` ago.
#[wasm_bindgen(js_name = tileColours)]
pub fn tile_colours(options: &Options, was: u8, exponent: u8, seconds: f32) -> Vec<u32> {
    let theme = options.0.look().theme;
    let fill = merge::tint(theme, was, exponent, seconds);
    vec![fill, theme.ink(fill)]
}
