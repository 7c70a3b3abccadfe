//! Iterative deepening for the quick player, within a budget of nodes.
//!
//! The empty cells say little about the size of a search: one move can open half of a full board. So each depth is
//! measured, and the next is judged by how the last two grew.

use tilefall_core::merge::{Board, FourChance};

use super::{Advice, quick::Search};

/// How far a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// In moves.
    pub depth: u32,
    /// Boards made, at all depths together. One move ahead is searched in any case, which takes at most 504.
    pub nodes: u64,
}

/// Searches one move ahead, then two, and so on. Its advice is that of the last depth that it finished.
#[derive(Clone, Debug)]
pub struct Deepening {
    board: Board,
    four_chance: FourChance,
    limit: Limit,
    search: Search,
    /// The last depth that was finished, and its nodes.
    finished: Option<(Advice, u64)>,
    /// The nodes of the depths before `search`.
    spent: u64,
}

impl Deepening {
    /// Nothing is searched until it is run.
    pub fn new(board: &Board, four_chance: FourChance, limit: Limit) -> Self {
        let search = Search::new(board, four_chance, 1);
        Self { board: *board, four_chance, limit, search, finished: None, spent: 0 }
    }

    /// The boards made so far.
    pub fn nodes(&self) -> u64 {
        self.spent + self.search.nodes
    }

    /// Searches to the end.
    pub fn finish(&mut self) -> Advice {
        loop {
            if let Some(advice) = self.run(u64::MAX) {
                return advice;
            }
        }
    }

    /// Goes on for about `leaves` leaves at each depth, and gives the advice if that was enough.
    pub fn run(&mut self, leaves: u64) -> Option<Advice> {
        loop {
            let advice = self.search.run(leaves)?;
            if self.search.nodes == self.search.budget {
                return self.finished.map(|(advice, _)| advice);
            }
            let (nodes, left) = (self.search.nodes, self.limit.nodes.saturating_sub(self.nodes()));
            let expected = next_size(self.finished.map_or(1, |(_, nodes)| nodes), nodes);
            if advice.depth >= self.limit.depth || expected >= left {
                return Some(advice);
            }
            (self.finished, self.spent) = (Some((advice, nodes)), self.nodes());
            self.search = Search::new(&self.board, self.four_chance, advice.depth + 1);
            self.search.budget = left;
        }
    }
}

/// The greatest depth up to `wanted` at which a search of every line should stay within `nodes`; at least 1.
/// `size_at` runs such a search and counts its nodes, and is asked only about depths that are quick.
pub fn deepest(wanted: u32, nodes: u64, mut size_at: impl FnMut(u32) -> u64) -> u32 {
    const QUICK: u64 = 1_000_000;
    let (mut before, mut size) = (1, size_at(1));
    for depth in 2..=wanted {
        let expected = next_size(before, size);
        if expected > nodes {
            return depth - 1;
        }
        // The last depth is for the caller to search.
        (before, size) = (size, if expected < QUICK && depth < wanted { size_at(depth) } else { expected });
    }
    wanted
}

/// The nodes of the next depth, if it grows as the last did.
fn next_size(before: u64, last: u64) -> u64 {
    last.saturating_mul(last.div_ceil(before.max(1)))
}
