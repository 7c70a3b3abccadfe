//! Where a piece can lock inside an area.
//!
//! A position is the bit of the bottom left of the piece's tightest box, so one word holds all positions of a facing,
//! and a shift moves them all. Two rows above the area are enough: from any higher, no turn reaches into it.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use tilefall_core::blocks::{Kind, Piece};

use super::area::{Area, ROW, in_every_row};

/// What a player may do with a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Movement {
    /// Only drop it from above.
    Hard,
    /// Also lower it, and then shift it and make quarter turns.
    #[default]
    Soft,
    /// Also make half turns.
    HalfTurns,
}

/// One offset that a turn tries.
#[derive(Clone, Copy)]
struct Kick {
    /// In bits.
    shift: i32,
    /// The positions from which it stays between the walls and above the floor.
    from: u128,
}

/// A piece that faces one way.
#[derive(Clone, Copy)]
struct Shape {
    /// At position 0.
    cells: u128,
    bits: [u32; 4],
    /// The positions between the walls.
    inside: u128,
    /// For a right, a half and a left turn.
    kicks: [[Kick; 5]; 3],
}

static SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[shape(Kind::I, 0); 4]; 7];
    let mut index = 0;
    while index < 28 {
        shapes[index / 4][index % 4] = shape(Kind::ALL[index / 4], index % 4);
        index += 1;
    }
    shapes
};

/// The left, bottom and width of a piece's cells, in the box that the rules turn it in.
const fn bounds(kind: Kind, facing: usize) -> (i32, i32, i32) {
    let mask = kind.mask(facing);
    let columns = (mask | mask >> 4 | mask >> 8 | mask >> 12) & 0xf;
    (columns.trailing_zeros() as i32, mask.trailing_zeros() as i32 / 4, columns.count_ones() as i32)
}

const fn positions_between_walls(width: i32) -> u32 {
    (1 << (ROW as i32 + 1 - width)) - 1
}

const fn kick(kind: Kind, from: usize, to: usize, (dx, dy): (i8, i8)) -> Kick {
    let ((from_left, from_bottom, _), (left, bottom, width)) = (bounds(kind, from), bounds(kind, to));
    let (dx, dy) = (dx as i32 + left - from_left, dy as i32 + bottom - from_bottom);
    let columns = positions_between_walls(width);
    let columns = (if dx < 0 { columns << -dx } else { columns >> dx }) & ((1 << ROW) - 1);
    let lowest = if dy < 0 { -dy as u32 } else { 0 };
    Kick { shift: dx + ROW as i32 * dy, from: in_every_row(columns) << (lowest * ROW) }
}

const fn shape(kind: Kind, facing: usize) -> Shape {
    let (left, bottom, width) = bounds(kind, facing);
    let inside = in_every_row(positions_between_walls(width));
    let mut shape = Shape { cells: 0, bits: [0; 4], inside, kicks: [[Kick { shift: 0, from: 0 }; 5]; 3] };
    let (mut mask, mut index) = (kind.mask(facing), 0);
    while mask != 0 {
        let bit = mask.trailing_zeros() as i32;
        shape.bits[index] = (bit % 4 - left + ROW as i32 * (bit / 4 - bottom)) as u32;
        shape.cells |= 1 << shape.bits[index];
        (mask, index) = (mask & (mask - 1), index + 1);
    }
    index = 0;
    while index < 5 {
        let (right, half, left) = ((facing + 1) % 4, (facing + 2) % 4, (facing + 3) % 4);
        let (dx, dy) = kind.kicks(left)[index];
        shape.kicks[0][index] = kick(kind, facing, right, kind.kicks(facing)[index]);
        shape.kicks[2][index] = kick(kind, facing, left, (-dx, -dy));
        if index < 2 {
            shape.kicks[1][index] = kick(kind, facing, half, Kind::half_kicks(facing)[index]);
        }
        index += 1;
    }
    shape
}

/// The facings of a kind that differ in their cells.
fn distinct_shapes(kind: Kind) -> &'static [Shape] {
    &SHAPES[kind as usize][..crate::blocks::spot::distinct_facings(kind)]
}

/// A set of positions. Most areas are low enough for the smaller and faster word.
trait Word:
    Copy
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Into<u128>
{
    fn of(bits: u128) -> Self;

    fn shifted(self, by: i32) -> Self {
        self << by.max(0) as u32 >> (-by).max(0) as u32
    }
}

impl Word for u64 {
    fn of(bits: u128) -> Self {
        bits as Self
    }
}

impl Word for u128 {
    fn of(bits: u128) -> Self {
        bits
    }
}

