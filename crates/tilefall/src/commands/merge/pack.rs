use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::json;
use tilefall_ai::merge::learned::Trainer;

use crate::{commands::Output, io::files};

/// Round trained weights and write them small, for play
#[derive(Args)]
#[command(after_help = "Example:\n  tilefall 2048 pack mine.safetensors mine.safetensors.gz")]
pub struct Pack {
    /// A file from `train`
    from: PathBuf,
    /// The gzipped safetensors file to write
    to: PathBuf,
    /// The most that it may take; weights in much use are rounded least
    #[arg(long, default_value_t = 2_000_000)]
    bytes: usize,
    #[command(flatten)]
    output: Output,
}

impl Pack {
    pub fn run(self) -> Result<()> {
        let name = files::name(&self.to);
        // It may hold hours of training.
        ensure!(!self.to.exists(), "{name} exists; name another file");
        let (trainer, progress) =
            Trainer::read(files::open(&self.from)?).with_context(|| files::name(&self.from))?;
        let packed = trainer
            .pack(progress, self.bytes)?
            .with_context(|| format!("no weights fit in {} bytes", self.bytes))?;
        files::write_whole(&self.to, &packed)?;
        let bytes = packed.len();
        self.output.print(&json!({ "file": name, "bytes": bytes }), &format!("{name} takes {bytes} bytes."))
    }
}
