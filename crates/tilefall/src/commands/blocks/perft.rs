use anyhow::{Result, ensure};
use clap::Args;
use serde_json::json;
use tilefall_ai::blocks::perft;
use tilefall_core::blocks::Kind;

use crate::commands::Output;

/// Each piece multiplies the work by 20 to 40, so a longer queue would never finish.
const MAX_QUEUE: usize = 8;

/// Count the ways to place a queue of pieces in an empty field
///
/// A piece may shift, soft-drop and make quarter turns without limit; there is no hold. Resting places
/// that cover the same cells count once, and full lines clear.
#[derive(Args)]
#[command(after_help = "Example:\n  tilefall blocks perft IOLT")]
pub struct Perft {
    /// One to eight of the letters I, O, T, S, Z, J and L
    queue: String,
    #[command(flatten)]
    output: Output,
}

impl Perft {
    pub fn run(self) -> Result<()> {
        let Self { queue, output } = self;
        let queue = Kind::read_queue(&queue)?;
        let length = queue.len();
        ensure!(
            (1..=MAX_QUEUE).contains(&length),
            "the queue must have 1 to {MAX_QUEUE} pieces, not {length}"
        );
        let nodes = perft(&queue);
        output.print(&json!({ "nodes": nodes }), &nodes.to_string())
    }
}
