//! The page's address.

use serde::Serialize;
use tilefall_app::{Route, StoredGame};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    convert::{from_js, thrown, to_js},
    options::Options,
    profile::Profile,
    storage::SYSTEM,
};

#[derive(Serialize, Tsify)]
pub struct Address {
    route: Route,
    /// The query of the game to open.
    link: String,
    slot: String,
    /// What is wrong with the address, if the route only stands in for it.
    problem: Option<String>,
}

#[wasm_bindgen(js_name = readAddress)]
pub fn read_address(fragment: &str, options: &Options) -> Ts<Address> {
    let settings = &options.0.settings;
    let (route, problem) = Route::read(fragment, settings);
    to_js(&Address { link: route.link(settings), slot: route.slot(settings), route, problem })
}

#[wasm_bindgen(js_name = routeOfBoard)]
pub fn route_of_board(text: &str, options: &Options) -> Result<Ts<Route>, JsError> {
    Ok(to_js(&Route::of_board(text, &options.0.settings, (SYSTEM.fresh_seed)()).map_err(thrown)?))
}

#[wasm_bindgen(js_name = routeOfRace)]
pub fn route_of_race(text: &str) -> Result<Option<Ts<Route>>, JsError> {
    Ok(Route::of_race(text).map_err(thrown)?.as_ref().map(to_js))
}

#[wasm_bindgen(js_name = routeOfFumen)]
pub fn route_of_fumen(text: &str, page: usize) -> Result<Ts<Route>, JsError> {
    Ok(to_js(&Route::of_fumen(text, page, (SYSTEM.fresh_seed)()).map_err(thrown)?))
}

#[wasm_bindgen]
impl Profile {
    #[wasm_bindgen(js_name = routeOfGame)]
    pub fn route_of_game(&self, game: Ts<StoredGame>, options: &Options) -> Ts<Route> {
        to_js(&Route::of_game(&from_js(game), &self.0.games, &options.0.settings))
    }

    #[wasm_bindgen(js_name = isAway)]
    pub fn is_away(&self, route: Ts<Route>, slot: &str) -> bool {
        self.0.games.is_away(from_js(route).game, slot)
    }

    #[wasm_bindgen(js_name = recallSlot)]
    pub async fn recall_slot(&self, route: Ts<Route>, slot: String) {
        self.0.games.recall_slot(from_js(route).game, &slot).await;
    }
}
