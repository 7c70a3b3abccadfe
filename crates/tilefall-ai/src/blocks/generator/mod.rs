//! Every placement of a piece, with tucks, kicks and spins, found on bitboards. There are no half turns.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(any(test, target_arch = "x86_64", target_feature = "neon", target_feature = "simd128"))]
mod bands;
mod flood;
mod plane;
// Without such instructions it would gain nothing, and takes minutes to compile.
#[cfg(any(test, target_feature = "neon", target_feature = "simd128"))]
mod vectors;

use tilefall_core::blocks::{Kind, Spin};

use self::{flood::Found, plane::Plane};
use super::{Board, Spot, board::COLUMNS, distinct_facings};

/// What is done with the placements.
trait Take {
    /// Whether the same cells come again for each spin that they can be.
    const SPINS: bool;

    fn take(&mut self, found: &Found<impl Plane>);
}

struct Count(u32);

impl Take for Count {
    const SPINS: bool = false;

    #[inline(always)]
    fn take(&mut self, Found { plain: [a, b, c, d], .. }: &Found<impl Plane>) {
        self.0 = a.count() + b.count() + c.count() + d.count();
    }
}

struct List<'a> {
    start: Spot,
    spots: &'a mut Vec<Spot>,
}

impl Take for List<'_> {
    const SPINS: bool = true;

    #[inline(always)]
    fn take(&mut self, found: &Found<impl Plane>) {
        let planes = [&found.plain].into_iter().chain(found.spins.iter().flatten());
        for (spin, planes) in [Spin::None, Spin::Mini, Spin::Full].into_iter().zip(planes) {
            for (facing, centres) in (0..).zip(planes) {
                if !centres.is_empty() {
                    list(Spot { facing, spin, ..self.start }, Board(centres.columns()), self.spots);
                }
            }
        }
    }
}

struct RowBits<'a> {
    start: Spot,
    rows: &'a mut [u64],
    spins: &'a mut Vec<Spot>,
}

impl Take for RowBits<'_> {
    const SPINS: bool = true;

    #[inline(always)]
    fn take(&mut self, found: &Found<impl Plane>) {
        for (facing, rows) in (0..4).zip(self.rows.chunks_exact_mut(COLUMNS)) {
            let (like, mut centres) = (Spot { facing, ..self.start }, found.plain[usize::from(facing)]);
            for (spin, planes) in [Spin::Mini, Spin::Full].into_iter().zip(found.spins.iter().flatten()) {
                let spun = planes[usize::from(facing)];
                list(Spot { spin, ..like }, Board(spun.columns()), self.spins);
                centres = centres.or(spun);
            }
            let (left, bottom) = Spot { x: 0, y: 0, ..like }.left_and_bottom();
            rows.copy_from_slice(&Board(centres.columns()).shifted((left, bottom)).0);
        }
    }
}

#[inline(never)]
fn flood_portably(board: &Board, start: Spot, spins: bool) -> Found<Board> {
    flood::run(board, start, board.top(), spins)
}

fn list(like: Spot, centres: Board, spots: &mut Vec<Spot>) {
    for (x, mut column) in (0..).zip(centres.0) {
        while column != 0 {
            spots.push(Spot { x, y: column.trailing_zeros() as i8, ..like });
            column &= column - 1;
        }
    }
}

#[allow(unsafe_code)]
fn generate<T: Take>(board: &Board, start: Spot, take: &mut T) {
    if !board.fits(start) {
        return;
    }
    // SAFETY: the processor has the instructions.
    #[cfg(target_arch = "x86_64")]
    if crate::cpu::has_avx2() && unsafe { avx2::generate(board, start, take) } {
        return;
    }
    #[cfg(any(target_feature = "neon", target_feature = "simd128"))]
    if bands::generate::<vectors::Vectors, T>(board, start, take) {
        return;
    }
    take.take(&flood_portably(board, start, T::SPINS));
}

impl Board {
    /// Adds to `spots` every placement of a piece that is now at `start`. A T comes once for each spin.
    pub fn placements(&self, start: Spot, spots: &mut Vec<Spot>) {
        generate(self, start, &mut List { start, spots });
    }

    /// The same placements as bits, which is faster than a list. `rows` has a word for each facing and then each column
    /// of the piece's leftmost cell, and gets a bit for the row of its lowest cell. Those that spin are added to `spins`.
    pub(crate) fn landings(&self, start: Spot, rows: &mut [u64], spins: &mut Vec<Spot>) {
        generate(self, start, &mut RowBits { start, rows, spins });
    }

