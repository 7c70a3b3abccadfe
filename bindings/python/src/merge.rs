//! A game of 2048.

use std::path::PathBuf;

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::{prelude::*, types::PyString};
use tilefall_ai::{hint, player::MergePlayer, review};
use tilefall_core::merge::{Board, Direction, Game, Save, Setup, Size};

use crate::{
    arguments::{self, Argument, parse, type_error, value_error, whole},
    interrupts::interruptible,
    players::STRONG,
    replays, results,
};

/// A game of 2048.
///
/// The same seed deals the same game in the page and in the program; with none, it is random. `size` is 4, `(rows,
/// columns)` or `"3x5"`. `board` starts from a position: rows of tile values with 0 for empty, or text such as
/// `"2 2 0 / 0 4 0"`.
#[pyclass(module = "tilefall", eq)]
#[derive(Clone, PartialEq)]
pub struct Game2048(pub Save);

fn read_board(board: &Argument) -> PyResult<Board> {
    if let Ok(text) = board.cast::<PyString>() {
        return parse(&text.to_cow()?);
    }
    // One more than a board has is enough for the error, also of an endless sequence.
    let items = |value: &Argument<'_>| -> PyResult<Vec<Py<PyAny>>> {
        let items = value.try_iter().map_err(|_| type_error("board", "text, or rows of tiles", value))?;
        items.take(Size::SIDES.end() + 1).map(|item| Ok(item?.unbind())).collect()
    };
    let read_row = |row: &Py<PyAny>| -> PyResult<Vec<u64>> {
        let cells = items(row.bind(board.py()))?;
        cells.iter().map(|cell| whole("a tile", cell.bind(board.py()), 0, u64::MAX)).collect()
    };
    Board::from_rows(&items(board)?.iter().map(read_row).collect::<PyResult<Vec<_>>>()?).map_err(value_error)
}

fn read_move(value: &Argument) -> PyResult<Direction> {
    match value.cast::<PyString>() {
        Ok(name) => parse(&name.to_cow()?),
        Err(_) => Ok(Direction::ALL[whole("a move", value, 0, 3)? as usize]),
    }
}

fn move_of(py: Python, direction: Direction) -> PyResult<Bound<PyAny>> {
    results::make(py, "Move", (direction as usize,))
}

fn over_error() -> PyErr {
    value_error("the game is over")
}

impl Game2048 {
    fn of(setup: Setup) -> Self {
        Self(Save::assisted(Game::new(setup)))
    }

    fn is_legal(&self) -> [bool; 4] {
        Direction::ALL.map(|direction| self.0.game.board().slide(direction).moved)
    }
}

#[pymethods]
impl Game2048 {
    #[new]
    #[pyo3(signature = (seed=None, *, size=None, four_chance=0.1, board=None, score=None))]
    fn new(
        seed: Option<&Argument>,
        size: Option<&Argument>,
        four_chance: f64,
        board: Option<&Argument>,
        score: Option<&Argument>,
    ) -> PyResult<Self> {
        let odds = parse(format!("{four_chance:.4}").as_str())?;
        let (size, board) =
            (size.map(arguments::size::<Size>).transpose()?, board.map(read_board).transpose()?);
        let score = score.map(|score| whole("score", score, 0, Setup::MAX_START_SCORE)).transpose()?;
        let setup = Setup::new(arguments::seed(seed)?).with_four_chance(odds);
        match (board, size) {
            (Some(board), Some(size)) if board.size() != size => {
                Err(value_error(format_args!("the board is {}, but size is {size}", board.size())))
            }
            (Some(board), _) => Ok(Self::of(setup.with_start(board, score.unwrap_or(0)))),
            (None, _) if score.is_some() => Err(value_error("a score needs a board to start from")),
            (None, size) => Ok(Self::of(setup.with_size(size.unwrap_or_default()))),
        }
    }

