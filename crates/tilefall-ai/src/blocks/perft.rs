//! Placement counts, which check shapes, kicks and clears against other programs.

use tilefall_core::blocks::{Kind, Move, Piece, Rules, Stack};

use super::reach::Reach;

/// The number of ways to place every piece of `queue`, in order, in an empty Modern field.
pub fn perft(queue: &[Kind]) -> u64 {
    let empty = *Rules::Modern.empty_field().stack();
    let start = |&kind| empty.moved(Rules::Modern.entering(kind)?, Move::Down);
    count(&empty, &queue.iter().filter_map(start).collect::<Vec<_>>())
}

fn count(stack: &Stack, queue: &[Piece]) -> u64 {
    let [piece, rest @ ..] = queue else { return 1 };
    if !stack.fits(*piece) {
        return 0;
    }
    let reach = Reach::new(stack, *piece, false);
    if rest.is_empty() {
        return reach.placements().len() as u64;
    }
    let after = |placement| {
        let mut next = *stack;
        next.place(placement);
        count(&next, rest)
    };
    reach.placements().map(after).sum()
}
