mod board;
mod curve;
mod exact;
mod hint;
mod making;
mod needs;
mod pack;
mod play;
mod program;
mod puzzle;
mod simulate;
mod simulator;
mod summary;
mod tables;
mod train;
mod verse;
mod weights;

use anyhow::Result;
use clap::{Args, Subcommand};
use serde_json::json;
use tilefall_core::merge::Direction;

use self::{board::BoardArgument, play::Play};
use super::Output;
use crate::io::output::remark;

/// Play 2048, or read, move and get advice on its boards
#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, after_help = play::EXAMPLES)]
pub struct Merge {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal; the word may be left out
    #[command(after_help = play::EXAMPLES)]
    Play(Play),
    /// Read a board in nearly any form, and print it
    #[command(after_help = "Example:\n  tilefall 2048 show '2 0 0 2 / 4 2 0 0 / 8 16 4 2 / 64 32 8 4'")]
    Show(Show),
    /// Make one move on a board, without adding a tile
    #[command(after_help = "Example:\n  tilefall 2048 slide '2 2 4 0 / 0 4 4 8' left --json")]
    Slide(Slide),
    Hint(hint::Hint),
    Puzzle(puzzle::Puzzle),
    Verse(verse::Verse),
    Simulate(simulate::Simulate),
    Exact(exact::Exact),
    Tables(tables::Tables),
    Train(train::Train),
    Pack(pack::Pack),
}

#[derive(Args)]
struct Show {
    #[command(flatten)]
    board: BoardArgument,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
struct Slide {
    #[command(flatten)]
    board: BoardArgument,
    /// left, up, right or down
    direction: Direction,
    #[command(flatten)]
    output: Output,
}

impl Merge {
    pub fn run(self) -> Result<()> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(play) => play.run(),
            Command::Show(show) => show.run(),
            Command::Slide(slide) => slide.run(),
            Command::Hint(hint) => hint.run(),
            Command::Puzzle(puzzle) => puzzle.run(),
            Command::Verse(verse) => verse.run(),
            Command::Simulate(simulate) => simulate.run(),
            Command::Exact(exact) => exact.run(),
            Command::Tables(tables) => tables.run(),
            Command::Train(train) => train.run(),
            Command::Pack(pack) => pack.run(),
        }
    }
}

impl Show {
    fn run(self) -> Result<()> {
        let given = self.board.read()?;
        let (mut json, reading) = (given.describe(), given.reading);
        if let Some(score) = reading.score {
            (json["score"], json["moves"]) = (score.into(), reading.moves().into());
            remark(&format!(
                "Score {score}{}.",
                reading.moves().map_or(String::new(), |moves| format!(", after {moves} moves"))
            ));
        }
        self.output.print(&json, &reading.board.to_grid())
    }
}

impl Slide {
    fn run(self) -> Result<()> {
        let slide = self.board.read()?.reading.board.slide(self.direction);
        let json = json!({ "board": slide.board.to_rows(), "gained": slide.gained, "moved": slide.moved });
        self.output.print(&json, &slide.board.to_grid())?;
        // The remark goes to standard error, so that the board can be piped into the next command.
        match (self.output.json, slide.moved) {
            (true, _) => {}
            (false, true) => remark(&format!("Gained {}.", slide.gained)),
            (false, false) => remark(&format!("No tile moves {}.", self.direction)),
        }
        Ok(())
    }
}
