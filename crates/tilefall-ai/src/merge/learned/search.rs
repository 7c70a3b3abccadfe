//! Expectimax above a learned value.

use arrayvec::ArrayVec;

use super::{Aim, Packed, Slid, Valuer, aim::best_of, network::Scratch};
use crate::cpu::with_best_instructions;

const LEAF_BITS: u32 = 14;
const NODE_BITS: u32 = 15;
/// A 2 or a 4, in any cell.
const MOST_NEW_TILES: usize = 32;
const DEEPEST: u32 = 12;
/// A search by [`Reach::Effort`] gives up a depth that would take it past this many leaves.
pub const MOST_LEAVES: u64 = 1_000_000;

/// How far to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Every line of this many moves. At 1 there is no search.
    Depth(u32),
    /// The lines that matter, ever deeper until a move stands out or this many boards have been valued. A
    /// crowded board has few lines, so the search goes deepest where the danger is. A network of safety gets more
    /// boards where it sees danger, and fewer elsewhere.
    Effort(u64),
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// What they mean.
    pub aim: Aim,
    /// The worth of left, up, right and down; negative infinity where that is blocked.
    pub values: [f32; 4],
    /// How many moves ahead it looked, at most.
    pub depth: u32,
    /// How many boards it valued, repeats included.
    pub leaves: u64,
}

impl Found {
    /// The place of the first of the highest values, unless the game is over.
    #[inline]
    pub fn best(&self) -> Option<usize> {
        best_of(self.values)
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    board: Packed,
    value: f32,
    /// Of a node: the number of its search, above its depth.
    stamp: u32,
}

/// A search's memory. What it finds never depends on what it was asked before.
pub struct Searcher {
    leaves: Box<[Entry; 1 << LEAF_BITS]>,
    nodes: Box<[Entry; 1 << NODE_BITS]>,
    searches: u32,
    new_leaves: [Packed; 4 * MOST_NEW_TILES],
    scratch: Box<Scratch>,
}

impl Default for Searcher {
    fn default() -> Self {
        fn table<const LENGTH: usize>() -> Box<[Entry; LENGTH]> {
            vec![Entry::default(); LENGTH]
                .try_into()
                .unwrap_or_else(|_| unreachable!("the lengths are equal"))
        }
        let new_leaves = [Packed(0); _];
        Self { leaves: table(), nodes: table(), searches: 0, new_leaves, scratch: Box::default() }
    }
}

impl Searcher {
    /// `slides` are the boards after each move, with its gain. A searcher must stay with one `valuer`.
    pub fn search(
        &mut self,
        valuer: &impl Valuer,
        slides: [Option<(Packed, f32)>; 4],
        fours: f32,
        reach: Reach,
    ) -> Found {
        self.searches += 1;
        if self.searches == 1 << 24 {
            *self = Self { searches: 1, ..Self::default() };
        }
        let point = valuer.aim().point();
        let selective = matches!(reach, Reach::Effort(_));
        let aim = valuer.aim();
        let mut search = Search { memory: self, valuer, aim, fours, point, selective, leaves: 0 };
        let first = match reach {
            Reach::Depth(depth) => depth,
            Reach::Effort(_) => 2,
        };
        let mut found = Found { aim, values: [f32::NEG_INFINITY; 4], depth: first, leaves: 0 };
        for (value, slide) in found.values.iter_mut().zip(slides) {
            *value = slide
                .map_or(*value, |(board, gain)| gain * search.point + search.after_move(board, first - 1));
        }
        while let Reach::Effort(effort) = reach {
            let best = found.values.into_iter().fold(aim.lost(), f32::max);
            let rivals = found.values.iter().filter(|&&value| value >= aim.bar(best)).count();
            if rivals < 2 || search.leaves as f32 >= effort as f32 * aim.care(best) || found.depth == DEEPEST
            {
                break;
            }
            let slides = slides.map(Option::unwrap_or_default);
            let mut deeper = found.values;
            search.deepen(&mut deeper, &slides, found.depth);
            if search.is_spent() {
                break;
            }
            (found.values, found.depth) = (deeper, found.depth + 1);
        }
        Found { leaves: search.leaves, ..found }
    }
}

struct Search<'a, V> {
    memory: &'a mut Searcher,
    valuer: &'a V,
    aim: Aim,
    /// The odds that a new tile is a 4.
    fours: f32,
    /// What a point is worth.
    point: f32,
    /// Whether it passes over poor moves, and looks a move less far after a 4.
    selective: bool,
    leaves: u64,
}

