//! What a screen reader says.

use tilefall_core::merge::{Board, Cell, Direction, Event, Game, Turn};

fn heading(direction: Direction) -> &'static str {
    ["Left", "Up", "Right", "Down"][direction as usize]
}

fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.column + 1)
}

fn content(value: u64) -> String {
    if value == 0 { "empty".into() } else { value.to_string() }
}

pub(super) fn turn(turn: &Turn, game: &Game) -> String {
    let (mut made, mut new) = (Vec::new(), String::new());
    for event in &turn.events {
        match event {
            Event::Merged { tile, .. } => made.push(tile.value().to_string()),
            Event::Spawned { tile } => new = format!("new {} at {}", tile.value(), place(tile.cell)),
            _ => {}
        }
    }
    let merges = match made.len() {
        0 => String::new(),
        1..=4 => format!("made {}; ", made.join(" and ")),
        count => format!("{count} merges; "),
    };
    format!("{}: {merges}{new}; score {}.", heading(turn.direction), game.score())
}

pub(super) fn undone(turn: &Turn, game: &Game) -> String {
    format!("Undid {}; score {}.", turn.direction, game.score())
}

pub(super) fn blocked(direction: Direction) -> String {
    format!("{} is blocked.", heading(direction))
}

pub(super) fn cell(board: &Board, cell: Cell) -> String {
    format!("{}, {}.", content(board.value(cell)), place(cell))
}

pub(super) fn board(game: &Game) -> String {
    let mut said = String::new();
    for (index, row) in game.board().to_rows().into_iter().enumerate() {
        said +=
            &format!("Row {}: {}. ", index + 1, row.into_iter().map(content).collect::<Vec<_>>().join(", "));
    }
    said + &format!("Score {}.", game.score())
}

pub(super) const WON: &str = "You made 2048 and won!";
pub(super) const WON_PLAY_ON: &str = "You made 2048 and won! Keep going if you like.";
pub(super) const OVER: &str = "Game over: no moves are left.";
pub(super) const NOTHING_TO_UNDO: &str = "Nothing to undo.";
pub(super) const NOTHING_TO_REDO: &str = "Nothing to redo.";
