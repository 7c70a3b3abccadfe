//! The command line. Each command has a file.

mod blocks;
mod export;
mod merge;
mod verify;
mod web;

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Parser};
use serde_json::Value;

/// Puzzle games on one deterministic engine
#[derive(Parser)]
#[command(
    name = "tilefall",
    version,
    after_help = "Examples:
  tilefall web
  tilefall export site
  tilefall verify game.txt
  tilefall 2048 slide '2 2 4 0 / 0 4 4 8' left
  tilefall blocks perft IOL"
)]
pub enum Command {
    Web(web::Web),
    Export(export::Export),
    Verify(verify::Verify),
    /// Read, move and get advice on 2048 boards
    #[command(name = "2048", subcommand)]
    Merge(merge::Merge),
    /// Tools for the falling-block game
    #[command(subcommand)]
    Blocks(blocks::Blocks),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Web(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Merge(command) => command.run(),
            Self::Blocks(command) => command.run(),
        }
    }
}

#[derive(Args)]
struct Output {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Output {
    fn print(&self, json: &Value, text: &str) -> Result<()> {
        if self.json { say(&json.to_string()) } else { say(text) }
    }
}

/// Like `println!`, but a closed pipe is an error and not a panic.
fn say(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
