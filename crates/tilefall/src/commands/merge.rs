use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;
use tilefall_ai::merge as quick;
use tilefall_core::merge::{Board, Direction, FourChance};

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
    /// Advise a move, with a value for each direction
    #[command(
        after_help = "Example:\n  tilefall 2048 hint '2 0 0 2 / 4 2 0 0 / 8 16 4 2 / 64 32 8 4' --depth 3"
    )]
    Hint(Hint),
}

/// A search of this many leaves takes minutes.
const MOST_LEAVES: u64 = 20_000_000_000;

#[derive(Clone, Copy, ValueEnum)]
enum Player {
    /// Expectimax over empty cells, order and smoothness, on any size
    Quick,
}

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    board: BoardArgument,
    /// Who advises
    #[arg(long, value_enum, default_value_t = Player::Quick)]
    player: Player,
    /// How many moves to look ahead
    #[arg(long, default_value_t = quick::USUAL_DEPTH, value_parser = clap::value_parser!(u32).range(1..=8))]
    depth: u32,
    /// The odds that a new tile is a 4
    #[arg(long, value_name = "ODDS", default_value_t)]
    four_chance: FourChance,
    #[command(flatten)]
    output: Output,
}

impl Hint {
    fn run(self) -> Result<()> {
        let (Player::Quick, board, depth) = (self.player, self.board.read()?, self.depth);
        let deepest = (1..=depth).rfind(|&depth| quick::cost(&board, depth) <= MOST_LEAVES).unwrap_or(1);
        ensure!(
            depth == deepest,
            "--depth {depth} would take too long with so many empty cells; the limit here is {deepest}"
        );
        let advice = quick::advise(&board, self.four_chance, depth);
        let best = advice.best().map(Direction::name);
        let values = Direction::ALL.map(|direction| (direction.name(), advice.values[direction as usize]));
        let by_name: serde_json::Map<_, _> =
            values.iter().map(|&(name, value)| (name.into(), json!(value))).collect();
        let json = json!({
            "best": best, "values": by_name, "leaves": advice.leaves,
            "player": "quick", "depth": depth, "board": board.to_rows(),
        });
        let mut text = grid(&board) + "\n\n";
        for (name, value) in values {
            let value = value.map_or("blocked".into(), |value| format!("{value:.4}"));
            text += &format!("{name:<5} {value:>10}\n");
        }
        text += &best.map_or("\nNo move is left.".into(), |best| format!("\nBest: {best}"));
        self.output.print(&json, &text)
    }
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
            Self::Hint(hint) => hint.run(),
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
