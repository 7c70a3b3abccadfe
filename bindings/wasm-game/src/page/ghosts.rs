//! The ghost of the link that the game on the board came from.

use tilefall_app::ghost_code;
use tilefall_play::{blocks, merge};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    blocks::{BlocksGame, scene as blocks_scene},
    convert::to_js,
    merge::{MergeGame, facts::MergeFacts, scene as merge_scene},
};

#[wasm_bindgen]
pub struct MergeGhost(merge::Ghost);

#[wasm_bindgen]
impl MergeGhost {
    /// There is none if the link has none, or a damaged one.
    pub fn of(game: &MergeGame) -> Option<Self> {
        let (code, setup) = (game.0.link().ghost.as_ref()?, *game.0.session().game().setup());
        ghost_code::read_merge(code, setup, game.0.options().look()).map(Self)
    }

    /// Gives the player's lead.
    pub fn follow(&mut self, game: &MergeGame, now: f64) -> f64 {
        self.0.follow(game.0.session().game(), now);
        self.0.lead_of(game.0.session().game()) as f64
    }

    pub fn scene(&self, now: f64) -> Vec<f64> {
        merge_scene::flat(self.0.viewer().scene(now))
    }

    pub fn facts(&self) -> Ts<MergeFacts> {
        to_js(&MergeFacts::new(self.0.viewer().save(), None, false))
    }
}

#[wasm_bindgen]
pub struct BlocksGhost(blocks::Ghost);

#[wasm_bindgen]
impl BlocksGhost {
    /// There is none if the link has none, or a damaged one.
    pub fn of(game: &BlocksGame) -> Option<Self> {
        ghost_code::read_blocks(game.0.link().ghost.as_ref()?, game.0.session().save().game.setup()).map(Self)
    }

    /// Gives the player's lead.
    pub fn follow(&mut self, game: &BlocksGame, now: f64) -> f64 {
        let state = game.0.session().state();
        self.0.follow(state.time(), now);
        self.0.lead_of(state) as f64
    }

    pub fn scene(&self, game: &BlocksGame, now: f64) -> Vec<f32> {
        let is_hidden = game.0.session().is_hidden();
        blocks_scene::flat(if is_hidden {
            Default::default()
        } else {
            self.0.scene(game.0.options().look(), now)
        })
    }
}
