//! Lines of TBP, as our bot and our referee take them.

// The program is no library, so its readers are compiled in again.
#[path = "../../crates/tilefall/src/tbp/message.rs"]
#[allow(dead_code, reason = "only its readers are used")]
mod message;
#[path = "../../crates/tilefall/src/tbp/told.rs"]
mod told;

use serde_json::Value;
use tilefall_ai::blocks::{Board, Effort, Search, Style, Weights};
use tilefall_core::blocks::{Game, Mode, Rules, Setup};

use self::told::Told;
use crate::checked;

pub fn messages(mut bytes: &[u8]) {
    let (mut told, mut game) = (None, Game::new(Setup::new(1, Rules::Modern, Mode::Versus).unwrap()));
    while let Some(line) = checked(message::read_line(&mut bytes)).flatten() {
        let line: Value = line.parse().unwrap_or_default();
        told = checked(Told::read(&line)).or(told);
        if let Some((told, kind)) = told.as_mut().zip(checked(message::read_kind(&line["piece"]))) {
            told.add(kind);
        }
        let Some(spot) = checked(message::read_move(&line["move"])) else { continue };
        told.as_mut().map(|told| checked(told.play(spot)));
        if Board::of(game.state().field().stack()).fits(spot) {
            game.place(spot.into());
        }
    }
    if let Some(sight) = told.and_then(|told| told.sight()) {
        let (weights, effort) = (Weights::built_in(Style::Versus), Effort { depth: 2, width: 2 });
        Search::default().run(weights, &sight.turn().question(), effort, &|| false);
    }
}
