//! The ways in which one queue clears an area.

use rustc_hash::FxHashSet;
use tilefall_core::blocks::{Kind, Piece};

use super::{Area, OutOfBudget, Queue, Solver, area::ROW, moves};

/// One perfect clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// In the order of play, each where it locks at that time.
    pub pieces: Vec<Piece>,
    /// For each of them, its cells as `(x, y)` in the field as it was at the start.
    pub cells: Vec<Vec<(usize, usize)>>,
}

/// A search for solutions that differ in where the pieces lie. Other orders of the same pieces are one solution.
struct Listing<'a> {
    solver: &'a mut Solver,
    most: usize,
    found: Vec<Solution>,
    /// The pieces placed, each with its cells as bits of the first area.
    path: Vec<(Piece, u128)>,
    met: FxHashSet<(Vec<(u8, u128)>, Queue)>,
}

impl Solver {
    /// Up to `most` solutions, and whether the search came to its end. Once the budget is spent, it gives those that it has.
    pub fn solutions(&mut self, area: Area, queue: Queue, most: usize) -> (Vec<Solution>, bool) {
        let (found, path, met) = Default::default();
        let mut listing = Listing { solver: self, most, found, path, met };
        let has_all = listing.extend(area, area.0, queue) == Ok(true);
        (listing.found, has_all)
    }

    /// The first of [`Self::solutions`].
    pub fn solution(&mut self, area: Area, queue: Queue) -> Option<Solution> {
        self.solutions(area, queue, 1).0.pop()
    }
}

impl Listing<'_> {
    /// `unfilled` is `area` with its cleared rows still in place. Says whether to look for more.
    fn extend(&mut self, area: Area, unfilled: u128, queue: Queue) -> Result<bool, OutOfBudget> {
        let mut placed: Vec<_> =
            self.path.iter().map(|&(piece, cells)| (piece.kind() as u8, cells)).collect();
        placed.sort_unstable();
        let is_cleared = area == Area::CLEARED;
        if !self.met.insert((placed, if is_cleared { Queue::default() } else { queue })) {
            return Ok(true);
        }
        if is_cleared {
            self.found.push(solution(&self.path));
            return Ok(self.found.len() < self.most);
        }
        let rows: Vec<_> = (0..u128::BITS / ROW).filter(|y| unfilled >> (y * ROW) & 0x3ff != 0).collect();
        for (kind, rest) in queue.choices(self.solver.holds) {
            for one in self.moves(area, kind) {
                if !self.solver.clears(one.rest, rest)? {
                    continue;
                }
                let cells = one.piece().cells().map(|(x, y)| 1 << (rows[y as usize] * ROW + x as u32)).sum();
                self.path.push((one.piece(), cells));
                if !self.extend(one.rest, unfilled & !cells, rest)? {
                    return Ok(false);
                }
                self.path.pop();
            }
        }
        Ok(true)
    }

    fn moves(&self, area: Area, kind: Kind) -> Vec<moves::Move> {
        let mut all = Vec::new();
        moves::list(area, kind, self.solver.movement, &mut all);
        all
    }
}

fn solution(path: &[(Piece, u128)]) -> Solution {
    let places = |cells: u128| {
        let bits = (0..u128::BITS).filter(|bit| cells >> bit & 1 != 0);
        bits.map(|bit| ((bit % ROW) as usize, (bit / ROW) as usize)).collect()
    };
    let (pieces, cells) = path.iter().map(|&(piece, cells)| (piece, places(cells))).unzip();
    Solution { pieces, cells }
}
