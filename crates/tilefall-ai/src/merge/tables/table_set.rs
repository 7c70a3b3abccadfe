//! A folder of tables, and the advice that they give.

use std::{path::PathBuf, sync::OnceLock};

use tilefall_core::merge::{Board, Direction, FourChance, Size};

use super::{Endgame, Puzzle, SmallBoard, Table, TableError, builder::draft_of, small::MOST_CELLS};
use crate::merge::{Advice, FORMATIONS, Formation, Measure, Oracle, Strong, formation::first_fit};

/// Each table is opened when it is first needed. One that cannot be used gives no advice.
pub struct TableSet {
    folder: PathBuf,
    /// By their count of cells.
    small: [OnceLock<Option<Table<SmallBoard>>>; MOST_CELLS + 1],
    formations: Vec<Formation>,
    /// One for each formation.
    endgames: Vec<OnceLock<Option<Table<Endgame>>>>,
    trouble: OnceLock<TableError>,
}

impl TableSet {
    /// The folder need not exist.
    pub fn new(folder: PathBuf) -> Self {
        Self::with(folder, &FORMATIONS)
    }

    /// With other endgames than those of the `max` player. The first that a board fits gives the advice.
    pub fn with(folder: PathBuf, formations: &[Formation]) -> Self {
        Self {
            folder,
            small: Default::default(),
            formations: formations.into(),
            endgames: formations.iter().map(|_| OnceLock::new()).collect(),
            trouble: OnceLock::new(),
        }
    }

    /// Where the table of this puzzle lies, or would.
    pub fn path(&self, puzzle: &impl Puzzle) -> PathBuf {
        self.folder.join(puzzle.name() + ".table")
    }

    /// How many bytes of the table of this puzzle have been made so far, if it is unfinished.
    pub fn drafted(&self, puzzle: &impl Puzzle) -> u64 {
        draft_of(&self.path(puzzle)).metadata().map_or(0, |facts| facts.len())
    }

    /// The formations whose tables are missing or unfit for use.
    pub fn lacking(&self) -> Vec<Formation> {
        let places = (0..self.formations.len()).filter(|&place| self.endgame(place).is_none());
        places.map(|place| self.formations[place]).collect()
    }

    /// Whether this size is solved.
    pub fn has(&self, size: Size) -> bool {
        self.small(size).is_some()
    }

    /// The first fault that it has met in a table that is there.
    pub fn trouble(&self) -> Option<&TableError> {
        self.trouble.get()
    }

    fn sound<T>(&self, result: Result<T, TableError>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(TableError::Missing(_)) => {}
            Err(error) => drop(self.trouble.set(error)),
        }
        None
    }

    fn open<P: Puzzle>(&self, puzzle: P) -> Option<Table<P>> {
        let path = self.path(&puzzle);
        self.sound(Table::open(puzzle, &path))
    }

    fn small(&self, size: Size) -> Option<&Table<SmallBoard>> {
        self.small
            .get(size.rows() * size.columns())?
            .get_or_init(|| self.open(SmallBoard::new(size)?))
            .as_ref()
    }

    fn on_small_board(&self, board: &Board) -> Option<([Option<f64>; 4], Measure)> {
        let table = self.small(board.size())?;
        let [left, up, right, down] = self.sound(table.moves(table.puzzle().pack(board)?))??;
        let is_turned = board.size().rows() > board.size().columns();
        Some((if is_turned { [up, left, down, right] } else { [left, up, right, down] }, Measure::Solved))
    }

    fn endgame(&self, place: usize) -> Option<&Table<Endgame>> {
        self.endgames[place].get_or_init(|| self.open(Endgame::new(self.formations[place]))).as_ref()
    }

    fn in_endgame(&self, board: &Board) -> Option<([Option<f64>; 4], Measure)> {
        let (place, fit) = first_fit(&self.formations, board.exponents())?;
        let chances = self.sound(self.endgame(place)?.moves(fit.board))??;
        let best = chances.into_iter().flatten().fold(0.0, f64::max);
        let values =
            Direction::ALL.map(|way| board.slide(way).moved.then(|| chances[fit.way(way)].unwrap_or(0.0)));
        // With no chance left, only moving the large tiles can help.
        (best > 0.0).then_some((values, Measure::Chance { tile: 1 << self.formations[place].exponent }))
    }
}

impl Oracle for TableSet {
    fn advise(&self, board: &Board, four_chance: FourChance) -> Option<Advice> {
        let (values, measure) = match (four_chance == FourChance::default(), Strong::plays(board.size())) {
            (false, _) => None,
            (true, false) => self.on_small_board(board),
            (true, true) => self.in_endgame(board),
        }?;
        Some(Advice { values, measure, leaves: values.iter().flatten().count() as u64, depth: 1 })
    }

    fn ceiling(&self, board: &Board, four_chance: FourChance) -> Option<f64> {
        let (table, advice) = (self.small(board.size())?, self.advise(board, four_chance)?);
        let layer = table.puzzle().layer(table.puzzle().pack(board)?);
        Some(advice.values.into_iter().flatten().fold(self.sound(table.highest(layer))?, f64::max))
    }
}
