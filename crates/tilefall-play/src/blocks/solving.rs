//! A question about perfect clears on a page of a fumen, and its answer as scripts and the page get it.
#![allow(missing_docs, reason = "the manual's command-line page explains each field")]

use serde::{Deserialize, Serialize};
use tilefall_ai::blocks::{
    Board,
    solver::{Chance, Job, Movement, Pattern, Queue, Solution, Solver},
};
use tilefall_core::blocks::{Block, Fumen, Game, Hand, Page};

use super::drill::zen;

/// No answer lists more of the queues that fail.
const LISTED_FAILURES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SolveRequest {
    /// The pieces that come after those of the page.
    pub pattern: String,
    /// As the page is drawn, so with any full rows.
    pub lines: Option<usize>,
    pub movement: Movement,
    pub holds: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SolveReport {
    pub successes: usize,
    pub total: usize,
    pub lines: usize,
    pub pieces: usize,
    pub failures: Vec<String>,
    /// The one that `solutions` are for.
    pub queue: Option<String>,
    pub solutions: Vec<SolutionReport>,
    /// Whether that queue has no other solution.
    pub complete: bool,
    /// With a page for each solution.
    pub fumen: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SolutionReport {
    pub field: Vec<String>,
    pub order: String,
    /// With a page for each piece.
    pub fumen: String,
}

/// A request that has been checked.
#[derive(Clone, Debug)]
pub struct Solving {
    pub job: Job,
    /// With no full row.
    page: Page,
}

impl Solving {
    /// The error names the cause.
    pub fn new(page: &Page, request: &SolveRequest) -> Result<Self, String> {
        let Hand { hold, queue } = page.hand();
        let fixed: Vec<_> = hold.filter(|_| request.holds).into_iter().chain(queue).collect();
        let pattern = Pattern::starting_with(&fixed, &request.pattern).map_err(|error| error.to_string())?;
        let board = Board::of(Game::new(zen(page.start())?).state().field().stack());
        let full_rows = page.rows().iter().filter(|row| !row.contains('.')).count();
        let lines = request.lines.map(|lines| lines.saturating_sub(full_rows));
        let job = Job::new(&board, lines, &pattern, request.movement, request.holds);
        Ok(Self { job: job.map_err(|error| error.to_string())?, page: Page::of(&page.start()) })
    }

    /// Once every queue has been tried. It lists up to `most` solutions for the first queue that has one, as far as
    /// the budget of `solver` goes.
    pub fn report(&self, chance: &Chance, solver: &mut Solver, most: usize) -> SolveReport {
        let (area, queue) = (&self.job.area, self.job.first_success(chance));
        let (solutions, complete) =
            queue.map_or((Vec::new(), true), |queue| solver.solutions(*area, queue, most));
        let pictures: Vec<_> = solutions.iter().map(|solution| self.picture(solution)).collect();
        let report = |(solution, picture): (&Solution, &Page)| SolutionReport {
            field: picture.rows(),
            order: picture.words().into(),
            fumen: self.steps(solution, queue.unwrap_or_default()),
        };
        let mut failures: Vec<_> =
            chance.failures.iter().take(LISTED_FAILURES).map(Queue::to_string).collect();
        failures.sort();
        SolveReport {
            successes: chance.successes,
            total: chance.total(),
            lines: area.lines(),
            pieces: area.pieces(),
            failures,
            queue: queue.map(|queue| queue.to_string()),
            solutions: solutions.iter().zip(&pictures).map(report).collect(),
            complete,
            fumen: (!pictures.is_empty()).then(|| Fumen::write_pages(&pictures)),
        }
    }

    /// The pieces in colour on a grey field, with their order as the comment.
    fn picture(&self, Solution { pieces, cells }: &Solution) -> Page {
        let mut page = Page::default();
        for (x, y) in
            (0..self.job.area.lines() as i32).flat_map(|y| (0..Page::COLUMNS as i32).map(move |x| (x, y)))
        {
            page.set(x, y, Some(Block::Garbage));
        }
        for (piece, cells) in pieces.iter().zip(cells) {
            cells.iter().for_each(|&(x, y)| page.set(x as i32, y as i32, Some(Block::Piece(piece.kind()))));
        }
        page.set_words(&pieces.iter().map(|piece| piece.kind().name()).collect::<String>());
        page
    }

    fn steps(&self, solution: &Solution, queue: Queue) -> String {
        let (mut page, mut pages) = (self.page.clone(), Vec::new());
        page.set_hand(Hand { hold: None, queue: queue.kinds().collect() });
        for &piece in &solution.pieces {
            page.set_piece(piece);
            pages.push(page.clone());
            page.go_on();
        }
        Fumen::write_pages(&pages)
    }
}
