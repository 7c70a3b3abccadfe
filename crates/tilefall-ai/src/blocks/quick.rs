//! The quick player: it looks at the piece in play alone, and keeps the stack low and whole.

use tilefall_core::blocks::{Piece, Placement, State};

// What each flaw of a placement costs.
const HEIGHT: i32 = 5;
const ROW_EDGE: i32 = 3;
const COLUMN_EDGE: i32 = 8;
const HOLE: i32 = 12;
const WELL: i32 = 3;
const LOCK_OUT: i32 = 100_000;

/// The best place for the piece in play, on any field and with any piece set.
pub fn quick_choice(state: &State) -> Option<Placement> {
    let mut placements = state.placements();
    placements.sort_by_cached_key(|placement| cost(state, placement.piece));
    placements.iter().find(|&&placement| !state.tops_out(placement)).or(placements.first()).copied()
}

pub(super) fn cost(state: &State, piece: Piece) -> i32 {
    let (mut stack, size) = (*state.field().stack(), state.field().size());
    let lines = stack.place(piece).count_ones() as i32;
    let (columns, rows) = (size.columns() as i32, size.rows() as i32);
    let middle = piece.bottom() + piece.cells().last().map_or(0, |(_, y)| y);
    let mut cost = HEIGHT * (middle / 2 - lines) + LOCK_OUT * i32::from(piece.bottom() >= rows);
    let top = stack.top() as i32;
    for x in 0..columns {
        let (mut covered, mut well) = (false, 0);
        for y in (0..=top).rev() {
            let [here, left, right, below] =
                [(x, y), (x - 1, y), (x + 1, y), (x, y - 1)].map(|(x, y)| stack.is_filled(x, y));
            covered |= here;
            well = if !here && left && right { well + 1 } else { 0 };
            // An empty row has two edges, at the walls; only those beyond that count.
            let edges =
                i32::from(here != left) + i32::from(x == columns - 1 && !here) - 2 * i32::from(x == 0);
            cost += ROW_EDGE * edges + COLUMN_EDGE * i32::from(here != below);
            cost += HOLE * i32::from(covered && !here) + WELL * well;
        }
    }
    cost
}
