//! More of the game on the board.

use serde::Serialize;
use tilefall_app::{Link, Playable, StoredGame};
use tilefall_play::{blocks, merge};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    blocks::BlocksGame,
    convert::{from_js, thrown, to_js},
    merge::MergeGame,
};

/// A link that starts a game again.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChallengeLink {
    query: String,
    target: Option<u64>,
    timed: bool,
    /// No link deals an imported game.
    is_same_game: bool,
    has_ghost: bool,
    /// It would have a ghost, were that shorter.
    is_too_long: bool,
}

macro_rules! on_the_page {
    ($class:ident, $game:ident) => {
        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(js_name = playOn)]
            pub fn play_on(&mut self, game: Ts<StoredGame>) {
                self.0.play_on(from_js(game));
            }

            #[wasm_bindgen(js_name = playFrom)]
            pub fn play_from(&mut self, text: &str, count: u32) -> Result<(), JsError> {
                self.0.play_from(text.parse().map_err(thrown)?, count);
                Ok(())
            }

            #[wasm_bindgen(js_name = startAnew)]
            pub fn start_anew(&mut self) {
                self.0.start_anew();
            }

            #[wasm_bindgen(js_name = challengeLink)]
            pub fn challenge_link(&self, address_length: usize) -> Ts<ChallengeLink> {
                let mut link = Link::<$game::Session>::challenge_of(self.0.session().save());
                let is_too_long = link.shorten(address_length);
                to_js(&ChallengeLink {
                    query: link.to_string(),
                    target: link.target,
                    timed: self.0.standing().is_timed(),
                    is_same_game: !self.0.standing().imported,
                    has_ghost: link.ghost.is_some(),
                    is_too_long,
                })
            }

            #[wasm_bindgen(getter, js_name = hasGhost)]
            pub fn has_ghost(&self) -> bool {
                self.0.link().ghost.is_some()
            }

            /// The game that set the record among those like this one.
            #[wasm_bindgen(js_name = bestGame, unchecked_return_type = "Promise<StoredGame | undefined>")]
            pub fn best_game(&self) -> js_sys::Promise {
                let (profile, standing) = (self.0.profile().clone(), self.0.standing());
                wasm_bindgen_futures::future_to_promise(async move {
                    let game = profile.best_game(<$game::Session>::KIND, &standing).await;
                    Ok(serde_wasm_bindgen::to_value(&game)?)
                })
            }

            #[wasm_bindgen(getter)]
            pub fn daily(&self) -> Option<String> {
                self.0.session().save().notes.daily.map(|day| day.to_string())
            }

            #[wasm_bindgen(getter, js_name = hasGivenStart)]
            pub fn has_given_start(&self) -> bool {
                self.0.session().save().game.setup().start().is_some()
            }

            #[wasm_bindgen(getter, js_name = isDear)]
            pub fn is_dear(&self) -> bool {
                self.0.is_dear()
            }
        }
    };
}

on_the_page!(MergeGame, merge);
on_the_page!(BlocksGame, blocks);
