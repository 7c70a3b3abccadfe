//! A set of boards whose tiles have the same sum.
//!
//! Given three rows, the sum leaves few ways to fill the last. So boards are kept in groups that share three
//! rows, with a bit for each last row: a few bytes a board, and neighbours share a cache line.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
    sync::LazyLock,
};

use bytemuck::{Pod, Zeroable};

use crate::merge::learned::Packed;

const GROUP: usize = u32::BITS as usize;
const LAST_ROW: u32 = 48;

/// Up to 32 boards.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Group {
    /// The three rows, above the number of a run of 32 in [`Rows::by_sum`].
    key: u64,
    /// A bit for each row of that run.
    members: u32,
    /// How many boards the groups before it hold.
    first: u32,
}

struct Rows {
    /// Every row in the order of sums. Each sum begins a new run.
    by_sum: Vec<u16>,
    places: Box<[u32; 1 << 16]>,
}

static ROWS: LazyLock<Rows> = LazyLock::new(|| {
    let sum = |row: &u16| {
        Packed(u64::from(*row)).exponents().into_iter().map(|exponent| 1 << exponent >> 1).sum::<u32>()
    };
    let mut sorted: Vec<u16> = (0..=u16::MAX).collect();
    sorted.sort_by_cached_key(sum);
    let (mut by_sum, mut places) = (Vec::new(), bytemuck::zeroed_box::<[u32; 1 << 16]>());
    for alike in sorted.chunk_by(|one, other| sum(one) == sum(other)) {
        for &row in alike {
            places[usize::from(row)] = by_sum.len() as u32;
            by_sum.push(row);
        }
        by_sum.resize(by_sum.len().next_multiple_of(GROUP), 0);
    }
    Rows { by_sum, places }
});

/// A board's group, and its bit there.
#[inline]
fn locate(board: Packed) -> (u64, u32) {
    let place = ROWS.places[(board.0 >> LAST_ROW) as usize] as usize;
    (board.0 << 16 | (place / GROUP) as u64, 1 << (place % GROUP))
}

impl Group {
    pub fn len(&self) -> usize {
        self.members.count_ones() as usize
    }

    /// In the order of their values.
    #[inline]
    pub fn boards(&self) -> impl Iterator<Item = Packed> {
        let (rows, upper) = (&ROWS.by_sum[usize::from(self.key as u16) * GROUP..], self.key >> 16);
        let mut left = self.members;
        std::iter::from_fn(move || {
            let bit = (left != 0).then(|| left.trailing_zeros())?;
            left &= left - 1;
            Some(Packed(upper | u64::from(rows[bit as usize]) << LAST_ROW))
        })
    }

    #[inline]
    fn place(&self, bit: u32) -> Option<usize> {
        (self.members & bit != 0).then(|| (self.first + (self.members & (bit - 1)).count_ones()) as usize)
    }
}

/// How many boards there are in these groups.
pub fn count(groups: &[Group]) -> usize {
    groups.iter().map(Group::len).sum()
}

/// A board's place among those of a whole layer.
pub fn search(layer: &[Group], board: Packed) -> Option<usize> {
    let (key, bit) = locate(board);
    layer[layer.binary_search_by_key(&key, |group| group.key).ok()?].place(bit)
}

/// One wide multiplication. The standard hasher would take longer than all else in the solver.
#[derive(Default)]
struct Folding(u64);

impl Hasher for Folding {
    #[inline]
    fn write_u64(&mut self, key: u64) {
        let product = u128::from(key) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are words");
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

type ByKey<T> = HashMap<u64, T, BuildHasherDefault<Folding>>;

/// Boards that one thread has come upon.
#[derive(Default)]
pub struct Gathered(ByKey<u32>);

impl Gathered {
    #[inline]
    pub fn add(&mut self, board: Packed) {
        let (key, bit) = locate(board);
        *self.0.entry(key).or_default() |= bit;
    }

    /// Sorted, for [`join`].
    pub fn into_groups(self) -> Vec<Group> {
        let mut groups: Vec<_> =
            self.0.into_iter().map(|(key, members)| Group { key, members, first: 0 }).collect();
        groups.sort_unstable_by_key(|group| group.key);
        groups
    }
}

/// The layer of all the boards in these parts. It does not depend on how they were shared out.
pub fn join(parts: &[Vec<Group>]) -> Vec<Group> {
    let mut groups = parts.concat();
    // This sort only has to merge runs.
    groups.sort_by_key(|group| group.key);
    groups.dedup_by(|later, kept| {
        let same = later.key == kept.key;
        kept.members |= if same { later.members } else { 0 };
        same
    });
    let mut first = 0;
    for group in &mut groups {
        group.first = first;
        first += group.members.count_ones();
    }
    groups
}

/// A layer with its values, hashed for many quick questions.
#[derive(Default)]
pub struct Solved {
    groups: ByKey<[u32; 2]>,
    values: Vec<u32>,
}

impl Solved {
    pub fn new(layer: &[Group], values: Vec<u32>) -> Self {
        Self { groups: layer.iter().map(|group| (group.key, [group.members, group.first])).collect(), values }
    }

    /// A board that is not there is worth nothing.
    #[inline]
    pub fn value(&self, board: Packed) -> u32 {
        let (key, bit) = locate(board);
        let place =
            self.groups.get(&key).and_then(|&[members, first]| Group { key, members, first }.place(bit));
        place.map_or(0, |place| self.values[place])
    }
}
