//! The parts of TBP's messages, read and written.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tilefall_ai::blocks::{Bag, Board, Spot};
use tilefall_core::blocks::{Block, Kind, Spin, State};

const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];
const ROWS: usize = 40;
const COLUMNS: usize = 10;

pub fn read_kind(value: &Value) -> Result<Kind> {
    Ok(value.as_str().context("a piece must be a letter")?.parse()?)
}

pub fn read_kinds(value: &Value) -> Result<Vec<Kind>> {
    value.as_array().context("pieces must be a list")?.iter().map(read_kind).collect()
}

pub fn read_board(value: &Value) -> Result<Board> {
    const SHAPE: &str = "the board must be at most 40 rows of 10 cells";
    let mut board = Board::default();
    for (y, row) in value.as_array().filter(|rows| rows.len() <= ROWS).context(SHAPE)?.iter().enumerate() {
        let cells = row.as_array().filter(|cells| cells.len() == COLUMNS).context(SHAPE)?;
        board.0.iter_mut().zip(cells).for_each(|(column, cell)| *column |= u64::from(!cell.is_null()) << y);
    }
    Ok(board)
}

pub fn read_move(value: &Value) -> Result<Spot> {
    let location = &value["location"];
    let number = |name: &str, bound: usize| {
        let number = location[name].as_u64().filter(|&number| number < bound as u64);
        number
            .map(|number| number as i8)
            .with_context(|| format!("a move's {name} must be from 0 to {}", bound - 1))
    };
    let facing = ORIENTATIONS.iter().position(|name| location["orientation"] == *name);
    let spin = [Spin::None, Spin::Mini, Spin::Full].into_iter().find(|&spin| value["spin"] == json!(spin));
    Ok(Spot {
        kind: read_kind(&location["type"])?,
        facing: facing.context("a move's orientation must be north, east, south or west")? as u8,
        x: number("x", COLUMNS)?,
        y: number("y", ROWS)?,
        spin: spin.context("a move's spin must be none, mini or full")?,
    })
}

pub fn write_move(Spot { kind, facing, x, y, spin }: Spot) -> Value {
    let location =
        json!({ "type": kind.name(), "orientation": ORIENTATIONS[usize::from(facing)], "x": x, "y": y });
    json!({ "location": location, "spin": spin })
}

/// The piece in play and the previews.
pub fn queue_of(state: &State) -> Vec<&'static str> {
    state.piece().map(|piece| piece.kind()).iter().chain(state.queue()).map(|kind| kind.name()).collect()
}

pub fn start(state: &State) -> Value {
    let cell = |x, y| {
        state.field().get(x, y).map(|block| if let Block::Piece(kind) = block { kind.name() } else { "G" })
    };
    let bag: Value = Bag::of(state.bag()).kinds().map(Kind::name).collect();
    json!({
        "type": "start",
        "hold": state.hold().map(Kind::name),
        "queue": queue_of(state),
        "combo": state.chain().combo,
        "back_to_back": state.chain().back_to_back,
        "board": (0..ROWS).map(|y| (0..COLUMNS).map(|x| cell(x, y)).collect::<Value>()).collect::<Value>(),
        "randomizer": { "type": "seven_bag", "bag_state": bag },
    })
}
