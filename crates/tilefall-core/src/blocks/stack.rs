//! Which cells are filled, and so where a piece can go.

use super::{Move, Piece, Rotation};

const MAX_ROWS: usize = 60;
/// Bits of wall left of x = 0: as far as the box of a kicked piece can reach.
const WALL: i32 = 4;

/// The filled cells of a field, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    /// From the floor up, with the walls set.
    rows: [u32; MAX_ROWS],
    walls: u32,
    height: usize,
}

impl Stack {
    pub(super) fn new(columns: usize, height: usize) -> Self {
        let walls = !(((1 << columns) - 1) << WALL);
        Self { rows: [walls; MAX_ROWS], walls, height }
    }

    /// The floor is solid, and the space above the field is open.
    fn row(&self, y: i32) -> u32 {
        if y < 0 { u32::MAX } else { self.rows.get(y as usize).copied().unwrap_or(self.walls) }
    }

    /// Walls and floor count as filled.
    pub fn is_filled(&self, x: i32, y: i32) -> bool {
        self.row(y) >> (x + WALL) & 1 != 0
    }

    /// Bit `x` for each filled cell of a row. The bits past the last column mean nothing.
    #[inline]
    pub fn row_bits(&self, y: usize) -> u32 {
        self.row(y as i32) >> WALL
    }

    /// The number of rows up to the highest filled cell.
    pub fn top(&self) -> usize {
        self.rows[..self.height].iter().rposition(|&row| row != self.walls).map_or(0, |y| y + 1)
    }

    /// The number of rows, the hidden ones included.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether every cell of `piece` is free.
    pub fn fits(&self, piece: Piece) -> bool {
        let (mask, x, y) = (u32::from(piece.mask()), i32::from(piece.x) + WALL, i32::from(piece.y));
        (0..4).all(|row| (mask >> (4 * row) & 0xf) << x & self.row(y + row) == 0)
    }

    /// The piece one cell further, if it fits there.
    pub fn moved(&self, piece: Piece, way: Move) -> Option<Piece> {
        let (dx, dy) = [(-1, 0), (1, 0), (0, -1)][way as usize];
        Some(piece.moved(dx, dy)).filter(|&moved| self.fits(moved))
    }

    /// The turned piece and the index of the offset that let it fit, if any does.
    pub fn turned(&self, piece: Piece, turn: Rotation) -> Option<(Piece, usize)> {
        let offsets = piece.shapes.of(piece.kind).offsets(piece.facing, turn);
        offsets.map(|(dx, dy)| piece.turned(turn).moved(dx, dy)).zip(0..).find(|&(tried, _)| self.fits(tried))
    }

    /// Where the piece comes to rest if it falls straight down.
    pub fn landing(&self, mut piece: Piece) -> Piece {
        while let Some(lower) = self.moved(piece, Move::Down) {
            piece = lower;
        }
        piece
    }

    /// Fills the cells of `piece` and removes full rows. Gives those, as bit `y` for each.
    pub fn place(&mut self, piece: Piece) -> u64 {
        for (x, y) in piece.cells() {
            self.fill(x as usize, y as usize);
        }
        let mut cleared = 0;
        for y in (piece.bottom() as usize..self.height).take(4).rev() {
            if self.rows[y] == u32::MAX {
                self.rows.copy_within(y + 1..self.height, y);
                self.rows[self.height - 1] = self.walls;
                cleared |= 1 << y;
            }
        }
        cleared
    }

    /// A cell above the field is lost.
    pub fn fill(&mut self, x: usize, y: usize) {
        if y < self.height {
            self.rows[y] |= 1 << (x as i32 + WALL);
        }
    }

    /// Pushes everything up by a row that is full but for `hole`.
    pub fn raise(&mut self, hole: usize) {
        self.rows.copy_within(..self.height - 1, 1);
        self.rows[0] = !(1 << (hole as i32 + WALL));
    }
}
