//! Everything outside a game that bears on how it is played.

use crate::{
    settings::{Look, Settings, System},
    words::Words,
};

/// A player's settings, on a system, in a language.
#[derive(Clone, Debug)]
#[cfg_attr(not(target_family = "wasm"), derive(Default))]
pub struct Options {
    /// What was chosen.
    pub settings: Settings,
    /// What the system asks for.
    pub system: System,
    /// What is said.
    pub words: Words,
}

impl Options {
    /// How a game is shown.
    pub fn look(&self) -> Look {
        self.settings.look(self.system)
    }
}
