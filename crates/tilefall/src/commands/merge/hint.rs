use std::path::Path;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use serde_json::{Map, Value, json};
use tilefall_ai::merge as quick;
use tilefall_core::{
    merge::{Direction, FourChance, Reading},
    text,
};

use super::board::{self, Form};
use crate::{commands::Output, files, plain::grid};

/// A search of this many leaves takes minutes.
const MOST_LEAVES: u64 = 20_000_000_000;

#[derive(Clone, Copy, ValueEnum)]
enum Player {
    /// Expectimax over empty cells, order and smoothness, on any size
    Quick,
}

/// Advise a move, with a value for each direction
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall 2048 hint '2 0 0 2 / 4 2 0 0 / 8 16 4 2 / 64 32 8 4' --depth 3
  tilefall 2048 hint --batch --json < boards.txt")]
pub struct Hint {
    /// Rows of tiles in nearly any form, a file that holds them, or - for standard input
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    board: Option<String>,
    #[command(flatten)]
    form: Form,
    /// Read one board a line from the file or standard input, and answer one a line
    #[arg(long)]
    batch: bool,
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
    pub fn run(self) -> Result<()> {
        let source = self.board.as_deref().unwrap_or("-");
        if self.batch {
            return self.batch(Path::new(source));
        }
        let reading = self.form.read(source)?;
        let json = self.advise(&reading)?;
        let mut text = grid(&reading.board) + "\n\n";
        for name in Direction::ALL.map(Direction::name) {
            let value = json["values"][name].as_f64().map_or("blocked".into(), |value| format!("{value:.4}"));
            text += &format!("{name:<5} {value:>10}\n");
        }
        text += &json["best"].as_str().map_or("\nNo move is left.".into(), |best| format!("\nBest: {best}"));
        self.output.print(&json, &text)
    }

    /// A bad line gets its answer too, so that answers stay in step with boards.
    fn batch(&self, path: &Path) -> Result<()> {
        let mut refused = 0;
        for (number, line) in (1..).zip(files::lines(files::open(path)?)?) {
            let line = line?;
            if text::trim(&line).is_empty() {
                continue;
            }
            let answer = self.form.parse(&line).and_then(|reading| {
                reading.remarks().iter().for_each(|remark| eprintln!("Line {number}: {remark}"));
                self.advise(&reading)
            });
            match answer {
                Ok(json) => self.output.print(&json, json["best"].as_str().unwrap_or("none"))?,
                Err(error) => {
                    refused += 1;
                    let json = json!({ "line": number, "error": error.to_string() });
                    self.output.print(&json, &format!("error: line {number}: {error}"))?;
                }
            }
        }
        ensure!(refused == 0, "{refused} of the boards could not be answered");
        Ok(())
    }

    fn advise(&self, reading: &Reading) -> Result<Value> {
        let (Player::Quick, board, depth) = (self.player, &reading.board, self.depth);
        let deepest = quick::deepest(board, depth, MOST_LEAVES);
        ensure!(
            depth == deepest,
            "--depth {depth} would take too long with so many empty cells; the limit here is {deepest}"
        );
        let advice = quick::advise(board, self.four_chance, depth);
        let values: Map<_, _> = Direction::ALL
            .iter()
            .map(|&way| (way.name().into(), json!(advice.values[way as usize])))
            .collect();
        let mut json = board::describe(reading);
        json["best"] = advice.best().map(Direction::name).into();
        json["values"] = values.into();
        (json["leaves"], json["player"], json["depth"]) =
            (advice.leaves.into(), "quick".into(), depth.into());
        Ok(json)
    }
}
