//! The quick player of 2048: expectimax over a simple valuation, on a board of any size.

use tilefall_core::merge::{Board, Direction, FourChance};

use super::{Advice, Measure};

/// One layer is a move and the new tile after it.
pub const USUAL_DEPTH: u32 = 2;
/// The value of a board with no move: far below that of any other.
const LOST: f64 = -1000.0;
// The valuation, in tenths.
const EMPTY: i32 = 27;
const MONOTONICITY: i32 = 10;
const SMOOTHNESS: i32 = 1;

/// 2.7 × empty cells + monotonicity + 0.1 × smoothness.
pub fn evaluate(board: &Board) -> f64 {
    f64::from(Lines::of(board).total) / 10.0
}

/// The same, on the scale of a 4×4 board. A larger one has more lines to be rough in, which is no more danger.
pub(super) fn evaluate_as_usual_size(board: &Board) -> f64 {
    let empty = board.exponents().iter().filter(|&&exponent| exponent == 0).count();
    let (room, area) = (f64::from(EMPTY) / 10.0 * empty as f64, board.exponents().len() as f64);
    room + (evaluate(board) - room) * (16.0 / area).min(1.0)
}

/// Searches to the end.
pub fn advise(board: &Board, four_chance: FourChance, depth: u32) -> Advice {
    let mut search = Search::new(board, four_chance, depth);
    loop {
        if let Some(advice) = search.run(u64::MAX) {
            return advice;
        }
    }
}

/// A search of one depth. It can be run a slice at a time, so that it never holds up a frame.
#[derive(Clone, Debug)]
pub struct Search {
    board: Board,
    /// Of a 2 and a 4.
    odds: [f64; 2],
    /// The next direction and cell to try.
    next: usize,
    found: Advice,
    /// The boards made so far, by a slide or as a leaf.
    pub(super) nodes: u64,
    /// With this many nodes it is cut off, and its values mean nothing.
    pub(super) budget: u64,
}

impl Search {
    /// `depth` is at least 1.
    pub fn new(board: &Board, four_chance: FourChance, depth: u32) -> Self {
        let odds = [1.0 - four_chance.probability(), four_chance.probability()];
        Self {
            board: *board,
            odds,
            next: 0,
            found: Advice { values: [None; 4], measure: Measure::Marks, leaves: 0, depth: depth.max(1) },
            nodes: 0,
            budget: u64::MAX,
        }
    }

    /// Goes on for about `leaves` leaves, and gives the advice if that was enough.
    pub fn run(&mut self, leaves: u64) -> Option<Advice> {
        let (area, stop) = (self.board.exponents().len(), self.found.leaves.saturating_add(leaves));
        while let Some(&direction) = Direction::ALL.get(self.next / area) {
            if self.found.leaves >= stop {
                return None;
            }
            let (slide, cell) = (self.board.slide(direction), self.next % area);
            self.next += 1;
            if slide.moved && slide.board.exponents()[cell] == 0 {
                let value = self.new_tile(&slide.board, &Lines::of(&slide.board), cell, self.found.depth);
                let share = value / slide.board.empty_indices().count() as f64;
                *self.found.values[direction as usize].get_or_insert(0.0) += share;
            }
        }
        Some(self.found)
    }

    /// The mean value of a 2 or a 4 in `cell`.
    fn new_tile(&mut self, board: &Board, lines: &Lines, cell: usize, depth: u32) -> f64 {
        let mut mean = 0.0;
        for (exponent, odds) in [(1, self.odds[0]), (2, self.odds[1])] {
            if odds > 0.0 && self.spend(if depth == 1 { 1 } else { 4 }) {
                let next = board.with_exponent(cell, exponent);
                self.found.leaves += u64::from(depth == 1);
                mean += odds
                    * if depth == 1 {
                        lines.value_after(&next, cell)
                    } else {
                        self.best_move(&next, depth - 1)
                    };
            }
        }
        mean
    }

    /// Says whether the budget allows that many more nodes.
    fn spend(&mut self, nodes: u64) -> bool {
        self.nodes = (self.nodes + nodes).min(self.budget);
        self.nodes < self.budget
    }

    fn best_move(&mut self, board: &Board, depth: u32) -> f64 {
        let mut best = LOST;
        for slide in Direction::ALL.map(|direction| board.slide(direction)).iter().filter(|slide| slide.moved)
        {
            let lines = Lines::of(&slide.board);
            let sum: f64 = slide
                .board
                .empty_indices()
                .map(|cell| self.new_tile(&slide.board, &lines, cell, depth))
                .sum();
            best = best.max(sum / slide.board.empty_indices().count() as f64);
        }
        best
    }
}

/// A board's valuation, line by line. A new tile changes one row and one column, so only those are redone.
struct Lines {
    rows: [i32; 8],
    columns: [i32; 8],
    total: i32,
}

impl Lines {
    fn of(board: &Board) -> Self {
        let size = board.size();
        let mut lines =
            Self { rows: [0; 8], columns: [0; 8], total: EMPTY * board.empty_indices().count() as i32 };
        for index in 0..size.rows().max(size.columns()) {
            lines.rows[index] = if index < size.rows() { row(board, index) } else { 0 };
            lines.columns[index] = if index < size.columns() { column(board, index) } else { 0 };
            lines.total += lines.rows[index] + lines.columns[index];
        }
        lines
    }

    /// Of `board`, which is this one with a tile added in `cell`.
    fn value_after(&self, board: &Board, cell: usize) -> f64 {
        let (y, x) = (cell / board.size().columns(), cell % board.size().columns());
        f64::from(self.total - EMPTY + row(board, y) - self.rows[y] + column(board, x) - self.columns[x])
            / 10.0
    }
}

fn row(board: &Board, index: usize) -> i32 {
    line(board.exponents(), index * board.size().columns(), 1, board.size().columns())
}

fn column(board: &Board, index: usize) -> i32 {
    line(board.exponents(), index, board.size().columns(), board.size().rows())
}

fn line(exponents: &[u8], first: usize, stride: usize, length: usize) -> i32 {
    let (mut rise, mut fall, mut roughness) = (0, 0, 0);
    for index in 1..length {
        let (before, after) = (exponents[first + (index - 1) * stride], exponents[first + index * stride]);
        let change = i32::from(after) - i32::from(before);
        rise += change.max(0);
        fall -= change.min(0);
        roughness += if before != 0 && after != 0 { change.abs() } else { 0 };
    }
    -MONOTONICITY * rise.min(fall) - SMOOTHNESS * roughness
}
