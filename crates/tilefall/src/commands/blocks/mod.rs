//! `tilefall blocks`.

mod bot;
mod contest;
mod fumen;
mod hint;
mod match_score;
mod perft;
mod play;
mod simulate;
mod solve;
mod tune;

use anyhow::Result;
use clap::{Args, Subcommand};

/// Play Blocks, the falling-block game, or use its bot
#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, after_help = play::EXAMPLES)]
pub struct Blocks {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal; the word may be left out
    #[command(after_help = play::EXAMPLES)]
    Play(Box<play::Play>),
    Hint(hint::Hint),
    Solve(solve::Solve),
    Simulate(simulate::Simulate),
    Tbp(bot::Tbp),
    Match(contest::Match),
    Fumen(fumen::Write),
    Perft(perft::Perft),
    Tune(tune::Tune),
}

impl Blocks {
    pub fn run(self) -> Result<()> {
        match self.command {
            None => self.play.run(),
            Some(Command::Play(command)) => command.run(),
            Some(Command::Hint(command)) => command.run(),
            Some(Command::Solve(command)) => command.run(),
            Some(Command::Simulate(command)) => command.run(),
            Some(Command::Tbp(command)) => command.run(),
            Some(Command::Match(command)) => command.run(),
            Some(Command::Fumen(command)) => command.run(),
            Some(Command::Perft(command)) => command.run(),
            Some(Command::Tune(command)) => command.run(),
        }
    }
}