impl<V: Valuer> Search<'_, V> {
    /// Whether the next board's four slides could take it past its budget. From then on its values mean nothing.
    #[inline(always)]
    fn is_spent(&self) -> bool {
        self.selective && self.leaves + 4 > MOST_LEAVES
    }

    /// The worth of a board that awaits its new tile, looking `depth` more moves ahead.
    fn after_move(&mut self, board: Packed, depth: u32) -> f32 {
        with_best_instructions(
            #[inline(always)]
            || self.mean_over_tiles(board, depth),
        )
    }

    #[inline(always)]
    fn mean_over_tiles(&mut self, board: Packed, depth: u32) -> f32 {
        if depth == 0 {
            return self.leaf(board);
        }
        let (slot, stamp) = (slot(board, NODE_BITS), self.memory.searches << 8 | depth);
        let known = self.memory.nodes[slot];
        // Stamps only rise, so this one is of this search, and at least as deep if that is allowed.
        if known.board == board && (known.stamp == stamp || known.stamp > stamp && self.selective) {
            return known.value;
        }
        if let Some(value) = self.valuer.exact(board) {
            return value;
        }
        let mut dealt = ArrayVec::<_, MOST_NEW_TILES>::new();
        for cell in board.empty_cells() {
            for board in [Packed(board.0 | cell), Packed(board.0 | cell << 1)] {
                dealt.push((board, board.slides()));
            }
        }
        self.value_leaves(&dealt);
        let (mut twos, mut fours) = (0.0, 0.0);
        for [two, four] in dealt.as_chunks().0 {
            twos += self.before_move(two, depth - 1);
            fours += self.before_move(four, (depth - 1).saturating_sub(self.selective.into()));
        }
        let value =
            (twos * (1.0 - self.fours) + fours * self.fours) / board.empty_cells().len().max(1) as f32;
        self.memory.nodes[slot] = Entry { board, value, stamp };
        value
    }

    /// The worth of the best move, looking `depth` moves beyond it.
    #[inline(always)]
    fn before_move(&mut self, &(board, ref slides): &(Packed, [Slid; 4]), depth: u32) -> f32 {
        if self.is_spent() {
            return self.aim.lost();
        }
        let mut values = [f32::NEG_INFINITY; 4];
        for (value, slid) in values.iter_mut().zip(slides) {
            if slid.board != board {
                *value = slid.gained as f32 * self.point + self.leaf(slid.board);
            }
        }
        if depth > 0 {
            self.deepen(&mut values, &slides.map(|slid| (slid.board, slid.gained as f32)), depth);
        }
        values.into_iter().fold(self.aim.lost(), |best, value| if value > best { value } else { best })
    }

    /// Searches the moves from the most promising down, while they may still be the best.
    fn deepen(&mut self, values: &mut [f32; 4], slides: &[(Packed, f32); 4], depth: u32) {
        let (mut waiting, mut bar) = (*values, f32::NEG_INFINITY);
        while let Some(way) = best_of(waiting).filter(|&way| waiting[way] >= bar) {
            let (board, gain) = slides[way];
            values[way] = gain * self.point + self.after_move(board, depth);
            waiting[way] = f32::NEG_INFINITY;
            if self.selective {
                bar = bar.max(self.aim.bar(values[way]));
            }
        }
    }

    /// Puts the boards that these moves make into the table of leaves, all at once. Different new tiles often slide
    /// into the same board, so most are there already.
    #[inline(always)]
    fn value_leaves(&mut self, dealt: &[(Packed, [Slid; 4])]) {
        let (Searcher { leaves, new_leaves, scratch, .. }, mut count) = (&mut *self.memory, 0);
        for (board, slides) in dealt {
            for slid in slides {
                // Without a branch, which would be mispredicted half of the time.
                let known = &mut leaves[slot(slid.board, LEAF_BITS)].board;
                let is_new = (slid.board != *board) & (slid.board != *known);
                *known = std::hint::select_unpredictable(is_new, slid.board, *known);
                new_leaves[count] = slid.board;
                count += usize::from(is_new);
            }
        }
        self.valuer.value_all(
            &new_leaves[..count],
            scratch,
            #[inline(always)]
            |board, value| leaves[slot(board, LEAF_BITS)] = leaf_entry(self.valuer, board, value),
        );
    }

    #[inline(always)]
    fn leaf(&mut self, board: Packed) -> f32 {
        self.leaves += 1;
        let entry = &mut self.memory.leaves[slot(board, LEAF_BITS)];
        if entry.board != board {
            *entry = lone_leaf_entry(self.valuer, board);
        }
        entry.value
    }
}

#[cold]
fn lone_leaf_entry(valuer: &impl Valuer, board: Packed) -> Entry {
    leaf_entry(valuer, board, valuer.value(board))
}

/// What a search makes of the `value` of a board.
#[inline(always)]
fn leaf_entry(valuer: &impl Valuer, board: Packed, value: f32) -> Entry {
    if let Some(value) = valuer.exact(board) {
        return Entry { board, value, stamp: 0 };
    }
    let (value, risk) = (valuer.aim().at_leaf(board, value), valuer.further_risk(board));
    Entry { board, value: if risk > 0.0 { value - risk * (1.0 + value) } else { value }, stamp: 0 }
}

#[inline]
fn slot(board: Packed, bits: u32) -> usize {
    (board.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
}
