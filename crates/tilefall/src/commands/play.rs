//! The commands that take over the terminal, and the options that they share.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use tilefall_app::{GameKind, Link, Opening, Playable};
use tilefall_core::AnySave;
use tilefall_play::{Options, settings::Setting};

use super::game_file::{GameFile, Pick};
use crate::{
    io::system,
    storage::{self, Profile},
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
    pub fn options(&self, profile: &Profile, more: &[(Setting, &Option<String>)]) -> Result<Options> {
        let mut settings = profile.settings();
        for &(setting, value) in
            [(Setting::Theme, &self.theme), (Setting::Effects, &self.effects)].iter().chain(more)
        {
            value.as_ref().map_or(Ok(()), |value| settings.set(setting, value))?;
        }
        system::choose_language(settings.get(Setting::Language));
        let mut options = Options { settings, words: system::words(), ..Options::default() };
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
    /// Of `parameters`, those that have a value are set.
    pub fn opening<G: Playable>(
        &self,
        parameters: &[(&str, &Option<String>)],
        pick: Pick,
        of_this_game: fn(AnySave) -> Option<Box<G::Save>>,
    ) -> Result<Opening<G>> {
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
            let other = if G::KIND == GameKind::Merge { GameKind::Blocks } else { GameKind::Merge }.name();
            return of_this_game(pick.read_one(path)?)
                .map(|save| Opening::Load(save, None))
                .with_context(|| format!("that file is of the other game; use tilefall {other} --load"));
        }
        ensure!(pick.flags().is_empty(), "--round and --player need --load");
        let mut request = G::Request::default();
        for &(name, value) in &given {
            G::set(&mut request, name, value).map_err(anyhow::Error::msg)?;
        }
        let is_fresh = self.new || given.iter().any(|(name, _)| ["seed", "board", "start"].contains(name));
        Ok(match (is_fresh, given.is_empty()) {
            (true, _) => Opening::New(request),
            (_, true) => Opening::Latest,
            _ => Opening::Resume(Link::to(request)),
        })
    }
}

pub fn menu() -> Result<()> {
    let profile = storage::open()?;
    let options = Look::default().options(&profile, &[])?;
    tui::run_menu(&mut Terminal::open()?, &profile, &options)
}

/// Watch a replay or save, with seeking and speed
#[derive(Args)]
#[command(after_help = "Example:\n  tilefall replay game.txt")]
pub struct Replay {
    #[command(flatten)]
    game: GameFile,
    #[command(flatten)]
    look: Look,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let mut screen = ReplayScreen::new(self.game.read()?, self.look.options(&*storage::open()?, &[])?)?;
        Terminal::open()?.run(&mut screen)
    }
}
