mod board;
mod curve;
mod exact;
mod hint;
mod making;
mod needs;
mod pack;
mod simulate;
mod summary;
mod tables;
mod train;
mod weights;

use std::num::NonZero;

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use serde_json::json;
use tilefall_core::{AnySave, merge::Direction};
use tilefall_play::merge::{Deal, taken_back};

use self::board::{BoardArgument, Form};
use super::{
    Output,
    play::{Look, Which},
};
use crate::{
    merge_table::MergeTable,
    opening::Opening,
    plain::{self, grid},
    store::Store,
    tui::{MergeScreen, Terminal},
};

/// Play 2048, or read, move and get advice on its boards
#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, after_help = PLAY_EXAMPLES)]
pub struct Merge {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

const PLAY_EXAMPLES: &str = "Examples:
  tilefall 2048
  tilefall 2048 --size 5x5
  tilefall 2048 --load exported.txt
  echo left down hint | tilefall 2048 --plain --seed 7";

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal; the word may be left out
    #[command(after_help = PLAY_EXAMPLES)]
    Play(Play),
    /// Read a board in nearly any form, and print it
    #[command(after_help = "Example:\n  tilefall 2048 show '2 0 0 2 / 4 2 0 0 / 8 16 4 2 / 64 32 8 4'")]
    Show(Show),
    /// Make one move on a board, without adding a tile
    #[command(after_help = "Example:\n  tilefall 2048 slide '2 2 4 0 / 0 4 4 8' left --json")]
    Slide(Slide),
    Hint(hint::Hint),
    Simulate(simulate::Simulate),
    Exact(exact::Exact),
    Tables(tables::Tables),
    Train(train::Train),
    Pack(pack::Pack),
}

#[derive(Args)]
struct Play {
    /// Start from this board: text, or a file
    #[arg(long, allow_hyphen_values = true)]
    board: Option<String>,
    #[command(flatten)]
    form: Form,
    /// The odds that a new tile is a 4 [default: 0.1]
    #[arg(long, value_name = "ODDS")]
    four_chance: Option<String>,
    /// Go back in the loaded game to just before this move, in a copy
    #[arg(long, value_name = "N", requires = "load")]
    from_move: Option<NonZero<usize>>,
    /// Play line by line, for screen readers and pipes
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    which: Which,
    #[command(flatten)]
    look: Look,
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
            Command::Simulate(simulate) => simulate.run(),
            Command::Exact(exact) => exact.run(),
            Command::Tables(tables) => tables.run(),
            Command::Train(train) => train.run(),
            Command::Pack(pack) => pack.run(),
        }
    }
}

impl Play {
    fn run(self) -> Result<()> {
        let reading = self.board.as_ref().map(|board| self.form.read(board)).transpose()?;
        let board = reading.as_ref().map(|reading| reading.board.to_string());
        let score = reading.as_ref().and_then(|reading| reading.score).map(|score| score.to_string());
        let size = self.form.size.map(|size| size.to_string());
        let parameters =
            [("size", &size), ("four-chance", &self.four_chance), ("board", &board), ("score", &score)];
        let of_2048 = |save| if let AnySave::Merge(save) = save { Some(save) } else { None };
        let mut opening = self.which.opening(Deal::default(), Deal::set, &parameters, of_2048)?;
        if let (Opening::Load(save), Some(number)) = (&mut opening, self.from_move) {
            let moves = save.game.moves();
            ensure!(number.get() <= moves, "there is no move {number}: the game has {moves}");
            **save = taken_back(save, number.get() - 1);
        }
        let store = Store::open()?;
        let options = self.look.options(&store, &[])?;
        if self.plain {
            return plain::play(MergeTable::open(&store, options, opening));
        }
        let mut terminal = Terminal::open()?;
        let remark = reading.and_then(|reading| reading.remarks().into_iter().next());
        terminal.run(&mut MergeScreen::new(MergeTable::open(&store, options, opening), remark))
    }
}

impl Show {
    fn run(self) -> Result<()> {
        let reading = self.board.read()?;
        let mut json = board::describe(&reading);
        if let Some(score) = reading.score {
            (json["score"], json["moves"]) = (score.into(), reading.moves().into());
            eprintln!(
                "Score {score}{}.",
                reading.moves().map_or(String::new(), |moves| format!(", after {moves} moves"))
            );
        }
        self.output.print(&json, &grid(&reading.board))
    }
}

impl Slide {
    fn run(self) -> Result<()> {
        let slide = self.board.read()?.board.slide(self.direction);
        let json = json!({ "board": slide.board.to_rows(), "gained": slide.gained, "moved": slide.moved });
        self.output.print(&json, &grid(&slide.board))?;
        // The remark goes to standard error, so that the board can be piped into the next command.
        match (self.output.json, slide.moved) {
            (true, _) => {}
            (false, true) => eprintln!("Gained {}.", slide.gained),
            (false, false) => eprintln!("No tile moves {}.", self.direction),
        }
        Ok(())
    }
}
