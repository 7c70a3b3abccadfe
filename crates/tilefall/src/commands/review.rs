use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;
use tilefall_core::{AnySave, text};
use tilefall_play::{
    report::{BlocksReview, MergeReview},
    words::Words,
};

use super::{Output, game_file::GameFile};
use crate::{
    games::coach,
    io::{files, output::wrapped},
    report,
};

/// Grade each move of a game, name its costliest habits, and show where it was lost
#[derive(Args)]
#[command(
    after_help = "Examples:\n  tilefall review game.txt\n  tilefall review game.txt --json\n  tilefall review match.ttrm --round 2 --player 1"
)]
pub struct Review {
    #[command(flatten)]
    game: GameFile,
    #[command(flatten)]
    output: Output,
}

impl Review {
    pub fn run(self) -> Result<()> {
        let name = text::safe(&self.game.file.to_string_lossy());
        let word = match name.as_str() {
            "-" => "FILE".into(),
            plain if plain.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c)) => name,
            _ => format!("'{}'", name.replace('\'', r"'\''")),
        } + &self.game.pick.flags();
        match self.game.read()? {
            AnySave::Merge(save) => {
                let review = report::merge::review(&save.game, &mut coach::best());
                coach::warn_of_trouble();
                let how =
                    |number| format!("Play from here: tilefall 2048 --load {word} --from-move {number}");
                self.output.print(
                    &json!(MergeReview::new(&review, &Words::default())),
                    &wrapped(&report::merge::text(&review, &save.game, &how)),
                )
            }
            AnySave::Blocks(save) => {
                let review = report::blocks::review(&save.game);
                let how =
                    |number| format!("Play from here: tilefall blocks --load {word} --from-piece {number}");
                self.output.print(
                    &json!(BlocksReview::new(&review, &Words::default())),
                    &wrapped(&report::blocks::text(&review, &save.game, &how)),
                )
            }
            _ => bail!("{} is of a game that cannot be reviewed", files::name(&self.game.file)),
        }
    }
}
