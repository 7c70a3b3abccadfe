//! Placement counts, which check shapes, kicks and clears against other programs.

use tilefall_core::blocks::Kind;

use super::{Board, Spot};

/// The number of ways to place every piece of `queue`, in order, in an empty Modern field.
pub fn perft(queue: &[Kind]) -> u64 {
    count(&Board::default(), queue, &mut Vec::new())
}

/// `spots` holds the placements of every piece on the way here.
fn count(board: &Board, queue: &[Kind], spots: &mut Vec<Spot>) -> u64 {
    let [kind, rest @ ..] = queue else { return 1 };
    let (start, first) = (Spot { y: 19, ..Spot::entering(*kind) }, spots.len());
    if rest.is_empty() {
        return board.count_placements(start).into();
    }
    board.placements(start, spots);
    let mut sum = 0;
    while spots.len() > first
        && let Some(spot) = spots.pop()
    {
        let is_twin = |other: &Spot| Spot { spin: spot.spin, ..*other } == spot;
        if *kind != Kind::T || !spots[first..].iter().any(is_twin) {
            let mut next = *board;
            next.place(spot);
            sum += count(&next, rest, spots);
        }
    }
    sum
}
