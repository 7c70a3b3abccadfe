//! A stored game as the menu lists and opens it.

use std::path::Path;

use anyhow::{Result, ensure};
use tilefall_core::{AnySave, text};
use tilefall_play::{
    Options,
    blocks::{Session, Standing},
};

use super::{blocks_view, panel};
use crate::{
    store::{Store, Stored},
    system,
};

pub const PAUSED: &str = "This game is paused, so watching it counts as help. W again watches it.";

pub fn open(path: &Path) -> Result<(AnySave, Stored)> {
    let stored = Stored::read(path.into())?;
    Ok((stored.text.parse()?, stored))
}

/// The game, for watching. If that counts as help, it is refused unless the player `insists`.
pub fn to_watch(store: &Store, save: AnySave, stored: &Stored, insists: bool) -> Result<AnySave> {
    let AnySave::Blocks(save) = save else { return Ok(save) };
    let mut session = Session::new(*save, Options::default());
    if !session.is_free_to_study() {
        ensure!(insists, PAUSED);
        session.count_as_studied();
        store.amend_game(stored, &session.save().to_string())?;
    }
    Ok(AnySave::Blocks(session.save().clone().into()))
}

/// Its name, and how it stands. That takes playing it through, so it is asked only of the games in view.
pub fn describe(path: &Path) -> (String, String) {
    let (name, result, state, notes) = match open(path) {
        Ok((AnySave::Merge(save), _)) => {
            let (board, is_daily) = (save.game.board(), save.notes.daily.is_some());
            let name = if is_daily { "2048 daily".into() } else { format!("2048 {}", board.size()) };
            (name, points(save.game.score()), format!("tile {}", board.largest()), save.notes)
        }
        Ok((AnySave::Blocks(save), _)) => {
            let (state, is_timed) = (save.game.state(), Standing::is_timed(save.game.setup().mode()));
            let result = if is_timed { text::show_time(state.time()) } else { points(state.tally().score) };
            let ending = match state.ending() {
                None => "unfinished",
                Some(_) if state.has_topped_out() => "topped out",
                Some(ending) => ending.name(),
            };
            (blocks_view::title(&save), result, ending.into(), save.notes)
        }
        _ => {
            return (
                "Unreadable".into(),
                path.file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .chars()
                    .map(text::printable)
                    .take(29)
                    .collect(),
            );
        }
    };
    let day = notes.played.and_then(system::show_day).map_or(String::new(), |day| format!(", {day}"));
    (name, format!("{result}, {state}{day}"))
}

fn points(score: u64) -> String {
    format!("{} pts", panel::number(score))
}
