//! Stored games as the menu lists and opens them.

use std::rc::Rc;

use anyhow::{Context, Result, anyhow, ensure};
use pollster::block_on;
use tilefall_app::{GameKind, Listed, Opening, StoredGame};
use tilefall_core::text;
use tilefall_play::Options;

use super::{BlocksScreen, MergeScreen, ReplayScreen, Screen};
use crate::{
    games::{BlocksController, MergeController},
    io::system,
    phrase,
    storage::{Folder, Profile},
};

pub fn play_on(row: &Listed, profile: &Rc<Profile>, options: &Options) -> Result<Box<dyn Screen>> {
    let (game, options) = (open(profile, row)?, options.clone());
    Ok(match row.id.kind {
        GameKind::Merge => {
            Box::new(MergeScreen::new(MergeController::open(profile, options, Opening::Past(game)), None))
        }
        GameKind::Blocks => {
            Box::new(BlocksScreen::new(BlocksController::open(profile, options, Opening::Past(game))))
        }
    })
}

/// If watching counts as help, it is refused unless the player `insists`.
pub fn watch(row: &Listed, insists: bool, profile: &Profile, options: &Options) -> Result<Box<dyn Screen>> {
    let game = open(profile, row)?;
    ensure!(
        insists || !row.summary.as_ref().is_ok_and(|summary| summary.is_hidden),
        phrase!("watchPausedAgain")
    );
    Ok(Box::new(ReplayScreen::new(block_on(profile.games.study(game)).text.parse()?, options.clone())?))
}

/// A game that is not damaged.
fn open(profile: &Profile, row: &Listed) -> Result<StoredGame> {
    let name = Folder::file_name(&row.id);
    row.summary.as_ref().map_err(|cause| anyhow!("{name}: {cause}."))?;
    let read = || block_on(profile.games.read(&row.id))?.with_context(|| phrase!("gameIsGone"));
    read().with_context(|| name)
}

/// Its name, and how it stands.
pub fn describe(row: &Listed) -> (String, String) {
    let Ok(summary) = &row.summary else {
        return (phrase!("unreadable"), text::safe(&Folder::file_name(&row.id)).chars().take(29).collect());
    };
    let description = summary.describe(&Options { words: system::words(), ..Options::default() });
    let name =
        if summary.daily.is_some() { phrase!("dailyOf", name = description.name) } else { description.name };
    // A line has no room for both a second figure and where the game came from.
    let details = match &summary.origin {
        Some(origin) => [&origin.program, &origin.player].map(|name| text::name(name, 16)).into(),
        None => Vec::from_iter(description.details.into_iter().take(1)),
    };
    let figures = [description.headline].into_iter().chain(details).filter(|figure| !figure.is_empty());
    // A daily game goes by its own day.
    let day = summary.daily.clone().or_else(|| summary.played.and_then(system::show_day));
    (name, figures.chain(day).collect::<Vec<_>>().join(", "))
}