    /// The seed of the new tiles.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.game.setup().seed()
    }

    /// Rows of tile values from the top, with 0 for an empty cell.
    #[getter]
    fn board(&self) -> Vec<Vec<u64>> {
        self.0.game.board().to_rows()
    }

    /// The points so far.
    #[getter]
    fn score(&self) -> u64 {
        self.0.game.score()
    }

    /// The value of the largest tile.
    #[getter]
    fn largest(&self) -> u64 {
        self.0.game.board().largest()
    }

    /// How many moves have been played.
    #[getter]
    fn moves(&self) -> usize {
        self.0.game.moves()
    }

    /// Whether no tile can move.
    #[getter]
    fn over(&self) -> bool {
        self.0.game.is_over()
    }

    /// The moves that change the board.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let legal = Direction::ALL.into_iter().zip(self.is_legal()).filter(|&(_, is_legal)| is_legal);
        legal.map(|(direction, _)| move_of(py, direction)).collect()
    }

    /// Plays a move, such as `Move.LEFT`, 0 or "left", and gives its points. A blocked one raises ValueError.
    fn play(&mut self, r#move: &Argument) -> PyResult<u64> {
        let direction = read_move(r#move)?;
        let Some(turn) = self.0.game.play(direction) else {
            let blocked = format!("{direction} moves no tile on {}", self.0.game.board());
            return Err(if self.over() { over_error() } else { value_error(blocked) });
        };
        self.0.notes.help.hint = true;
        Ok(turn.gained)
    }

    /// The board that a move would make, before its new tile, and its points. The game stays as it is.
    fn slide(&self, r#move: &Argument) -> PyResult<(Vec<Vec<u64>>, u64)> {
        let slide = self.0.game.board().slide(read_move(r#move)?);
        Ok((slide.board.to_rows(), slide.gained))
    }

    /// An independent game. With a seed it starts from this board and score, and gets other new tiles.
    #[pyo3(signature = (seed=None))]
    fn copy(&self, seed: Option<&Argument>) -> PyResult<Self> {
        if seed.is_none() {
            return Ok(self.clone());
        }
        let game = &self.0.game;
        let mut from_here = game.setup().with_start(*game.board(), game.score());
        from_here.reseed(arguments::seed(seed)?);
        Ok(Self::of(from_here))
    }

    /// What the environment would show: each cell's exponent, with 0 for empty.
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let board = self.0.game.board();
        PyArray1::from_slice(py, board.exponents()).reshape([board.size().rows(), board.size().columns()])
    }

    /// For left, up, right and down: 1 if the move is legal.
    fn action_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i8>> {
        PyArray1::from_slice(py, &self.is_legal().map(i8::from))
    }

    /// The move that `hint` advises, without the time that it takes to check its figures.
    fn best_move<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (board, odds) = (self.0.game.board(), self.0.game.setup().four_chance());
        move_of(
            py,
            py.detach(|| STRONG.with_borrow_mut(|strong| strong.choose(board, odds)))
                .ok_or_else(over_error)?,
        )
    }

    /// The coach's advice, with a value and a risk for each legal move.
    fn hint<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let game = &self.0.game;
        let hint =
            py.detach(|| hint::merge(game.board(), game.setup().four_chance())).ok_or_else(over_error)?;
        results::make(py, "Hint2048", (move_of(py, hint.best)?, hint.measure, hint.values, hint.risks))
    }

    /// Grades each move so far, and names the habits behind the errors.
    fn review<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let review = interruptible(py, |goes_on| review::merge(&self.0.game, |_| goes_on()))?;
        results::review(py, review, |direction| move_of(py, direction))
    }

    /// The game so far, as the text of a replay.
    fn replay(&self) -> String {
        self.0.to_replay()
    }

    /// Writes the replay to a file, which the page and the program can open.
    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        replays::write(py, path, &self.replay())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        replays::pickled(py, self.0.to_string())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: &Argument) -> Self {
        self.clone()
    }

    fn __repr__(&self) -> String {
        format!("{}\nScore {}", self.0.game.board().to_grid(), self.score())
    }
}
