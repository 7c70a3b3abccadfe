//! A stored game as the menu lists and opens it.

use std::path::Path;

use anyhow::Result;
use tilefall_core::{AnySave, text};

use super::{blocks_view, panel};
use crate::store::Stored;

pub fn open(path: &Path) -> Result<(AnySave, Stored)> {
    let stored = Stored::read(path.into())?;
    Ok((stored.text.parse()?, stored))
}

/// Its name, and how it stands. That takes playing it through, so it is asked only of the games in view.
pub fn describe(path: &Path) -> (String, String) {
    match open(path) {
        Ok((AnySave::Merge(save), _)) => {
            let (board, score) = (save.game.board(), panel::number(save.game.score()));
            (format!("2048 {}", board.size()), format!("{score} points, tile {}", board.largest()))
        }
        Ok((AnySave::Blocks(save), _)) => {
            let state = save.game.state();
            let (score, time) = (panel::number(state.tally().score), text::show_time(state.time()));
            (blocks_view::title(save.game.setup()), format!("{score} points, {time}"))
        }
        _ => ("Unreadable".into(), "Enter says why".into()),
    }
}
