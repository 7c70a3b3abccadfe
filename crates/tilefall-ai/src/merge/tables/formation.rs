//! Arrangements of large tiles on 4×4 for which there are tables.

use tilefall_core::merge::Board;

use crate::merge::learned::{Packed, reflect};

/// Stands for any large tile but the last in a table. Two of these do not merge.
pub const LARGE: u8 = 15;

/// The large tiles stand still in the top left corner. The last of them needs a twin, which has to be built and
/// merged with it. Cells are counted row by row. The limits leave out boards that good play hardly meets, which are
/// most of all boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Formation {
    /// Of its file.
    pub name: &'static str,
    /// Where the large tiles stand.
    pub large: &'static [usize],
    /// The step of the last large tile, and of its twin.
    pub step: u8,
    /// After the merge, they stand until the other tiles have this sum. A merge opens its row, and a table that
    /// ended there would take no care that the next new tile does not force that row to move.
    pub settled: u32,
    /// A limit on tiles that repeat another: 1 for each 16, and 2 for each larger one.
    pub repeats: u32,
    /// A limit on how far the sum of the other tiles may pass the twin.
    pub spare: u32,
    /// Cells in which no tile of 64 or more may lie.
    pub far: &'static [usize],
    /// Cells in which the twin may not lie.
    pub astray: &'static [usize],
    /// The size of its file.
    pub bytes: u64,
}

const FIVE_LARGE: Formation = Formation {
    name: "five-large",
    large: &[0, 1, 2, 4, 5],
    step: 9,
    settled: 64,
    repeats: 3,
    spare: 48,
    far: &[12, 13, 14, 15],
    // Beside a larger last tile it has to make the sixth of the block.
    astray: &[9],
    bytes: 0,
};

/// Those of the `max` player. A board belongs to the first that it fits.
pub const FORMATIONS: [Formation; 4] = [
    Formation {
        name: "six-large",
        large: &[0, 1, 2, 4, 5, 6],
        step: 9,
        settled: 0,
        repeats: 6,
        spare: 64,
        far: &[12],
        astray: &[],
        bytes: 1_293_488_632,
    },
    Formation { settled: 112, spare: 96, bytes: 2_962_802_080, ..FIVE_LARGE },
    Formation { name: "five-large-256", step: 8, bytes: 1_115_382_592, ..FIVE_LARGE },
    Formation { name: "five-large-128", step: 7, bytes: 428_093_464, ..FIVE_LARGE },
];

impl Formation {
    /// A 4×4 board as it lies in the table, if some symmetry puts it in this formation, and for each of its
    /// directions the one that stands for it there.
    pub(super) fn fit(&self, board: &Board) -> Option<(Packed, [usize; 4])> {
        (0..8).find_map(|symmetry| {
            let steps =
                std::array::from_fn(|cell| board.exponents()[usize::from(reflect(cell as u8, symmetry))]);
            let packed = self.pack(steps)?;
            // Left, up, right and down lead from cell 5 to these.
            let leads =
                [4, 1, 6, 9].map(|cell| i32::from(reflect(cell, symmetry)) - i32::from(reflect(5, symmetry)));
            Some((
                packed,
                [-1, -4, 1, 4].map(|lead| leads.iter().position(|&other| other == lead).unwrap_or(0)),
            ))
        })
    }

    /// Where the last large tile stands.
    pub(super) fn last(&self) -> usize {
        self.large[self.large.len() - 1]
    }

    fn pack(&self, mut steps: [u8; 16]) -> Option<Packed> {
        let (last, least) = (self.last(), steps[self.last()]);
        let kinds = self.large.iter().fold(0u64, |kinds, &cell| kinds | 1 << steps[cell]);
        let stands = kinds.count_ones() as usize == self.large.len()
            && kinds.trailing_zeros() == u32::from(least)
            && least >= self.step;
        let is_small = |cell| self.large.contains(&cell) || steps[cell] <= self.step;
        // A larger last tile passes for one of the right step, up to the merge that it cannot make.
        let is_due = [last + 1, last + 4].iter().any(|&cell| steps.get(cell) == Some(&self.step));
        if !stands || is_due && least > self.step || !(0..16).all(is_small) {
            return None;
        }
        self.large.iter().for_each(|&cell| steps[cell] = LARGE);
        steps[last] = self.step;
        Some(Packed::new(steps))
    }
}
