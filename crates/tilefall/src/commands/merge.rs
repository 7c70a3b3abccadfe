use std::path::Path;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use serde_json::json;
use tilefall_core::merge::{Board, Direction};

use super::Output;
use crate::files;

#[derive(Subcommand)]
pub enum Merge {
    /// Read a board and print it
    #[command(after_help = "Example:\n  tilefall 2048 show '2 0 0 2 / 4 2 0 0 / 8 16 4 2 / 64 32 8 4'")]
    Show(Show),
    /// Make one move on a board, without adding a tile
    #[command(after_help = "Example:\n  tilefall 2048 slide '2 2 4 0 / 0 4 4 8' left --json")]
    Slide(Slide),
}

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    board: BoardArgument,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub struct Slide {
    #[command(flatten)]
    board: BoardArgument,
    /// left, up, right or down
    direction: Direction,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
struct BoardArgument {
    /// Rows of tiles parted by / or line breaks, a file that holds them, or - for standard input
    #[arg(allow_hyphen_values = true)]
    board: String,
}

impl BoardArgument {
    fn read(&self) -> Result<Board> {
        let path = Path::new(&self.board);
        let as_text = self.board.parse();
        // A mistyped file name should get "no such file", not a complaint about its tiles.
        let names_a_file =
            path.exists() || !self.board.contains([' ', ',', ';', '\t', '\n']) && !self.board.is_empty();
        if as_text.is_ok() || !names_a_file {
            return Ok(as_text?);
        }
        files::read_text(path)?.parse().with_context(|| files::name(path))
    }
}

impl Merge {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Show(Show { board, output }) => {
                let board = board.read()?;
                output.print(&json!({ "board": board.to_rows() }), &grid(&board))
            }
            Self::Slide(Slide { board, direction, output }) => {
                let slide = board.read()?.slide(direction);
                let json =
                    json!({ "board": slide.board.to_rows(), "gained": slide.gained, "moved": slide.moved });
                output.print(&json, &grid(&slide.board))?;
                // The remark goes to standard error, so that the board can be piped into the next command.
                match (output.json, slide.moved) {
                    (true, _) => {}
                    (false, true) => eprintln!("Gained {}.", slide.gained),
                    (false, false) => eprintln!("No tile moves {direction}."),
                }
                Ok(())
            }
        }
    }
}

/// Aligned rows that the board reader reads back.
fn grid(board: &Board) -> String {
    let width = board.largest().to_string().len();
    let cell = |value: &u64| format!("{:>width$}", if *value == 0 { ".".into() } else { value.to_string() });
    let rows: Vec<_> =
        board.to_rows().iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join("  ")).collect();
    rows.join("\n")
}
