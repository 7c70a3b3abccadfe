//! What a screen reader says.

use tilefall_core::merge::{Board, Cell, Direction, Event, Game, ReadingNote, Turn};

use crate::{
    say,
    words::{Words, join},
};

pub(super) fn name(direction: Direction, words: &Words) -> String {
    say!(words, ["sayLeft", "sayUp", "sayRight", "sayDown"][direction as usize])
}

fn content(value: u64, words: &Words) -> String {
    if value == 0 { say!(words, "empty") } else { value.to_string() }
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
                    1..=4 => say!(words, "sayMade", tiles = join(&made, &say!(words, "sayAnd"))),
                    count => say!(words, "sayMerges", count = count),
                };
                let (direction, Cell { row, column }) = (name(turn.direction, words), tile.cell);
                said = say!(
                    words,
                    "sayMove",
                    direction = direction,
                    merges = merges,
                    tile = tile.value().to_string(),
                    row = row + 1,
                    column = column + 1,
                    score = game.score()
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
    for (holds, phrase) in
        [(won, "sayWon"), (won && !game.is_over(), "sayPlayOn"), (game.is_over(), "sayNoMoves")]
    {
        if holds {
            said = said + " " + &say!(words, phrase);
        }
    }
    said
}

pub(super) fn undone(turn: &Turn, game: &Game, words: &Words) -> String {
    say!(words, "sayUndid", direction = name(turn.direction, words), score = game.score())
}

pub(super) fn blocked(direction: Direction, words: &Words) -> String {
    say!(words, "sayDirectionBlocked", direction = name(direction, words))
}

pub(super) fn hint(best: Option<Direction>, words: &Words) -> String {
    best.map_or_else(
        || say!(words, "sayNoMoves"),
        |best| say!(words, "sayHint", direction = name(best, words)),
    )
}

pub(super) fn cell(board: &Board, cell: Cell, words: &Words) -> String {
    let tile = content(board.value(cell), words);
    say!(words, "sayCell", tile = tile, row = cell.row + 1, column = cell.column + 1)
}

pub(super) fn board(game: &Game, words: &Words) -> String {
    let mut said = String::new();
    for (index, row) in game.board().to_rows().into_iter().enumerate() {
        let tiles: Vec<_> = row.into_iter().map(|value| content(value, words)).collect();
        said = said + &say!(words, "sayRow", row = index + 1, tiles = join(&tiles, ", ")) + " ";
    }
    said + &say!(words, "sayScore", score = game.score())
}

/// How a pasted board was understood.
pub fn tell_note(note: &ReadingNote, words: &Words) -> String {
    match note {
        ReadingNote::Exponents => say!(words, "readAsExponents"),
        ReadingNote::Margins => say!(words, "readWithoutMargins"),
        ReadingNote::Oblong(size) => say!(words, "readAsOblong", size = size.to_string()),
        ReadingNote::Skipped(line) => say!(words, "readWithoutLine", line = line.as_str()),
        _ => say!(words, "readAsOriginal"),
    }
}
