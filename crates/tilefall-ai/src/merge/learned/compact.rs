//! A packed network of the `strong` layout, in a small part of the memory that its whole tables would take.

use super::{
    Aim, Layout, Packed, Valuer, WeightsError,
    file::{
        self, FINEST,
        small::{self, Weight},
    },
    indexer::{Indexer, Order},
    memory,
    stages::Stages,
};

const PAIRS: usize = 4;
const HEADS: usize = PAIRS << 16;

/// A 4-tuple's weight, and where the weights of the 6-tuples that extend it lie.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Head {
    start: u32,
    size: i16,
    /// The ways to fill the two further cells that have a weight lie between these.
    first: u8,
    last: u8,
}

/// Gives the same values as the [`super::Network`] of the same file.
pub struct Compact {
    indexer: Indexer,
    heads: Box<[Head; HEADS]>,
    /// The first is 0, and stands for every weight that is missing.
    tails: Box<[i16]>,
    stages: Stages,
    aim: Aim,
}

impl Compact {
    /// From the bytes of a packed file.
    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (header, mut source) = file::open(bytes)?;
        let layout = &header.about.layout;
        let (aim, stages) = (header.about.aim, Stages::new(header.about.aim));
        let weights = small::read(&header, &mut source, &stages)?;
        let fits =
            |weight: &Weight| weight.value % FINEST == 0 && i16::try_from(weight.value / FINEST).is_ok();
        if "strong".parse::<Layout>().as_ref() != Ok(layout) || !weights.iter().all(fits) {
            return Err(WeightsError::Damaged("these are not packed weights of the strong layout".into()));
        }
        let order = Order::of(2);
        let tails_of = || {
            let of_six = weights.iter().filter(|weight| usize::from(weight.tuple) < PAIRS);
            of_six.map(|weight| {
                (
                    usize::from(weight.tuple) << 16 | weight.index as usize >> 8,
                    order.place(weight.index) as u8,
                    weight,
                )
            })
        };

        let heads = memory::table(HEADS).and_then(|heads| heads.try_into().ok());
        let mut heads: Box<[Head; HEADS]> = heads.ok_or(WeightsError::Memory)?;
        for (head, tail, _) in tails_of() {
            let head = &mut heads[head];
            head.first = if head.start == 0 { tail } else { head.first.min(tail) };
            (head.last, head.start) = (head.last.max(tail), 1);
        }
        let mut length = 1;
        for head in heads.iter_mut().filter(|head| head.start != 0) {
            head.start = length;
            length += u32::from(head.last - head.first) + 1;
        }
        let mut tails = memory::table(length as usize).ok_or(WeightsError::Memory)?;
        for (head, tail, weight) in tails_of() {
            tails[heads[head].place(tail)] = (weight.value / FINEST) as i16;
        }
        for weight in weights.iter().filter(|weight| usize::from(weight.tuple) >= PAIRS) {
            heads[(usize::from(weight.tuple) - PAIRS) << 16 | weight.index as usize].size =
                (weight.value / FINEST) as i16;
        }
        Ok(Self { indexer: Indexer::new(&layout.first(PAIRS), |_| order), heads, tails, stages, aim })
    }
}

impl Head {
    #[inline]
    fn place(self, tail: u8) -> usize {
        let offset = tail.wrapping_sub(self.first);
        let place = self.start as usize + usize::from(offset);
        std::hint::select_unpredictable(offset <= self.last.wrapping_sub(self.first), place, 0)
    }
}

impl Valuer for Compact {
    fn aim(&self) -> Aim {
        self.aim
    }

    #[inline(always)]
    fn value(&self, board: Packed) -> f32 {
        let mut found = [[0; 8]; PAIRS];
        self.indexer.find(self.aim.view(board), &mut found);
        let mut sum = 0;
        for &index in found.as_flattened() {
            let head = self.heads[(index >> 8) as usize % HEADS];
            sum += i32::from(head.size) + i32::from(self.tails[head.place(index as u8)]);
        }
        self.aim.value(self.stages.level(board) + (sum * FINEST) as f32)
    }
}
