//! The strong player, as the command line sets it up.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use tilefall_ai::merge::{
    Networks, Strong,
    learned::{Network, Reach},
};

use crate::io::files;

#[derive(Args)]
pub struct Weights {
    /// Weights from `train` or `pack` for the strong player, in place of its own
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl Weights {
    pub fn are_given(&self) -> bool {
        self.weights.is_some()
    }

    pub fn read(&self, player_is_strong: bool) -> Result<Option<Network>> {
        let Some(path) = &self.weights else { return Ok(None) };
        ensure!(player_is_strong, "only the strong player takes --weights");
        let (network, _) = Network::read(files::open(path)?).with_context(|| files::name(path))?;
        Ok(Some(network))
    }
}

pub fn strong(network: Option<&Network>) -> Strong<'_> {
    network.map_or_else(|| Strong::new(Networks::built_in()), Strong::with)
}

pub fn reach(depth: Option<u32>) -> Reach {
    depth.map_or(Strong::USUAL_REACH, Reach::Depth)
}
