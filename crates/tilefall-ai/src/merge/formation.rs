//! Arrangements of large tiles on 4×4 for which there are tables, and a book that is made from those.

use tilefall_core::merge::Direction;

use super::learned::{Packed, reflect};

/// Stands for a large tile that takes no part in a merge. Two of these do not merge.
pub const LARGE: u8 = 15;

/// The large tiles stand still in the top left corner, while a new tile is built beside them. Cells are counted row by
/// row. The limits leave out boards that good play hardly meets, which are most of all boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Formation {
    /// Of its file.
    pub name: &'static str,
    /// Where the large tiles stand.
    pub large: &'static [usize],
    /// The exponent of the tile to build.
    pub exponent: u8,
    /// What becomes of that tile.
    pub goal: Goal,
    /// After the goal, the large tiles stand until the other tiles have this sum. A table that ended at once would
    /// take no care that the next new tile does not force them to move.
    pub settled: u32,
    /// A limit on tiles that repeat another: 1 for each 16, and 2 for each larger one.
    pub repeats: u32,
    /// A limit on how far the sum of the other tiles may pass the tile to build.
    pub spare: u32,
    /// Cells in which no tile of 64 or more may lie.
    pub far: &'static [usize],
    /// Cells in which the built tile may not lie.
    pub astray: &'static [usize],
    /// The size of its file.
    pub bytes: u64,
}

/// What becomes of the tile that is built in a formation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// It merges with the last large tile, which is the least, and of the same size.
    Merge,
    /// Every large tile is larger, so it joins them in this cell.
    Join(usize),
}

const FIVE_LARGE: Formation = Formation {
    name: "five-large",
    large: &[0, 1, 2, 4, 5],
    exponent: 9,
    goal: Goal::Merge,
    settled: 64,
    repeats: 3,
    spare: 48,
    far: &[12, 13, 14, 15],
    astray: &[9],
    bytes: 0,
};

const SIX_LARGE: Formation = Formation {
    name: "six-large",
    large: &[0, 1, 2, 4, 5, 6],
    exponent: 9,
    goal: Goal::Merge,
    settled: 0,
    repeats: 6,
    spare: 64,
    far: &[12],
    astray: &[],
    bytes: 1_293_488_632,
};

/// Those of the `max` player. A board belongs to the first that it fits, so one with more large tiles comes first.
pub const FORMATIONS: [Formation; 7] = [
    Formation {
        name: "seven-large",
        large: &[0, 1, 2, 4, 5, 6, 8],
        far: &[15],
        bytes: 96_800_448,
        ..SIX_LARGE
    },
    SIX_LARGE,
    Formation { name: "six-to-seven", goal: Goal::Join(8), settled: 32, bytes: 1_293_584_800, ..SIX_LARGE },
    Formation { settled: 112, spare: 96, bytes: 2_962_802_080, ..FIVE_LARGE },
    Formation {
        name: "five-to-six",
        goal: Goal::Join(6),
        spare: 64,
        astray: &[],
        bytes: 2_655_511_232,
        ..FIVE_LARGE
    },
    Formation { name: "five-large-256", exponent: 8, bytes: 1_115_382_592, ..FIVE_LARGE },
    Formation { name: "five-large-128", exponent: 7, bytes: 428_093_464, ..FIVE_LARGE },
];

/// A board that is in a formation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    /// The board as it lies in the table: turned to the top left corner, and with [`LARGE`] tiles.
    pub board: Packed,
    /// The board turned so, with its own large tiles, or [`LARGE`] for those that are larger still.
    pub turned: Packed,
    symmetry: usize,
}

impl Fit {
    /// Which move on [`Self::board`] stands for this one on the real board.
    pub fn way(&self, direction: Direction) -> usize {
        let real_cell = |cell| i32::from(reflect(cell, self.symmetry));
        // Left, up, right and down lead from cell 5 to these.
        let leads = [4, 1, 6, 9].map(|cell| real_cell(cell) - real_cell(5));
        leads.iter().position(|&lead| lead == [-1, -4, 1, 4][direction as usize]).unwrap_or(0)
    }
}

/// The place of the first of these formations that the 4×4 board with these exponents is in, in any symmetry.
pub(super) fn first_fit(formations: &[Formation], exponents: &[u8]) -> Option<(usize, Fit)> {
    let turned: [[u8; 16]; 8] = std::array::from_fn(|symmetry| {
        std::array::from_fn(|cell| exponents[usize::from(reflect(cell as u8, symmetry))])
    });
    formations.iter().enumerate().find_map(|(place, formation)| {
        let (symmetry, board) =
            (0..8).find_map(|symmetry| Some((symmetry, formation.pack(turned[symmetry])?)))?;
        let turned = Packed::new(turned[symmetry].map(|exponent| exponent.min(LARGE)));
        Some((place, Fit { board, turned, symmetry }))
    })
}

impl Formation {
    /// The large tiles alone, as they stand in the table at first.
    pub(super) fn start(&self) -> Packed {
        let mut exponents = [0; 16];
        self.large.iter().for_each(|&cell| exponents[cell] = LARGE);
        if self.goal == Goal::Merge {
            exponents[self.last()] = self.exponent;
        }
        Packed::new(exponents)
    }

    /// All four bits of each cell of the large tiles.
    pub(super) fn large_cells(&self) -> u64 {
        self.large.iter().map(|cell| 15 << (4 * cell)).sum()
    }

    /// Where the last large tile stands.
    pub(super) fn last(&self) -> usize {
        self.large[self.large.len() - 1]
    }

    fn pack(&self, mut exponents: [u8; 16]) -> Option<Packed> {
        let kinds = self.large.iter().fold(0u64, |kinds, &cell| kinds | 1 << exponents[cell]);
        let least = kinds.trailing_zeros() as u8;
        let suits_goal = match self.goal {
            Goal::Merge => least == self.exponent && exponents[self.last()] == least,
            Goal::Join(_) => least > self.exponent,
        };
        self.large.iter().for_each(|&cell| exponents[cell] = 0);
        let fits = suits_goal
            && kinds.count_ones() as usize == self.large.len()
            && exponents.iter().all(|&exponent| exponent <= self.exponent);
        fits.then(|| Packed(Packed::new(exponents).0 | self.start().0))
    }
}
