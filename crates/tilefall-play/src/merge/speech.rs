//! What a screen reader says.

use tilefall_core::merge::{Board, Cell, Direction, Event, Game, Turn};

use crate::words::{Words, join, phrases};

phrases! {
    LEFT "sayLeft" "Left"
    UP "sayUp" "Up"
    RIGHT "sayRight" "Right"
    DOWN "sayDown" "Down"
    MOVE "sayMove" "{direction}: {merges}new {tile} at row {row}, column {column}; score {score}."
    MADE "sayMade" "made {tiles}; "
    AND "sayAnd" " and "
    MERGES "sayMerges" "{count} merges; "
    UNDID "sayUndid" "Undid {direction}; score {score}."
    BLOCKED "sayDirectionBlocked" "{direction} is blocked."
    CELL "sayCell" "{tile}, row {row}, column {column}."
    EMPTY "empty" "empty"
    ROW "sayRow" "Row {row}: {tiles}."
    SCORE "sayScore" "Score {score}."
    HINT "sayHint" "Hint: {direction}."
    WON "sayWon" "You made 2048 and won!"
    PLAY_ON "sayPlayOn" "Keep going if you like."
    OVER "sayNoMoves" "Game over: no moves are left."
    NOTHING_TO_UNDO "sayNothingToUndo" "Nothing to undo."
    NOTHING_TO_REDO "sayNothingToRedo" "Nothing to redo."
}

pub(super) fn name(direction: Direction, words: &Words) -> String {
    words.plain([LEFT, UP, RIGHT, DOWN][direction as usize])
}

fn content(value: u64, words: &Words) -> String {
    if value == 0 { words.plain(EMPTY) } else { value.to_string() }
}

pub(super) fn turn(turn: &Turn, game: &Game, won: bool, words: &Words) -> String {
    let mut made = Vec::new();
    let mut said = String::new();
    for event in &turn.events {
        match event {
            Event::Merged { tile, .. } => made.push(tile.value().to_string()),
            Event::Spawned { tile } => {
                let merges = match made.len() {
                    0 => String::new(),
                    1..=4 => words.say(MADE, &[("tiles", &join(&made, &words.plain(AND)))]),
                    count => words.say(MERGES, &[("count", &count)]),
                };
                let (direction, Cell { row, column }) = (name(turn.direction, words), tile.cell);
                said = words.say(
                    MOVE,
                    &[
                        ("direction", &direction),
                        ("merges", &merges),
                        ("tile", &tile.value()),
                        ("row", &(row + 1)),
                        ("column", &(column + 1)),
                        ("score", &game.score()),
                    ],
                );
            }
            _ => {}
        }
    }
    said + &ending(game, won, words)
}

/// Each sentence has a blank before it.
pub(super) fn ending(game: &Game, won: bool, words: &Words) -> String {
    let mut said = String::new();
    for (holds, phrase) in [(won, WON), (won && !game.is_over(), PLAY_ON), (game.is_over(), OVER)] {
        if holds {
            said = said + " " + &words.plain(phrase);
        }
    }
    said
}

pub(super) fn undone(turn: &Turn, game: &Game, words: &Words) -> String {
    words.say(UNDID, &[("direction", &name(turn.direction, words)), ("score", &game.score())])
}

pub(super) fn blocked(direction: Direction, words: &Words) -> String {
    words.say(BLOCKED, &[("direction", &name(direction, words))])
}

pub(super) fn hint(best: Option<Direction>, words: &Words) -> String {
    best.map_or_else(|| words.plain(OVER), |best| words.say(HINT, &[("direction", &name(best, words))]))
}

pub(super) fn cell(board: &Board, cell: Cell, words: &Words) -> String {
    let tile = content(board.value(cell), words);
    words.say(CELL, &[("tile", &tile), ("row", &(cell.row + 1)), ("column", &(cell.column + 1))])
}

pub(super) fn board(game: &Game, words: &Words) -> String {
    let mut said = String::new();
    for (index, row) in game.board().to_rows().into_iter().enumerate() {
        let tiles: Vec<_> = row.into_iter().map(|value| content(value, words)).collect();
        said = said + &words.say(ROW, &[("row", &(index + 1)), ("tiles", &join(&tiles, ", "))]) + " ";
    }
    said + &words.say(SCORE, &[("score", &game.score())])
}
