//! Our own players.

use std::cell::RefCell;

use pyo3::prelude::*;
use tilefall_ai::{
    player::{BlocksPlayer, MergePlayer, Quick, Random, Strong},
    simulate::{self, Limits},
};
use tilefall_core::{
    blocks::State,
    merge::{Board, FourChance},
    text,
};

use crate::{
    arguments::{Argument, value_error},
    blocks::Blocks,
    interrupts::interruptible_by,
    merge::Game2048,
};

thread_local! {
    /// Making its tables anew would cost more than most moves do.
    pub static STRONG: RefCell<Strong> = RefCell::default();
}

trait Player: MergePlayer + BlocksPlayer + Send {}

impl<P: MergePlayer + BlocksPlayer + Send> Player for P {}

fn named(name: &str, seed: u64) -> PyResult<Box<dyn Player>> {
    Ok(match text::choice("a player", name, &["random", "quick", "strong"]).map_err(value_error)? {
        0 => Box::new(Random::new(seed)),
        1 => Box::new(Quick::new()),
        _ => Box::new(Strong::new()),
    })
}

/// Lets the player of this name play on in `game`. No signal reaches another thread than the main one, so it calls `check`
/// now and then, which may raise.
#[pyfunction]
pub fn play_out(
    py: Python,
    game: &Argument,
    player: &str,
    most_moves: u64,
    until: u64,
    check: Py<PyAny>,
) -> PyResult<()> {
    let check = |py: Python| check.call0(py).map(drop);
    let limits = Limits::default().most_moves(most_moves).until_tile(until);
    let played = if let Ok(game) = game.cast::<Game2048>() {
        let game = &mut game.try_borrow_mut()?.0.game;
        let mut player = named(player, game.setup().seed())?;
        interruptible_by(py, check, |goes_on| {
            let mut choose = |board: &Board, odds: FourChance| {
                goes_on().then(|| MergePlayer::choose(&mut *player, board, odds))?
            };
            Some(simulate::merge(game, &mut choose, limits))
        })
    } else {
        let game = &mut game.cast::<Blocks>()?.try_borrow_mut()?.0.game;
        let mut player = named(player, game.setup().seed())?;
        interruptible_by(py, check, |goes_on| {
            let mut choose = |state: &State| goes_on().then(|| BlocksPlayer::choose(&mut *player, state))?;
            Some(simulate::blocks(game, &mut choose, limits))
        })
    };
    played?.map_err(value_error)
}
