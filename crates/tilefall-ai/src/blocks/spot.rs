//! A piece of the seven by its centre, which is always one of its cells. The bot protocol counts the same way.

use tilefall_core::blocks::{Kind, Piece, Placement, Spin};

pub(super) type Offset = (i32, i32);

/// One of the seven pieces, at a place in the Modern field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spot {
    /// Which piece.
    pub kind: Kind,
    /// Quarter turns to the right, from 0 to 3.
    pub facing: u8,
    /// The column of its centre.
    pub x: i8,
    /// The row of its centre.
    pub y: i8,
    /// What locking it there counts as.
    pub spin: Spin,
}

impl Spot {
    /// As it enters, before its first drop.
    pub const fn entering(kind: Kind) -> Self {
        Self { kind, facing: 0, x: 4, y: 20, spin: Spin::None }
    }

    /// The column of its leftmost cell, and the row of its lowest.
    #[inline(always)]
    pub(crate) fn left_and_bottom(self) -> Offset {
        let [a, b, c, d] = self.cells();
        (a.0.min(b.0).min(c.0).min(d.0), a.1)
    }

    #[inline(always)]
    pub(super) fn cells(self) -> [Offset; 4] {
        let cells = SHAPES[self.kind as usize][usize::from(self.facing % 4)].cells;
        cells.map(|(x, y)| (x + i32::from(self.x), y + i32::from(self.y)))
    }
}

impl From<Placement> for Spot {
    fn from(Placement { piece, spin }: Placement) -> Self {
        let (kind, facing, (left, bottom)) = (piece.kind(), piece.facing(), piece.corner());
        let (x, y) = centre(kind, facing as usize);
        Self { kind, facing, x: left + x as i8, y: bottom + y as i8, spin }
    }
}

impl From<Spot> for Placement {
    fn from(Spot { kind, facing, x, y, spin }: Spot) -> Self {
        let (right, up) = centre(kind, facing as usize % 4);
        Self { piece: Piece::in_box(kind, facing, (x - right as i8, y - up as i8)), spin }
    }
}

/// A piece that faces one way, with every offset counted from its centre.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The lowest first.
    pub(super) cells: [Offset; 4],
    /// Where the centre goes in a right turn, and in a left one.
    pub(super) kicks: [[Offset; 5]; 2],
}

/// By kind and facing.
pub(super) const SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[shape(Kind::I, 0); 4]; 7];
    let mut index = 0;
    while index < 28 {
        shapes[index / 4][index % 4] = shape(Kind::ALL[index / 4], index % 4);
        index += 1;
    }
    shapes
};

/// How many facings of a kind differ in their cells.
#[inline(always)]
pub(crate) fn distinct_facings(kind: Kind) -> usize {
    match kind {
        Kind::O => 1,
        Kind::I | Kind::S | Kind::Z => 2,
        _ => 4,
    }
}

/// From the bottom left of the box.
const fn centre(kind: Kind, facing: usize) -> Offset {
    match kind {
        Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing],
        Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing],
        _ => (1, 1),
    }
}

const fn shape(kind: Kind, facing: usize) -> Shape {
    let ((x, y), right, left) = (centre(kind, facing), (facing + 1) % 4, (facing + 3) % 4);
    let mut shape = Shape { cells: [(0, 0); 4], kicks: [[(0, 0); 5]; 2] };
    let (mut mask, mut index) = (kind.mask(facing), 0);
    while mask != 0 {
        let bit = mask.trailing_zeros() as i32;
        shape.cells[index] = (bit % 4 - x, bit / 4 - y);
        (mask, index) = (mask & (mask - 1), index + 1);
    }
    index = 0;
    while index < 5 {
        let (to, (dx, dy)) = (centre(kind, right), kind.kicks(facing)[index]);
        shape.kicks[0][index] = (to.0 - x + dx as i32, to.1 - y + dy as i32);
        let (to, (dx, dy)) = (centre(kind, left), kind.kicks(left)[index]);
        shape.kicks[1][index] = (to.0 - x - dx as i32, to.1 - y - dy as i32);
        index += 1;
    }
    shape
}