/// One way to lock a piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    kind: Kind,
    facing: u8,
    position: u32,
    /// What is then left to fill.
    pub(super) rest: Area,
}

impl Move {
    pub(super) fn piece(self) -> Piece {
        let (left, bottom, _) = bounds(self.kind, self.facing.into());
        let (x, y) = ((self.position % ROW) as i32 - left, (self.position / ROW) as i32 - bottom);
        Piece::in_box(self.kind, self.facing, (x as i8, y as i8))
    }
}

/// Fills the empty `moves` with those of a piece, the most promising first. It leaves out those that plainly cannot go on.
pub(super) fn list(area: Area, kind: Kind, movement: Movement, moves: &mut Vec<Move>) {
    if area.lines() <= 4 {
        list_in::<u64>(area, kind, movement, moves);
    } else {
        list_in::<u128>(area, kind, movement, moves);
    }
    moves.sort_by_key(|one| one.rest.roughness());
}

fn list_in<W: Word>(area: Area, kind: Kind, movement: Movement, moves: &mut Vec<Move>) {
    let (empty, filled) = (W::of(area.0), W::of(area.filled()));
    // The flood takes most of the time, and is needed only for a promising move under an overhang.
    let mut reached = None;
    for (facing, shape) in distinct_shapes(kind).iter().enumerate() {
        let within = shape.bits.iter().fold(W::of(shape.inside), |all, &bit| all & empty >> bit);
        let blocked = blocked(shape, filled);
        let mut resting: u128 = (within & !(!blocked << ROW)).into();
        while resting != 0 {
            let position = resting.trailing_zeros();
            resting &= resting - 1;
            let rest = area.without(shape.cells << position);
            if rest.has_odd_part() || rest.pieces() == 1 && !is_one_piece(rest) {
                continue;
            }
            let has = |positions: W| positions.into() >> position & 1 != 0;
            if !has(shadow(blocked))
                || movement != Movement::Hard
                    && has(reached.get_or_insert_with(|| flood(filled, kind, movement))[facing])
            {
                moves.push(Move { kind, facing: facing as u8, position, rest });
            }
        }
    }
}

fn is_one_piece(Area(cells): Area) -> bool {
    let mut shapes = Kind::ALL.iter().flat_map(|&kind| distinct_shapes(kind));
    shapes.any(|shape| shape.cells >> shape.bits[0] == cells >> cells.trailing_zeros())
}

/// The positions at which a piece overlaps the stack.
fn blocked<W: Word>(shape: &Shape, filled: W) -> W {
    shape.bits.iter().fold(W::of(0), |any, &bit| any | filled >> bit)
}

/// Each position, and all that are below one.
fn shadow<W: Word>(positions: W) -> W {
    [ROW, 2 * ROW, 4 * ROW].into_iter().fold(positions, |all, rows| all | all >> rows)
}

/// The positions that a piece can reach, for each of its distinct facings.
fn flood<W: Word>(filled: W, kind: Kind, movement: Movement) -> [W; 4] {
    const OFF_LEFT_WALL: u128 = !in_every_row(1);
    let shapes = &SHAPES[kind as usize];
    let blocked: [W; 4] = std::array::from_fn(|facing| blocked(&shapes[facing], filled));
    let fits: [W; 4] = std::array::from_fn(|facing| W::of(shapes[facing].inside) & !blocked[facing]);
    let mut reached: [W; 4] = std::array::from_fn(|facing| fits[facing] & !shadow(blocked[facing]));
    let turns: &[usize] = match movement {
        _ if kind == Kind::O => &[],
        Movement::HalfTurns => &[0, 1, 2],
        _ => &[0, 2],
    };
    let mut spread = [W::of(0); 4];
    while let Some(from) = (0..4).find(|&facing| reached[facing] != spread[facing]) {
        let before = spread[from];
        while reached[from] != spread[from] {
            let (now, off_wall) = (reached[from], W::of(OFF_LEFT_WALL));
            spread[from] = now;
            reached[from] = now | (now << 1 & off_wall | (now & off_wall) >> 1 | now >> ROW) & fits[from];
        }
        for &turn in turns {
            let (to, mut trying) = ((from + turn + 1) % 4, reached[from] & !before);
            for kick in &shapes[from].kicks[turn] {
                let succeeds = trying & W::of(kick.from) & !blocked[to].shifted(-kick.shift);
                reached[to] = reached[to] | succeeds.shifted(kick.shift);
                trying = trying & !succeeds;
            }
        }
    }
    match distinct_shapes(kind).len() {
        2 => std::array::from_fn(|facing| reached[facing] | reached[facing ^ 2]),
        _ => reached,
    }
}
