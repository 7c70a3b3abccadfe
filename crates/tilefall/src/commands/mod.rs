//! The command line. Each command has a file.

mod backup;
mod blocks;
mod export;
mod game_file;
mod merge;
mod play;
mod progress;
mod review;
mod settings;
mod verify;
mod web;

use std::{
    fmt,
    io::{self, IsTerminal, Write},
    num::NonZero,
    sync::{Arc, atomic::AtomicBool},
    thread,
    time::Duration,
};

use crate::io::output::say;
use anyhow::Result;
use clap::{Args, CommandFactory, Parser, Subcommand, error::ErrorKind};
use serde_json::Value;
use signal_hook::consts::{SIGINT, SIGTERM};

/// Puzzle games on one deterministic engine
#[derive(Parser)]
#[command(
    name = "tilefall",
    version,
    after_help = "Examples:
  tilefall                  (a menu of the terminal games)
  tilefall blocks --mode sprint
  tilefall web
  tilefall export site
  tilefall verify game.txt
  tilefall review game.txt
  tilefall progress
  tilefall backup tilefall-backup.json
  tilefall 2048 slide '2 2 4 0 / 0 4 4 8' left
  tilefall blocks simulate --pieces 1000"
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(name = "2048")]
    Merge(Box<merge::Merge>),
    Blocks(Box<blocks::Blocks>),
    Web(web::Web),
    Export(export::Export),
    Verify(verify::Verify),
    Replay(play::Replay),
    Review(review::Review),
    Progress(progress::Progress),
    Settings(settings::Settings),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Import(backup::Import),
    /// Print a script that completes commands in a shell
    #[command(
        after_help = "Example:\n  tilefall completions bash > ~/.local/share/bash-completion/completions/tilefall"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Cli {
    pub fn run(self) -> Result<()> {
        match self.command {
            None if io::stdout().is_terminal() => play::menu(),
            None => Self::command()
                .error(ErrorKind::MissingSubcommand, "the menu needs a terminal; give a command")
                .exit(),
            Some(Command::Merge(command)) => command.run(),
            Some(Command::Blocks(command)) => command.run(),
            Some(Command::Web(command)) => command.run(),
            Some(Command::Export(command)) => command.run(),
            Some(Command::Verify(command)) => command.run(),
            Some(Command::Replay(command)) => command.run(),
            Some(Command::Review(command)) => command.run(),
            Some(Command::Progress(command)) => command.run(),
            Some(Command::Settings(command)) => command.run(),
            Some(Command::Backup(command)) => command.run(),
            Some(Command::Restore(command)) => command.run(),
            Some(Command::Import(command)) => command.run(),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "tilefall", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
        }
    }
}

/// Ctrl-C or `kill` stopped a command, which has said what it could.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

/// A flag that Ctrl-C or `kill` sets, in place of ending the program.
fn stop_on_interrupt() -> Result<Arc<AtomicBool>> {
    let stop = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

fn milliseconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.parse().ok().filter(|number| (0.0..=600_000.0).contains(number));
    number.map(|number: f64| Duration::from_secs_f64(number / 1000.0)).ok_or("it must be from 0 to 600000")
}

#[derive(Args)]
struct Threads {
    /// How many threads [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    fn count(&self) -> usize {
        self.threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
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
