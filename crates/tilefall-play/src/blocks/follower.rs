//! Someone else's game, shown as their inputs arrive.

use tilefall_core::blocks::{Input, Save};

use super::{Moment, Outcome, Scene, effects::Effects, viewer::previews};
use crate::Options;

/// Unlike a [`super::Viewer`], it does not know how the game goes on.
#[derive(Clone, Debug)]
pub struct Follower {
    save: Save,
    options: Options,
    effects: Effects,
}

impl Follower {
    /// Shows `save` where it stands.
    pub fn new(save: Save, options: Options) -> Self {
        Self { save, options, effects: Effects::default() }
    }

    /// Plays `inputs`, each at its time, and then lets the game's clock run to `time`.
    pub fn follow(&mut self, inputs: impl Iterator<Item = (u32, Input)>, time: u32, now: f64) -> Outcome {
        let game = &mut self.save.game;
        let mut events: Vec<_> = inputs.flat_map(|(time, input)| game.play(time, input)).collect();
        events.extend(game.advance(time));
        self.effects.note(&events, now);
        Outcome::of(&events, game.state(), &self.options.words, false)
    }

    /// The game now.
    pub fn moment(&self) -> Moment<'_> {
        let (save, state) = (&self.save, self.save.game.state());
        let previews = previews(state, &self.options);
        Moment { save, state, rival: None, is_hidden: false, previews, countdown: 0 }
    }

    /// What to draw at `now`.
    pub fn scene(&self, now: f64) -> Scene {
        let state = self.save.game.state();
        let mut scene = self.effects.scene(state, self.options.look(), now);
        scene.add_play(state, &self.options);
        scene
    }
}
