//! Every place that a piece can reach, by a plain breadth-first search over the engine's own moves.

use tilefall_core::blocks::{Input, Move, Piece, Stack, Turn};

/// Turns and shifts come before the drop, so that of equally short paths the one found is the natural one.
const INPUTS: [Input; 5] = [
    Input::Turn(Turn::Right),
    Input::Turn(Turn::Left),
    Input::Step(Move::Left),
    Input::Step(Move::Right),
    Input::Step(Move::Down),
];
/// More than any field, with room for kicks above it.
const ROWS: usize = 72;

struct Node {
    piece: Piece,
    /// The node that it was reached from, and the index of the input.
    from: Option<(u16, u8)>,
}

pub(super) struct Reach {
    nodes: Vec<Node>,
    /// The resting nodes. Of those that cover the same cells, only the nearest.
    rests: Vec<usize>,
}

impl Reach {
    /// With `falls_at_once`, the piece is on the stack again after every input.
    pub(super) fn new(stack: &Stack, start: Piece, falls_at_once: bool) -> Self {
        let mut seen = [[0u32; ROWS]; 4];
        let mut is_new = |piece: Piece| {
            let (x, y) = piece.cells().next().unwrap_or_default();
            let row = &mut seen[usize::from(piece.facing())][y as usize];
            std::mem::replace(row, *row | 1 << x) >> x & 1 == 0
        };
        is_new(start);
        let mut reach = Self { nodes: vec![Node { piece: start, from: None }], rests: Vec::new() };
        let mut index = 0;
        while let Some(&Node { piece, .. }) = reach.nodes.get(index) {
            for (number, input) in (0..).zip(INPUTS) {
                let next = match input {
                    Input::Turn(turn) => stack.turned(piece, turn).map(|(turned, _)| turned),
                    Input::Step(way) => stack.moved(piece, way),
                    _ => None,
                };
                match next.map(|next| if falls_at_once { stack.landing(next) } else { next }) {
                    Some(next) if is_new(next) => {
                        reach.nodes.push(Node { piece: next, from: Some((index as u16, number)) })
                    }
                    None if input == Input::Step(Move::Down) => reach.rest(index),
                    _ => {}
                }
            }
            index += 1;
        }
        reach
    }

    fn rest(&mut self, index: usize) {
        let cells = self.nodes[index].piece.cells();
        if !self.placements().any(|known| known.cells().eq(cells.clone())) {
            self.rests.push(index);
        }
    }

    pub(super) fn placements(&self) -> impl ExactSizeIterator<Item = Piece> {
        self.rests.iter().map(|&index| self.nodes[index].piece)
    }

    /// The fewest steps and turns that lead to one of the placements.
    pub(super) fn path(&self, placement: usize) -> Vec<Input> {
        let first = self.nodes[self.rests[placement]].from;
        let back = std::iter::successors(first, |&(node, _)| self.nodes[usize::from(node)].from);
        let mut path: Vec<_> = back.map(|(_, input)| INPUTS[usize::from(input)]).collect();
        path.reverse();
        path
    }
}
