//! A moment of Blocks as one plain object. Crossing over as JSON takes one call, in place of dozens.

use std::fmt::{Display, Write};

use tilefall_core::blocks::{Ending, Kind, Piece};
use tilefall_play::blocks::{Action, Advice, Session, Standing};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface BlocksPiece { kind: string; cells: [number, number][] }
export interface BlocksAdvice { player: string; piece: BlocksPiece; moves: string[] }
export interface BlocksFacts {
  status: 'ready' | 'playing' | 'paused' | 'over'; rules: string; mode: string; result: string | null;
  field: string[]; piece: BlocksPiece | null; queue: string[]; hold: string | null;
  score: number; lines: number; level: number; pieces: number; time: number; keys: number;
  linesLeft: number | null; timeLimit: number | null; clears: number[]; spins: number[]; minis: number;
  perfectClears: number; bestCombo: number; wasted: number; sent: number; received: number;
  /** What counts for the records, or 0. */
  standing: number; offered: string[];
  worthKeeping: boolean; canHold: boolean; veiled: boolean; race: boolean; won: boolean; assisted: boolean;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "BlocksFacts")]
    pub type BlocksFacts;
    #[wasm_bindgen(typescript_type = "BlocksAdvice")]
    pub type BlocksAdvice;
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

/// Every text here is one of the engine's own names, so none needs escaping.
fn quoted(text: Option<&str>) -> String {
    text.map_or("null".into(), |text| format!("\"{text}\""))
}

fn or_null(number: Option<u32>) -> String {
    number.map_or("null".into(), |number| number.to_string())
}

fn list(items: &mut dyn Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn names(names: &mut dyn Iterator<Item = &str>) -> String {
    list(&mut names.map(|name| quoted(Some(name))))
}

fn piece(piece: Piece) -> String {
    let cells = list(&mut piece.cells().map(|(x, y)| format!("[{x},{y}]")));
    format!("{{\"kind\":\"{}\",\"cells\":{cells}}}", piece.kind())
}

fn object(fields: &[(&str, &dyn Display)]) -> JsValue {
    let mut text = String::new();
    for (name, value) in fields {
        // Writing to a string cannot fail.
        let _ = write!(text, "{}\"{name}\":{value}", if text.is_empty() { '{' } else { ',' });
    }
    parse(&(text + "}"))
}

pub(crate) fn advice(advice: &Advice, moves: &mut dyn Iterator<Item = &str>) -> BlocksAdvice {
    let player = quoted(Some(if advice.by_bot { "bot" } else { "quick" }));
    object(&[("player", &player), ("piece", &piece(advice.placement.piece)), ("moves", &names(moves))])
        .unchecked_into()
}

pub(crate) fn facts(session: &Session) -> BlocksFacts {
    let (setup, state) = (session.save().game.setup(), session.state());
    let (tally, standing) = (state.tally(), Standing::of(session.save()));
    let counts = |counts: [u32; 4]| list(&mut counts.iter().map(u32::to_string));
    object(&[
        ("status", &quoted(Some(session.status().name()))),
        ("rules", &quoted(Some(setup.rules().name()))),
        ("mode", &quoted(Some(setup.mode().name()))),
        ("result", &quoted(state.ending().map(Ending::name))),
        ("field", &names(&mut state.field().to_rows().iter().map(String::as_str))),
        ("piece", &state.piece().map_or("null".into(), piece)),
        ("queue", &names(&mut state.queue().iter().map(|kind| kind.name()))),
        ("hold", &quoted(state.hold().map(Kind::name))),
        ("score", &tally.score),
        ("lines", &tally.lines),
        ("level", &state.level()),
        ("pieces", &tally.pieces),
        ("time", &state.time()),
        ("keys", &tally.keys),
        ("linesLeft", &or_null(state.lines_left())),
        ("timeLimit", &or_null(setup.mode().time_limit())),
        ("clears", &counts(tally.clears)),
        ("spins", &counts(tally.spins)),
        ("minis", &tally.minis),
        ("perfectClears", &tally.perfect_clears),
        ("bestCombo", &tally.best_combo),
        ("wasted", &tally.wasted),
        ("sent", &tally.sent),
        ("received", &tally.received),
        ("canHold", &state.can_hold()),
        ("veiled", &session.is_veiled()),
        ("worthKeeping", &session.is_worth_keeping()),
        ("race", &Standing::is_timed(setup.mode())),
        ("won", &state.ending().is_some_and(Ending::is_win)),
        ("assisted", &standing.assisted),
        ("standing", &standing.result.unwrap_or(0)),
        ("offered", &names(&mut Action::all().filter(|action| action.is_offered(setup)).map(Action::name))),
    ])
    .unchecked_into()
}
