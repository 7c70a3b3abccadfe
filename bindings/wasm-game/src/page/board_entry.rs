//! A board of 2048 as the editor shows it.

use serde::Serialize;
use tilefall_core::merge::Reader;
use tilefall_play::merge::tell_note;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{convert::to_js, options::Options};

#[derive(Default, Serialize, Tsify)]
pub struct BoardReading {
    /// As much as could be read. There are none if the text has no shape.
    rows: Vec<Vec<u64>>,
    /// The cells that were left empty as they could not be read, in reading order.
    faults: Vec<usize>,
    notes: Vec<String>,
    error: Option<String>,
}

#[wasm_bindgen(js_name = readBoard)]
pub fn read_board(text: &str, options: &Options) -> Ts<BoardReading> {
    let error = Reader::default().read(text).err().map(|error| error.to_string());
    let Ok((reading, faults)) = Reader::default().read_with_faults(text) else {
        return to_js(&BoardReading { error, ..BoardReading::default() });
    };
    let notes = reading.notes().iter().map(|note| tell_note(note, &options.0.words)).collect();
    to_js(&BoardReading { rows: reading.board.to_rows(), faults, notes, error })
}
