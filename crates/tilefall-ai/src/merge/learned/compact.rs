//! A packed network of the `strong` layout, in a small part of the memory that its whole tables would take.

use super::{
    Aim, Layout, Packed, Scratch, Valuer, WeightsError,
    file::{
        self, FINEST,
        small::{self, Weight},
    },
    indexer::{Indexer, Indices, Order},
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

    /// Turns each index into the place of its tail, and asks for that. Gives the sum of the heads' own weights.
    #[inline(always)]
    fn follow_heads(&self, found: &mut [Indices]) -> i32 {
        let mut sum = 0;
        for index in found.as_flattened_mut() {
            let head = self.heads[(*index >> 8) as usize % HEADS];
            let place = head.place(*index as u8);
            memory::prefetch(&self.tails, place);
            (*index, sum) = (place as u32, sum + i32::from(head.size));
        }
        sum
    }

    #[inline(always)]
    fn add_tails(&self, board: Packed, mut sum: i32, places: &[Indices]) -> f32 {
        for &place in places.as_flattened() {
            sum += i32::from(self.tails[place as usize]);
        }
        self.aim.value(self.stages.level(board) + (sum * FINEST) as f32)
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
        let of_heads = self.follow_heads(&mut found);
        self.add_tails(board, of_heads, &found)
    }

    /// A tail is found through its head, so each board takes three steps, and three boards are under way.
    #[inline(always)]
    fn value_all(&self, boards: &[Packed], ring: &mut Scratch, mut take: impl FnMut(Packed, f32)) {
        let mut of_heads = [0; 4];
        for coming in 0..boards.len() + 2 {
            if let Some(&board) = boards.get(coming) {
                let found = &mut ring[coming % 4][..PAIRS];
                self.indexer.find(self.aim.view(board), found);
                for &index in found.as_flattened() {
                    memory::prefetch(&*self.heads, (index >> 8) as usize);
                }
            }
            if let Some(next) = coming.checked_sub(1).filter(|&next| next < boards.len()) {
                of_heads[next % 4] = self.follow_heads(&mut ring[next % 4][..PAIRS]);
            }
            if let Some(due) = coming.checked_sub(2) {
                take(boards[due], self.add_tails(boards[due], of_heads[due % 4], &ring[due % 4][..PAIRS]));
            }
        }
    }
}
