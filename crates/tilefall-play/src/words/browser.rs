//! The catalogue in a browser, where the page formats the phrases.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use super::{Catalogue, Value};

#[wasm_bindgen(typescript_custom_section)]
const DECLARATION: &str =
    "export interface Phrases { get(key: string, values: Record<string, string | number>): string }";

#[wasm_bindgen]
extern "C" {
    /// An object that gives a phrase for a key.
    #[wasm_bindgen(typescript_type = "Phrases")]
    pub type Phrases;

    #[wasm_bindgen(method)]
    fn get(this: &Phrases, key: &str, values: &Object) -> String;
}

impl Catalogue for Phrases {
    fn format(&self, key: &str, values: &[(&str, Value)]) -> String {
        let object = Object::new();
        for (name, value) in values {
            let value = match value {
                Value::Text(text) => JsValue::from(text),
                Value::Number(number) => JsValue::from(*number),
            };
            Reflect::set(&object, &JsValue::from(*name), &value).unwrap_throw();
        }
        self.get(key, &object)
    }
}
