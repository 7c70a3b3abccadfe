//! Lines of TBP, as our bot and our referee take them.

// The program is no library, so its readers are compiled in again.
#[path = "../../crates/tilefall/src/tbp/message.rs"]
#[allow(dead_code, reason = "only its readers are used")]
mod message;
#[path = "../../crates/tilefall/src/tbp/state.rs"]
mod state;

use serde_json::Value;
use tilefall_ai::blocks::{Board, Effort, Search, Style, WeightSet};
use tilefall_core::blocks::{Game, Mode, Rules, Setup};

use self::state::TbpState;
use crate::{checked, io::line};

pub fn messages(mut bytes: &[u8]) {
    let (mut state, mut game) = (None, Game::new(Setup::new(1, Rules::Modern, Mode::Versus).unwrap()));
    while let Some(line) = checked(line::read_message(&mut bytes)).flatten() {
        let line: Value = line.parse().unwrap_or_default();
        state = checked(TbpState::read(&line)).or(state);
        if let Some((state, kind)) = state.as_mut().zip(checked(message::read_kind(&line["piece"]))) {
            state.add(kind);
        }
        let Some(spot) = checked(message::read_move(&line["move"])) else { continue };
        state.as_mut().map(|state| checked(state.play(spot)));
        if Board::of(game.state().field().stack()).fits(spot) {
            game.place(spot.into());
        }
    }
    if let Some(observation) = state.and_then(|state| state.observation()) {
        let (weights, effort) = (WeightSet::built_in().of(Style::Versus), Effort { depth: 2, width: 2 });
        Search::default().run(weights, &observation.problem().question(), effort, &|| false);
    }
}
