//! A position as a few dozen small patterns, each of which is a row in the weights.
//!
//! The numbering is part of the weights' format.

use tilefall_core::blocks::Kind;

use crate::blocks::{Bag, Position, board::COLUMNS};

/// Names the first row of each family of patterns, given how many it has.
macro_rules! families {
    ($first:expr;) => { pub(super) const FEATURES: usize = $first; };
    ($first:expr; $(#[$doc:meta])* $name:ident: $count:expr, $($rest:tt)*) => {
        $(#[$doc])* const $name: usize = $first;
        families!($name + $count; $($rest)*);
    };
}

families! { 0;
    /// A column and its height.
    HEIGHT: COLUMNS * 24,
    /// Three columns side by side, and the two steps between them.
    STEPS: 8 * 9 * 9,
    /// The cells on both sides above a column, and how nearly full the first two rows there are.
    SURFACE: 256 * 3 * 3,
    /// The cells on both sides of a covered gap, how nearly full its row is, and whether it is one cell high.
    GAP_SIDES: 256 * 3 * 2,
    /// A covered gap's height, the cells on top of it, how nearly full its row is, and the way in from the side.
    GAP_COVER: 5 * 8 * 4 * 3,
    /// The lowest column, and the rows that wait for it alone.
    WELL: COLUMNS * 9,
    /// Rows with a covered cell.
    HOLED: 21,
    /// Rows of garbage to dig, and the cells on top of them.
    LOAD: 11 * 24,
    /// The spare piece, and back to back.
    SPARE: 7 * 2,
    COMBO: 8,
    /// The next piece, if it is known.
    NEXT: 8,
    /// How soon a T comes, and an I.
    WAIT: 2 * 20,
}

/// What is untidy about a stack.
#[derive(Clone, Copy, Debug)]
pub(in crate::blocks) struct Flaws {
    pub(in crate::blocks) holed_rows: u32,
    pub(in crate::blocks) top: i32,
}

/// Takes the patterns of a position.
pub(super) trait Sink {
    fn add(&mut self, feature: usize);
}

impl Sink for Vec<u16> {
    fn add(&mut self, feature: usize) {
        self.push(feature as u16);
    }
}

/// The patterns of the pieces to come. They are the same for every position at one depth of a search.
pub(super) fn of_queue(queue: &[Kind], bag: Bag, sink: &mut impl Sink) {
    sink.add(NEXT + queue.first().map_or(7, |&kind| kind as usize));
    for (first, wanted) in [(WAIT, Kind::T), (WAIT + 20, Kind::I)] {
        let left = bag.kinds().count();
        // Where it is not in sight, the mean of where it may be.
        let guess = if bag.kinds().any(|kind| kind == wanted) { left / 2 } else { left + 3 };
        let seen = queue.iter().take(6).position(|&kind| kind == wanted);
        sink.add(first + seen.unwrap_or(6 + (queue.len() + guess).min(13)));
    }
}

/// Higher cells are left out, so that every window fits in a word.
const SEEN: u64 = (1 << 26) - 1;

#[inline(always)]
pub(super) fn of_position(position: &Position, sink: &mut impl Sink) -> Flaws {
    // Each has two walls on either side.
    let (mut columns, mut heights) = ([u32::MAX; COLUMNS + 4], [32; COLUMNS + 4]);
    // The rows with at least one, two, three and four empty cells.
    let mut lacking = [0u32; 4];
    let (mut holed, mut cells, mut top, mut lowest) = (0, 0, 0, u32::MAX);
    for x in 0..COLUMNS {
        let column = (position.board.0[x] & SEEN) as u32;
        let height = 32 - column.leading_zeros();
        (columns[x + 2], heights[x + 2]) = (column, height);
        let [one, two, three, four] = lacking;
        lacking = [one | !column, two | one & !column, three | two & !column, four | three & !column];
        holed |= !column & ((1 << height) - 1);
        cells += (position.board.0[x] >> position.buried).count_ones();
        (top, lowest) = (top.max(height), lowest.min(height << 4 | x as u32));
        sink.add(HEIGHT + 24 * x + height.min(23) as usize);
    }
    let lacks = |count: usize, y: u32| (lacking[count - 1] >> y & 1) as usize;

    let step = |x: usize| (heights[x + 3] as i32 - heights[x + 2] as i32).clamp(-4, 4) + 4;
    for x in 0..COLUMNS - 2 {
        sink.add(STEPS + 81 * x + (9 * step(x) + step(x + 1)) as usize);
    }
    for x in 2..COLUMNS + 2 {
        let y = heights[x];
        let sides = (columns[x - 1] >> y & 15) << 4 | columns[x + 1] >> y & 15;
        let rows = 3 * (lacks(2, y) + lacks(3, y)) + lacks(2, y + 1) + lacks(4, y + 1);
        sink.add(SURFACE + 9 * sides as usize + rows);
    }
    if holed != 0 {
        for x in 2..COLUMNS + 2 {
            let column = columns[x];
            let mut roofed = !column & column >> 1;
            while roofed != 0 {
                let y = roofed.trailing_zeros();
                roofed &= roofed - 1;
                let length = (column << (31 - y)).leading_zeros().min(y + 1).min(5) as usize;
                let window = |side: u32| ((side << 2 | 3) >> y & 15) as usize;
                let (sides, row) =
                    (window(columns[x - 1]) << 4 | window(columns[x + 1]), lacks(2, y) + lacks(3, y));
                sink.add(GAP_SIDES + 6 * sides + 2 * row + usize::from(length > 1));
                let way_in = |near: usize, far: usize| {
                    usize::from(heights[near] <= y) + usize::from(heights[near].max(heights[far]) <= y)
                };
                let way_in = way_in(x - 1, x - 2).max(way_in(x + 1, x + 2));
                let cover = (column >> y).count_ones().min(8) as usize - 1;
                sink.add(GAP_COVER + ((8 * (length - 1) + cover) * 4 + row + lacks(4, y)) * 3 + way_in);
            }
        }
    }

    let ready = (lacking[1] >> (lowest >> 4)).trailing_zeros().min(8);
    sink.add(WELL + (9 * (lowest & 15) + ready) as usize);
    sink.add(HOLED + holed.count_ones().min(20) as usize);
    let load = if position.buried > 0 { cells / 2 } else { cells / 8 };
    sink.add(LOAD + 24 * usize::from(position.buried.min(10)) + load.min(23) as usize);
    sink.add(SPARE + 2 * position.spare as usize + usize::from(position.chain.back_to_back));
    sink.add(COMBO + position.chain.combo.min(7) as usize);
    Flaws { holed_rows: holed.count_ones(), top: top as i32 }
}
