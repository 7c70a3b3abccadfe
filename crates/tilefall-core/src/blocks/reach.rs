//! Every place that a piece can reach, by a plain breadth-first search over the engine's own moves.

use super::{Input, Move, Piece, Rotation, Spin, Stack};

/// More than any field, with room for kicks above it.
const ROWS: usize = 72;

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A turn.
    Turn(Rotation),
    /// One cell.
    Tap(Move),
    /// Held until the piece stops.
    Held(Move),
}

impl Key {
    /// Turns come first and the drop last, so that of equally short paths the one found is the natural one.
    pub const TAPS: &[Self] = &[
        Self::Turn(Rotation::Right),
        Self::Turn(Rotation::Left),
        Self::Tap(Move::Left),
        Self::Tap(Move::Right),
        Self::Tap(Move::Down),
    ];
    /// Taps and held keys. The last two drop.
    pub const ALL: &[Self] = &[
        Self::Turn(Rotation::Right),
        Self::Turn(Rotation::Left),
        Self::Tap(Move::Left),
        Self::Tap(Move::Right),
        Self::Held(Move::Left),
        Self::Held(Move::Right),
        Self::Held(Move::Down),
        Self::Tap(Move::Down),
    ];

    /// What it does at first.
    pub fn input(self) -> Input {
        match self {
            Self::Turn(turn) => Input::Turn(turn),
            Self::Tap(way) | Self::Held(way) => Input::Step(way),
        }
    }
}

/// A piece, and what locking it there would count as.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Placement {
    /// Where it is.
    pub piece: Piece,
    /// How it got there.
    pub spin: Spin,
}

/// Two ways of facing that cover the same cells are one placement.
impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        self.spin == other.spin && self.piece.cells().eq(other.piece.cells())
    }
}

impl From<Piece> for Placement {
    fn from(piece: Piece) -> Self {
        Self { piece, spin: Spin::None }
    }
}

#[derive(Clone, Copy)]
struct Node {
    at: Placement,
    /// The node that it was reached from, and how.
    from: Option<(u16, Key)>,
}

/// Gives each position of a piece once, those that take the fewest keys first.
pub struct Reach<'a> {
    stack: &'a Stack,
    keys: &'a [Key],
    falls_at_once: bool,
    nodes: Vec<Node>,
    given: usize,
    /// By spin, facing and row.
    seen: [[[u32; ROWS]; 4]; 3],
}

impl<'a> Reach<'a> {
    /// With `falls_at_once`, the piece is on the stack again after every move.
    pub fn new(stack: &'a Stack, start: Placement, keys: &'a [Key], falls_at_once: bool) -> Self {
        let mut reach =
            Self { stack, keys, falls_at_once, nodes: Vec::new(), given: 0, seen: [[[0; ROWS]; 4]; 3] };
        reach.visit(Node { at: start, from: None });
        reach
    }

    /// Every placement, each once.
    pub fn placements(mut self) -> Vec<Placement> {
        let mut found = Vec::new();
        while let Some(placement) = self.next_landing() {
            if !found.contains(&placement) {
                found.push(placement);
            }
        }
        found
    }

    /// The fewest keys after which a hard drop makes `target`.
    pub fn route(mut self, target: Placement) -> Option<Vec<Key>> {
        while self.next_landing()? != target {}
        Some(self.path())
    }

    /// The keys that lead to the position given last.
    pub(super) fn path(&self) -> Vec<Key> {
        let (mut path, mut index) = (Vec::new(), self.given - 1);
        while let Some((before, key)) = self.nodes[index].from {
            path.insert(0, key);
            index = before.into();
        }
        path
    }

    fn next_landing(&mut self) -> Option<Placement> {
        loop {
            let at = self.next()?;
            // A piece that only dropped lands where it would have anyway.
            if !matches!(self.nodes[self.given - 1].from, Some((_, key)) if key.input() == Input::Step(Move::Down))
            {
                return Some(self.landed(at));
            }
        }
    }

    fn landed(&self, at: Placement) -> Placement {
        let piece = self.stack.landing(at.piece);
        if piece == at.piece { at } else { piece.into() }
    }

    fn pressed(&self, piece: Piece, key: Key) -> Option<Placement> {
        let moved = match key {
            Key::Turn(turn) => {
                let (piece, kick) = self.stack.turned(piece, turn)?;
                Placement { piece, spin: Spin::of(self.stack, piece, Some(kick)) }
            }
            Key::Tap(way) | Key::Held(way) => self.stack.moved(piece, way)?.into(),
        };
        let moved = if self.falls_at_once { self.landed(moved) } else { moved };
        if matches!(key, Key::Held(_)) { self.pressed(moved.piece, key).or(Some(moved)) } else { Some(moved) }
    }

    fn visit(&mut self, node: Node) {
        let Placement { piece, spin } = node.at;
        let (x, y) = piece.cells().next().unwrap_or_default();
        let row = &mut self.seen[spin as usize][usize::from(piece.facing)][y as usize];
        if std::mem::replace(row, *row | 1 << x) >> x & 1 == 0 {
            self.nodes.push(node);
        }
    }
}

impl Iterator for Reach<'_> {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        let at = self.nodes.get(self.given)?.at;
        for &key in self.keys {
            if let Some(next) = self.pressed(at.piece, key) {
                self.visit(Node { at: next, from: Some((self.given as u16, key)) });
            }
        }
        self.given += 1;
        Some(at)
    }
}
