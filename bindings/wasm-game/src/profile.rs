//! All that one player has stored, as far as an element needs it.

use std::rc::Rc;

use tilefall_app::Problem;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    convert::all_to_js,
    options::Options,
    storage::{SYSTEM, Store},
};

#[wasm_bindgen]
pub struct Profile(pub(crate) Rc<tilefall_app::Profile<Store>>);

#[wasm_bindgen]
impl Profile {
    #[wasm_bindgen(constructor)]
    pub fn new(store: Store) -> Self {
        Self(tilefall_app::Profile::open(store, SYSTEM))
    }

    #[wasm_bindgen(js_name = readSettings)]
    pub fn read_settings(&self, options: &mut Options) {
        options.0.settings = self.0.settings();
    }

    #[wasm_bindgen(js_name = takeProblems)]
    pub fn take_problems(&self) -> Vec<Ts<Problem>> {
        all_to_js(&self.0.take_problems())
    }

    #[wasm_bindgen(js_name = takeDamage)]
    pub fn take_damage(&self) -> bool {
        self.0.take_damage()
    }

    #[wasm_bindgen(js_name = rebuildRecords)]
    pub async fn rebuild_records(&self) {
        #[cfg(feature = "merge")]
        self.0.rebuild_records::<tilefall_play::merge::Session>().await;
        #[cfg(feature = "blocks")]
        self.0.rebuild_records::<tilefall_play::blocks::Session>().await;
    }

    pub async fn tidy(&self, recalls: bool, is_failing: bool) {
        self.0.games.tidy(recalls, is_failing).await;
    }
}
