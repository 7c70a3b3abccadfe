//! The commands that take over the terminal, and the options that they share.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use tilefall_core::AnySave;
use tilefall_play::{Options, settings::Settings};

use crate::output::remark;
use crate::{
    files,
    opening::Opening,
    store::Store,
    system,
    tui::{self, ReplayScreen, Terminal},
};

#[derive(Args, Default)]
pub struct Look {
    /// auto, light, dark, high-contrast or classic
    #[arg(long)]
    theme: Option<String>,
    /// full, calm or off
    #[arg(long)]
    effects: Option<String>,
}

impl Look {
    /// The stored settings, with these and `more` for this run only.
    pub fn options(&self, store: &Store, more: &[(&str, &Option<String>)]) -> Result<Options> {
        let (mut settings, problem) = store.read::<Settings>();
        problem.inspect(|problem| remark(problem));
        for (name, value) in [("theme", &self.theme), ("effects", &self.effects)].iter().chain(more) {
            value.as_ref().map_or(Ok(()), |value| settings.set(name, value))?;
        }
        let mut options = Options { settings, ..Options::default() };
        tui::adapt(&mut options);
        Ok(options)
    }
}

#[derive(Args)]
pub struct Which {
    /// Start a new game from this seed
    #[arg(long)]
    seed: Option<String>,
    /// Play today's game, which is the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "load"])]
    daily: bool,
    /// Start a new game, and keep the last one under Past games
    #[arg(long, conflicts_with = "load")]
    new: bool,
    /// Go on from a save or replay, such as one exported from the page
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    load: Option<PathBuf>,
}

impl Which {
    /// `set` gives `deal` one parameter. Of `parameters`, those that have a value are set.
    pub fn opening<S, D>(
        &self,
        mut deal: D,
        set: fn(&mut D, &str, &str) -> Result<(), String>,
        parameters: &[(&str, &Option<String>)],
        of_this_game: fn(AnySave) -> Option<Box<S>>,
    ) -> Result<Opening<S, D>> {
        let today = self.daily.then(system::today);
        let own = [("seed", &self.seed), ("daily", &today)];
        let given: Vec<_> = parameters
            .iter()
            .chain(&own)
            .filter_map(|(name, value)| Some((*name, value.as_ref()?)))
            .collect();
        if let Some((name, _)) =
            given.first().filter(|&&(name, _)| self.load.is_some() || self.daily && name != "daily")
        {
            bail!("--{name} cannot change a daily or a loaded game");
        }
        if let Some(path) = &self.load {
            return of_this_game(files::read_save(path)?)
                .map(Opening::Load)
                .context("that file is of the other game");
        }
        for &(name, value) in &given {
            set(&mut deal, name, value).map_err(anyhow::Error::msg)?;
        }
        let is_fresh = self.new || given.iter().any(|(name, _)| ["seed", "board", "start"].contains(name));
        Ok(match (is_fresh, given.is_empty()) {
            (true, _) => Opening::New(deal),
            (_, true) => Opening::Latest,
            _ => Opening::Resume(deal),
        })
    }
}

pub fn menu() -> Result<()> {
    let store = Store::open()?;
    let options = Look::default().options(&store, &[])?;
    tui::run_menu(&mut Terminal::open()?, &store, &options)
}

/// Watch a replay or save, with seeking and speed
#[derive(Args)]
#[command(after_help = "Example:\n  tilefall replay game.txt")]
pub struct Replay {
    /// The file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    look: Look,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let mut screen =
            ReplayScreen::new(files::read_save(&self.file)?, self.look.options(&Store::open()?, &[])?)?;
        Terminal::open()?.run(&mut screen)
    }
}
