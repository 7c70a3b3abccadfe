//! Arrangements of large tiles on 4×4 for which there are tables.

use tilefall_core::merge::Board;

use crate::merge::learned::{Packed, reflect};

/// Stands for any large tile in a table. Two of these do not merge.
pub const LARGE: u8 = 15;

/// The large tiles stand still in the top left corner, and one more tile has to be built beside them. Cells are
/// counted row by row. The limits leave out boards that good play hardly meets, which are most of all boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Formation {
    /// Of its file.
    pub name: &'static str,
    /// Where the large tiles stand. Only the last may be as small as the tile to build.
    pub large: &'static [usize],
    /// The step of the tile to build.
    pub step: u8,
    /// Where that tile has to come to lie.
    pub goals: &'static [usize],
    /// A limit on tiles that repeat another: 1 for each 16, and 2 for each larger one.
    pub repeats: u32,
    /// A limit on how far the sum of the tiles in play may pass the tile to build.
    pub spare: u32,
    /// Cells in which no tile of 64 or more may lie.
    pub far: &'static [usize],
    /// The size of its file.
    pub bytes: u64,
}

/// Those of the `max` player.
pub const FORMATIONS: [Formation; 2] = [
    Formation {
        name: "six-large",
        large: &[0, 1, 2, 4, 5, 6],
        step: 9,
        goals: &[7, 10],
        repeats: 6,
        spare: 64,
        far: &[12],
        bytes: 1_290_715_024,
    },
    Formation {
        name: "five-large",
        large: &[0, 1, 2, 4, 5],
        step: 9,
        goals: &[6],
        repeats: 3,
        spare: 48,
        far: &[12, 13, 14, 15],
        bytes: 2_558_590_720,
    },
];

impl Formation {
    /// A 4×4 board as it lies in the table, if some symmetry puts it in this formation, and for each of its
    /// directions the one that stands for it there.
    pub(super) fn fit(&self, board: &Board) -> Option<(Packed, [usize; 4])> {
        (0..8).find_map(|symmetry| {
            let steps = std::array::from_fn(|cell| board.steps()[usize::from(reflect(cell as u8, symmetry))]);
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

    fn pack(&self, mut steps: [u8; 16]) -> Option<Packed> {
        let (&last, others) = self.large.split_last()?;
        let kinds = self.large.iter().fold(0u64, |kinds, &cell| kinds | 1 << steps[cell]);
        let stands = kinds.count_ones() as usize == self.large.len()
            && steps[last] >= self.step
            && others.iter().all(|&cell| steps[cell] > self.step);
        let is_small = |cell| self.large.contains(&cell) || steps[cell] <= self.step;
        let is_built = self.goals.iter().any(|&cell| steps[cell] == self.step);
        if !stands || is_built || !(0..16).all(is_small) {
            return None;
        }
        self.large.iter().for_each(|&cell| steps[cell] = LARGE);
        Some(Packed::new(steps))
    }
}
