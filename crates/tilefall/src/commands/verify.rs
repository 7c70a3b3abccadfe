use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use tilefall_core::merge::Save;

use super::{Output, say};
use crate::files;

/// Play a replay or save again, and check the result that it claims
///
/// Valid means a legal game with that result, not that a person played it.
#[derive(Args)]
pub struct Verify {
    /// The file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let read = files::read_text(&self.file).and_then(|text| {
            text.parse().with_context(|| format!("{} is not valid", files::name(&self.file)))
        });
        match read {
            Ok(save) => self.report(&save),
            Err(error) => {
                if self.output.json {
                    say(&json!({ "valid": false, "game": null, "score": null, "error": format!("{error:#}") }).to_string())?;
                }
                Err(error)
            }
        }
    }

    fn report(&self, Save { game, notes, .. }: &Save) -> Result<()> {
        let (size, score, moves, largest) =
            (game.board().size(), game.score(), game.moves(), game.board().largest());
        let (assisted, given_start) = (notes.help.any(), game.setup().start().is_some());
        let json = json!({
            "valid": true,
            "game": "2048",
            "score": score,
            "moves": moves,
            "board": game.board().to_rows(),
            "won": game.is_won(),
            "over": game.is_over(),
            "assisted": assisted,
            "given_start": given_start,
        });
        let mut text = format!("Valid: 2048 on {size}, score {score}, moves {moves}, largest tile {largest}");
        let facts = [
            (game.is_won(), "won"),
            (game.is_over(), "over"),
            (assisted, "assisted"),
            (given_start, "from a given board"),
        ];
        for (_, fact) in facts.iter().filter(|(holds, _)| *holds) {
            text += &format!(", {fact}");
        }
        self.output.print(&json, &text)
    }
}