    /// Like [`Self::landings`], but only those of a straight drop, which is faster still. It does nothing and says
    /// `false` if the stack is near `start`, or if the piece is a T, which may spin into such a place.
    pub(crate) fn drops(&self, start: Spot, rows: &mut [u64]) -> bool {
        /// The height of the columns past the wall.
        const WALL: u8 = 128;
        if start.kind == Kind::T || !flood::is_in_open_air(start, self.top()) {
            return false;
        }
        let mut heights = [WALL; 20];
        heights.iter_mut().zip(self.heights()).for_each(|(padded, height)| *padded = height as u8);
        for (facing, rows) in (0..).zip(rows.chunks_exact_mut(COLUMNS)).take(distinct_facings(start.kind)) {
            let (shape, mut lowest) = (Spot { facing, x: 0, y: 0, ..start }, [0; 16]);
            let (left, bottom) = shape.left_and_bottom();
            for (x, y) in shape.cells() {
                for (lowest, height) in lowest.iter_mut().zip(&heights[(x - left) as usize..][..16]) {
                    *lowest = height.saturating_sub((y - bottom) as u8).max(*lowest);
                }
            }
            rows.iter_mut().zip(lowest).for_each(|(row, lowest)| *row = 1u64.unbounded_shl(lowest.into()));
        }
        true
    }

    /// How many sets of cells the placements cover.
    pub fn count_placements(&self, start: Spot) -> u32 {
        let mut count = Count(0);
        generate(self, start, &mut count);
        count.0
    }
}

#[cfg(test)]
mod tests {
    use tilefall_core::{
        blocks::{Key, Placement, Reach},
        random::Random,
    };

    use super::*;

    /// From sparse rubble, where most moves are kicks, to nearly solid.
    fn rubble(random: &mut Random) -> Board {
        let tall = random.below(4) == 0;
        let (top, density) = (1 + random.below(if tall { 38 } else { 18 }), 10 + random.below(65));
        Board([(); 10].map(|()| {
            (0..top.saturating_sub(random.below(5)))
                .map(|y| u64::from(random.below(100) < density) << y)
                .sum()
        }))
    }

    fn sorted(placements: impl IntoIterator<Item = Placement>) -> Vec<(Vec<(i32, i32)>, u8)> {
        let mut all: Vec<_> =
            placements.into_iter().map(|one| (one.piece.cells().collect(), one.spin as u8)).collect();
        all.sort();
        all
    }

    #[test]
    fn all_generators_equal_the_plain_search_on_random_stacks() {
        let (mut random, mut by_spin, mut low_stacks) = (Random::new(7, 0), [0; 3], 0);
        for case in 0..20_000 {
            let board = rubble(&mut random);
            let mut start = Spot::entering(if case % 3 == 0 { Kind::T } else { Kind::ALL[case % 7] });
            if case % 4 == 0 {
                [start.x, start.y] = [10, 24].map(|bound| random.below(bound) as i8);
                start.facing = random.below(4) as u8;
            }
            if !board.fits(start) {
                continue;
            }
            let mut plain = sorted(Reach::new(&board.stack(), start.into(), Key::TAPS, false).placements());
            let (mut chosen, mut portable) = (Vec::new(), Vec::new());
            board.placements(start, &mut chosen);
            List { start, spots: &mut portable }.take(&flood_portably(&board, start, true));
            assert_eq!(chosen, portable, "{board:?} {start:?}");
            let mut in_vectors = Vec::new();
            if bands::generate::<vectors::Vectors, _>(
                &board,
                start,
                &mut List { start, spots: &mut in_vectors },
            ) {
                assert_eq!(in_vectors, portable, "{board:?} {start:?}");
                low_stacks += 1;
            }
            chosen.iter().for_each(|spot| by_spin[spot.spin as usize] += 1);
            assert_eq!(sorted(chosen.into_iter().map(Placement::from)), plain, "{board:?} {start:?}");
            plain.dedup_by(|one, other| one.0 == other.0);
            assert_eq!(board.count_placements(start) as usize, plain.len());
        }
        assert!(by_spin.iter().all(|&count| count > 1000) && low_stacks > 10_000, "{by_spin:?} {low_stacks}");
    }
}
