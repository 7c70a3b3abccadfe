//! The search within a formation.

use tilefall_core::merge::{Board, Direction, FourChance};

use super::Chapter;
use crate::merge::{
    FORMATIONS, Formation, Networks,
    formation::{Fit, first_fit},
    learned::{Aim, Compact, Found, Packed, Reach, Searcher, Valuer},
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
        let (place, fit) =
            first_fit(&FORMATIONS, exponents).filter(|_| four_chance == FourChance::default())?;
        let (formation, slides) = (&FORMATIONS[place], fit.turned.open_slides());
        let guided =
            Guided::new(networks.strong(), formation, networks.book().chapter(formation)?, fit.turned);
        self.0.take_if(|(large, _)| *large != guided.large);
        let (_, searcher) = self.0.get_or_insert_with(|| (guided.large, Searcher::default()));
        let mut search = |reach| searcher.search(&guided, slides, four_chance.probability() as f32, reach);
        let is_in_book = |found: &Found| found.best().and_then(|way| guided.exact(slides[way]?.0)).is_some();
        let found = Some(search(GLANCE)).filter(is_in_book).unwrap_or_else(|| search(reach));
        Some(Found { values: Direction::ALL.map(|direction| found.values[fit.way(direction)]), ..found })
    }
}

/// Whether the book holds this 4×4 board after a move.
pub fn holds(networks: &Networks, slid: &Board) -> bool {
    let risk = |(place, fit): (usize, Fit)| {
        networks.book().chapter(&FORMATIONS[place])?.risk(&FORMATIONS[place], fit.board)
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
}

impl<'a> Guided<'a> {
    /// For a search from this `board`.
    fn new(network: &'a Compact, formation: &'a Formation, chapter: &'a Chapter, board: Packed) -> Self {
        let large_cells = formation.large_cells();
        Self { network, formation, chapter, large_cells, large: Packed(board.0 & large_cells) }
    }

    /// Whether the tile that was built has merged with a large one.
    fn has_merged(&self, board: Packed) -> bool {
        let above_step = |board: Packed| -> u32 {
            let exponents = board.exponents().into_iter().filter(|&exponent| exponent > self.formation.step);
            exponents.map(|exponent| 1 << exponent).sum()
        };
        above_step(board) > above_step(self.large)
    }
}

impl Valuer for Guided<'_> {
    fn aim(&self) -> Aim {
        self.network.aim()
    }

    #[inline(always)]
    fn value(&self, board: Packed) -> f32 {
        self.network.value(board)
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
