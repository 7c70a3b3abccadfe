//! Games that are looked through.

use tilefall_core::blocks::{Fumen, Kind};
use tilefall_play::{
    blocks::{self, Outcome, PlacedPiece, Status},
    merge,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    blocks::{facts::BlocksFacts, scene as blocks_scene},
    convert::{from_js, outcome_to_js, thrown, to_js},
    merge::{facts::MergeFacts, scene as merge_scene},
    options::Options,
};

#[wasm_bindgen]
pub struct MergeViewer(merge::Viewer);

#[wasm_bindgen]
impl MergeViewer {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, options: &Options) -> Result<Self, JsError> {
        Ok(Self(merge::Viewer::new(text.parse().map_err(thrown)?, options.0.look())))
    }

    pub fn seek(&mut self, moves: usize, now: f64) {
        self.0.seek(moves, now);
    }

    pub fn scene(&self, now: f64) -> Vec<f64> {
        merge_scene::flat(self.0.scene(now))
    }

    pub fn facts(&self) -> Ts<MergeFacts> {
        to_js(&MergeFacts::new(self.0.save(), None, false))
    }
}

#[wasm_bindgen]
pub struct BlocksViewer(blocks::Viewer);

#[wasm_bindgen]
impl BlocksViewer {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, options: &Options) -> Result<Self, JsError> {
        Ok(Self(blocks::Viewer::new(text.parse().map_err(thrown)?, options.0.clone())))
    }

    /// The start of the game that a link's query asks for.
    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(query: &str, options: &Options) -> Result<Self, JsError> {
        let request = blocks::GameRequest::from_query(query).map_err(thrown)?;
        Ok(Self(blocks::Viewer::new(request.start(0), options.0.clone())))
    }

    pub fn seek(&mut self, time: u32) {
        self.0.seek(time);
    }

    #[wasm_bindgen(js_name = seekPiece)]
    pub fn seek_piece(&mut self, pieces: u32) {
        self.0.seek_piece(pieces);
    }

    pub fn advance(&mut self, time: u32, now: f64) -> Option<Ts<Outcome>> {
        outcome_to_js(self.0.advance(time, now))
    }

    pub fn scene(&self, now: f64) -> Vec<f32> {
        blocks_scene::flat(self.0.scene(now))
    }

    #[wasm_bindgen(js_name = rivalScene)]
    pub fn rival_scene(&self) -> Vec<f32> {
        blocks_scene::flat(self.0.moment().rival_scene().unwrap_or_default())
    }

    #[wasm_bindgen(js_name = reviewScene)]
    pub fn review_scene(&self, played: Ts<PlacedPiece>, better: Ts<PlacedPiece>) -> Vec<f32> {
        blocks_scene::flat(self.0.review_scene(&from_js(played), &from_js(better)))
    }

    #[wasm_bindgen(js_name = shapeOf)]
    pub fn shape_of(&self, kind: Ts<Kind>) -> Vec<f32> {
        blocks_scene::shape(self.0.moment().save.game.setup().rules(), from_js(kind))
    }

    pub fn facts(&self) -> Ts<BlocksFacts> {
        to_js(&BlocksFacts::new(self.0.moment(), Status::Paused))
    }

    /// The milliseconds of the whole game.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> u32 {
        self.0.moment().save.game.state().time()
    }

    /// The text of a drill from the moment shown, if its rules allow one.
    pub fn drill(&self) -> Option<String> {
        let moment = self.0.moment();
        blocks::Drill::of_moment(&moment.save.game, moment.state).map(|drill| drill.to_string())
    }

    #[wasm_bindgen(js_name = gameFumen)]
    pub fn game_fumen(&self) -> Result<String, JsError> {
        Fumen::write(&self.0.moment().save.game).map_err(thrown)
    }

    #[wasm_bindgen(js_name = positionFumen)]
    pub fn position_fumen(&self) -> Result<String, JsError> {
        Fumen::write_position(self.0.moment().state).map_err(thrown)
    }
}
