//! Values on their way to and from JavaScript.

use std::fmt::Display;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tilefall_play::keys::KeyPress;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).expect("no number here is too large for JavaScript")
}

pub fn all_to_js<T: Tsify + Serialize>(values: &[T]) -> Vec<Ts<T>> {
    values.iter().map(to_js).collect()
}

/// `None` if nothing happened. So it is in most frames, which then make no garbage.
pub fn outcome_to_js<T: Tsify + Serialize + Default + PartialEq>(outcome: T) -> Option<Ts<T>> {
    (outcome != T::default()).then(|| to_js(&outcome))
}

/// The compiler has checked the caller against the generated declaration.
pub fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: Ts<T>) -> T {
    value.to_rust().expect("the value is of its declared type")
}

pub fn thrown(error: impl Display) -> JsError {
    JsError::new(&error.to_string())
}

/// What counts of a `KeyboardEvent`. A gamepad's button has only a code.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Key {
    code: String,
    key: String,
    shift_key: bool,
    ctrl_key: bool,
    meta_key: bool,
    alt_key: bool,
}

impl Key {
    pub fn press(&self) -> KeyPress<'_> {
        KeyPress {
            code: &self.code,
            key: &self.key,
            shift: self.shift_key,
            control: self.ctrl_key,
            meta: self.meta_key,
            alt: self.alt_key,
        }
    }
}
