use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use tilefall_ai::merge::{Brains, Coach};
use tilefall_core::{AnySave, text::printable};
use tilefall_play::merge::coaching::review_json;

use super::{Output, play::read_save};
use crate::{files, report};

/// Grade each move of a game of 2048, and show where it was lost
#[derive(Args)]
#[command(after_help = "Examples:\n  tilefall review game.txt\n  tilefall review game.txt --json")]
pub struct Review {
    /// A replay or save, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Review {
    pub fn run(self) -> Result<()> {
        let AnySave::Merge(save) = read_save(&self.file)? else {
            bail!("{} is a game of Blocks, and only 2048 can be reviewed", files::name(&self.file));
        };
        let review = report::review(&save.game, &mut Coach::new(Brains::built_in()));
        let name: String = self.file.to_string_lossy().chars().map(printable).collect();
        let word = match name.as_str() {
            "-" => "FILE".into(),
            plain if plain.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c)) => name,
            _ => format!("'{}'", name.replace('\'', r"'\''")),
        };
        let how_to_play =
            |number| format!("Play from here: tilefall 2048 --load {word} --from-move {number}");
        self.output.print(&review_json(&review), &report::text(&review, &save.game, true, &how_to_play))
    }
}
