use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use serde_json::json;
use tilefall_ai::blocks::perft;
use tilefall_core::{AnySave, blocks::Kind};
use tilefall_play::blocks::Deal;

use super::{
    Output,
    play::{Look, Which},
};
use crate::{
    store::Store,
    tui::{BlocksScreen, Terminal},
};

/// Each piece multiplies the work by 20 to 40, so a longer queue would never finish.
const MAX_QUEUE: usize = 8;

const PLAY_EXAMPLES: &str = "Examples:
  tilefall blocks --mode sprint --das 100 --arr 0
  tilefall blocks --mode classic --level 18
  tilefall blocks --field 6x12 --pieces six";

/// Play Blocks, the falling-block game
#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, after_help = PLAY_EXAMPLES)]
pub struct Blocks {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

#[derive(Args)]
struct Play {
    /// marathon, endless, sprint, ultra, dig-10, dig-18, dig-100, zen, classic or custom
    #[arg(long)]
    mode: Option<String>,
    /// modern, classic or custom
    #[arg(long)]
    rules: Option<String>,
    /// The level to start at
    #[arg(long)]
    level: Option<String>,
    /// Custom: columns x rows, from 4x5 to 20x40
    #[arg(long)]
    field: Option<String>,
    /// Custom: levels, instant, or rows a second
    #[arg(long)]
    gravity: Option<String>,
    /// Custom: bag or uniform
    #[arg(long)]
    dealer: Option<String>,
    /// Custom: seven or six
    #[arg(long)]
    pieces: Option<String>,
    /// Milliseconds before a held key repeats
    #[arg(long, value_name = "MS")]
    das: Option<String>,
    /// Milliseconds between repeats; 0 is instant
    #[arg(long, value_name = "MS")]
    arr: Option<String>,
    /// Milliseconds that the repeat pauses for a new piece
    #[arg(long, value_name = "MS")]
    dcd: Option<String>,
    /// A factor of gravity, or instant
    #[arg(long, value_name = "FACTOR")]
    soft_drop: Option<String>,
    #[command(flatten)]
    which: Which,
    #[command(flatten)]
    look: Look,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal; the word may be left out
    #[command(after_help = PLAY_EXAMPLES)]
    Play(Box<Play>),
    /// Count the ways to place a queue of pieces in an empty field
    ///
    /// A piece may shift, soft-drop and make quarter turns without limit; there is no hold. Resting places
    /// that cover the same cells count once, and full lines clear.
    #[command(after_help = "Example:\n  tilefall blocks perft IOLT")]
    Perft(Perft),
}

#[derive(Args)]
struct Perft {
    /// One to eight of the letters I, O, T, S, Z, J and L
    queue: String,
    #[command(flatten)]
    output: Output,
}

impl Blocks {
    pub fn run(self) -> Result<()> {
        match self.command {
            Some(Command::Perft(perft)) => perft.run(),
            Some(Command::Play(play)) => play.run(),
            None => self.play.run(),
        }
    }
}

impl Play {
    fn run(&self) -> Result<()> {
        let parameters = [
            ("rules", &self.rules),
            ("mode", &self.mode),
            ("level", &self.level),
            ("field", &self.field),
            ("gravity", &self.gravity),
            ("dealer", &self.dealer),
            ("pieces", &self.pieces),
        ];
        let of_blocks = |save| if let AnySave::Blocks(save) = save { Some(save) } else { None };
        let opening = self.which.opening(Deal::default(), Deal::set, &parameters, of_blocks)?;
        let store = Store::open()?;
        let handling =
            [("das", &self.das), ("arr", &self.arr), ("dcd", &self.dcd), ("soft-drop", &self.soft_drop)];
        let options = self.look.options(&store, &handling)?;
        Terminal::open()?.run(&mut BlocksScreen::new(&store, options, opening))
    }
}

impl Perft {
    fn run(self) -> Result<()> {
        let Self { queue, output } = self;
        let queue = Kind::read_queue(&queue)?;
        let length = queue.len();
        ensure!(
            (1..=MAX_QUEUE).contains(&length),
            "the queue must have 1 to {MAX_QUEUE} pieces, not {length}"
        );
        let nodes = perft(&queue);
        output.print(&json!({ "nodes": nodes }), &nodes.to_string())
    }
}
