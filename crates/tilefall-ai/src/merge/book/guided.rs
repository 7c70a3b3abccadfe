//! The search within a formation.

use tilefall_core::merge::{Board, Direction, FourChance};

use super::Chapter;
use crate::merge::{
    FORMATIONS, Formation, Networks,
    formation::{Fit, first_fit},
    learned::{Aim, Compact, Found, Packed, Reach, Scratch, Searcher, Valuer, hollows},
};

/// If the best move of so short a search leads to a board of the book, that is enough.
const GLANCE: Reach = Reach::Depth(2);
/// Good play seldom leaves the book, so a board outside it is taken to be this much riskier than those within.
const RISK_OUTSIDE: f32 = 0.003;

/// A search's memory, with the large tiles for which it holds. They tell the formation too.
#[derive(Default)]
pub struct BookSearcher(Option<(Packed, Searcher)>);

impl BookSearcher {
    /// `None` unless the 4×4 board with these exponents is in a formation, and the odds are the usual ones.
    pub fn search(
        &mut self,
        networks: &Networks,
        exponents: &[u8],
        four_chance: FourChance,
        reach: Reach,
    ) -> Option<Found> {
        if four_chance != FourChance::default() {
            return None;
        }
        let (place, fit) = first_fit(&FORMATIONS, exponents)?;
        let (formation, slides) = (&FORMATIONS[place], fit.turned.open_slides());
        let guided =
            Guided::new(networks.strong(), formation, networks.book().chapter(formation)?, fit.turned);
        self.0.take_if(|(large, _)| *large != guided.large);
        let (_, searcher) = self.0.get_or_insert_with(|| (guided.large, Searcher::default()));
        let mut search = |reach| searcher.search(&guided, slides, four_chance.probability() as f32, reach);
        let is_in_book = |found: &Found| found.best().and_then(|way| guided.exact(slides[way]?.0)).is_some();
        let glance = search(GLANCE);
        let found = if reach == GLANCE || is_in_book(&glance) { glance } else { search(reach) };
        Some(Found { values: Direction::ALL.map(|direction| found.values[fit.way(direction)]), ..found })
    }
}

/// Whether the book holds this 4×4 board after a move, and the large tiles are in order. Out of order they do not all
/// merge when the goal is reached, and the search has to play on without the book.
pub fn decides(networks: &Networks, slid: &Board) -> bool {
    let risk = |(place, fit): (usize, Fit)| {
        let formation = Some(&FORMATIONS[place]).filter(|_| hollows(fit.turned) == 0)?;
        networks.book().chapter(formation)?.risk(formation, fit.board)
    };
    first_fit(&FORMATIONS, slid.exponents()).and_then(risk).is_some()
}

/// The book where it holds a board, and else the safety network. Boards must be turned as in the formation's table.
struct Guided<'a> {
    network: &'a Compact,
    formation: &'a Formation,
    chapter: &'a Chapter,
    large_cells: u64,
    /// The large tiles as they stand at first.
    large: Packed,
    /// Their [`sum_above`] the formation's exponent.
    large_sum: u32,
}

impl<'a> Guided<'a> {
    /// For a search from this `board`.
    fn new(network: &'a Compact, formation: &'a Formation, chapter: &'a Chapter, board: Packed) -> Self {
        let large_cells = formation.large_cells();
        let large = Packed(board.0 & large_cells);
        Self {
            network,
            formation,
            chapter,
            large_cells,
            large,
            large_sum: sum_above(formation.exponent, large),
        }
    }

    /// Whether the tile that was built has merged with a large one.
    #[inline]
    fn has_merged(&self, board: Packed) -> bool {
        sum_above(self.formation.exponent, board) > self.large_sum
    }
}

/// The sum of the tiles whose exponent is above `least`.
#[inline]
fn sum_above(least: u8, board: Packed) -> u32 {
    board.exponents().into_iter().map(|exponent| u32::from(exponent > least) << exponent).sum()
}

impl Valuer for Guided<'_> {
    fn aim(&self) -> Aim {
        self.network.aim()
    }

    #[inline(always)]
    fn value(&self, board: Packed) -> f32 {
        self.network.value(board)
    }

    #[inline(always)]
    fn value_all(&self, boards: &[Packed], scratch: &mut Scratch, take: impl FnMut(Packed, f32)) {
        self.network.value_all(boards, scratch, take);
    }

    #[inline]
    fn exact(&self, board: Packed) -> Option<f32> {
        let stands = board.0 & self.large_cells == self.large.0;
        stands.then(|| self.chapter.risk(self.formation, board)).flatten().map(|risk| -risk)
    }

    #[inline]
    fn further_risk(&self, board: Packed) -> f32 {
        if self.has_merged(board) { 0.0 } else { self.chapter.usual_risk + RISK_OUTSIDE }
    }
}
