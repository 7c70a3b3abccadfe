//! Whether a queue can clear an area.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tilefall_core::blocks::Kind;

use super::{
    Area, Movement, Queue,
    moves::{self, Move},
};

/// What an area and a known answer take at most, with the slack of their tables.
const NODE_BYTES: usize = 300;
const ANSWER_BYTES: usize = 80;
const CLEARED: u32 = 0;
const UNLISTED: Children = Children { first: u32::MAX, count: 0 };

/// A search has visited as many positions as it was allowed to. Asked again, it goes on from what it has learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

/// A stretch of [`Solver::children`].
#[derive(Clone, Copy, Debug, PartialEq)]
struct Children {
    first: u32,
    count: u8,
}

/// An area that has been met, and for each kind the areas that such a piece leaves.
#[derive(Debug)]
struct Node {
    area: Area,
    children: [Children; 7],
}

/// A search, with all that it has learned.
#[derive(Debug)]
pub struct Solver {
    /// How many more positions it may visit.
    pub budget: u64,
    pub(super) movement: Movement,
    pub(super) holds: bool,
    most_bytes: usize,
    nodes: Vec<Node>,
    numbers: FxHashMap<Area, u32>,
    children: Vec<u32>,
    answers: FxHashMap<(u32, Queue), bool>,
    moves: Vec<Move>,
}

impl Solver {
    /// It forgets all that it has learned whenever that would take more than `megabytes`.
    pub fn new(movement: Movement, holds: bool, megabytes: usize) -> Self {
        let (nodes, numbers, children, answers, moves) = Default::default();
        let most_bytes = megabytes << 20;
        Self { budget: u64::MAX, movement, holds, most_bytes, nodes, numbers, children, answers, moves }
    }

    /// Whether some of the pieces of `queue` can fill `area`.
    pub fn clears(&mut self, area: Area, queue: Queue) -> Result<bool, OutOfBudget> {
        let queue = Queue::new(queue.kinds().take(area.pieces() + usize::from(self.holds)));
        if queue.len() < area.pieces() {
            return Ok(false);
        }
        loop {
            if self.nodes.is_empty() || self.is_full() {
                self.forget();
            }
            let node = self.number(area);
            match self.search(node, area.pieces(), queue) {
                Err(OutOfBudget) if self.budget > 0 => {}
                answer => return answer,
            }
        }
    }

    fn is_full(&self) -> bool {
        NODE_BYTES * self.nodes.len() + ANSWER_BYTES * self.answers.len() > self.most_bytes
    }

    fn forget(&mut self) {
        (self.nodes, self.numbers, self.children, self.answers) = Default::default();
        self.number(Area::CLEARED);
    }

    fn number(&mut self, area: Area) -> u32 {
        *self.numbers.entry(area).or_insert_with(|| {
            self.nodes.push(Node { area, children: [UNLISTED; 7] });
            self.nodes.len() as u32 - 1
        })
    }

    /// It also stops when its memory is full.
    fn search(&mut self, node: u32, pieces: usize, queue: Queue) -> Result<bool, OutOfBudget> {
        if node == CLEARED {
            return Ok(true);
        }
        // The last two pieces are placed faster than an answer is looked up.
        let key = (pieces > 2).then(|| (node, queue.canonical(self.holds)));
        if let Some(key) = key {
            if let Some(&answer) = self.answers.get(&key) {
                return Ok(answer);
            }
            if self.budget == 0 || self.is_full() {
                return Err(OutOfBudget);
            }
            self.budget -= 1;
        }
        let mut answer = false;
        'choices: for (kind, rest) in queue.choices(self.holds) {
            let children = self.children_of(node, kind);
            for index in children.clone() {
                if self.search(self.children[index], pieces - 1, rest)? {
                    // What served this queue is likely to serve the next.
                    self.children[children.start..=index].rotate_right(1);
                    answer = true;
                    break 'choices;
                }
            }
        }
        if let Some(key) = key {
            self.answers.insert(key, answer);
        }
        Ok(answer)
    }

    fn children_of(&mut self, node: u32, kind: Kind) -> Range<usize> {
        if self.nodes[node as usize].children[kind as usize] == UNLISTED {
            self.list_children(node, kind);
        }
        let Children { first, count } = self.nodes[node as usize].children[kind as usize];
        first as usize..first as usize + usize::from(count)
    }

    fn list_children(&mut self, node: u32, kind: Kind) {
        let (mut moves, node) = (std::mem::take(&mut self.moves), node as usize);
        moves::list(self.nodes[node].area, kind, self.movement, &mut moves);
        self.nodes[node].children[kind as usize] =
            Children { first: self.children.len() as u32, count: moves.len() as u8 };
        for one in moves.drain(..) {
            let child = self.number(one.rest);
            self.children.push(child);
        }
        self.moves = moves;
    }
}
