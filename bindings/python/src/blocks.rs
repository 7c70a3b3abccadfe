//! A game of Blocks.

use std::path::PathBuf;

use numpy::PyArray1;
use pyo3::{IntoPyObjectExt, prelude::*};
use tilefall_ai::{
    episode::{Actions, BlocksEpisode, Episode, Reward},
    hint,
    player::placements,
    review, simulate,
    solve::{self, Movement},
};
use tilefall_core::blocks::{self, Custom, Fumen, Game, Kind, Piece, Rules, Save, Setup, Size, Start, State};

use crate::{
    arguments::{self, Argument, choice, parse, type_error, value_error, whole},
    interrupts::interruptible,
    placement::Placement,
    replays, results,
};

const MOVEMENTS: [(&str, Movement); 3] =
    [("soft", Movement::Soft), ("hard", Movement::Hard), ("180", Movement::HalfTurns)];

/// A game of Blocks, played a placement at a time.
///
/// The same seed deals the same pieces in the page and in the program; with none, it is random. `size` is `(columns,
/// rows)` or `"6x12"`. To start from a position, give a `field`, as rows down to the floor with "." for an empty cell
/// and "G" or a piece's letter for a filled one, or as a fumen. `queue` gives the first pieces, such as "TIO".
#[pyclass(module = "tilefall", eq)]
#[derive(Clone, PartialEq)]
pub struct Blocks(pub Save);

fn read_start(field: &Argument) -> PyResult<Start> {
    let rows =
        field.extract::<String>().or_else(|_| field.extract::<Vec<String>>().map(|rows| rows.join("/")));
    let text = rows.map_err(|_| type_error("field", "text, or a list of rows as text", field))?;
    if Fumen::is_in(&text) {
        return Fumen::read(&text, 1)
            .map_err(|cause| value_error(format_args!("cannot read the fumen: {cause}")));
    }
    let mut start = Start::default();
    start.field = text;
    Ok(start)
}

pub fn actions(tucks: bool) -> Actions {
    if tucks { Actions::Tucks } else { Actions::Drops }
}

impl Blocks {
    fn state(&self) -> &State {
        self.0.game.state()
    }

    fn episode(&self, tucks: bool) -> PyResult<BlocksEpisode> {
        BlocksEpisode::new(self.0.game.clone(), actions(tucks), Reward::default()).map_err(value_error)
    }

    fn check_goes_on(&self) -> PyResult<()> {
        self.ending().map_or(Ok(()), |ending| Err(value_error(format_args!("the game is over ({ending})"))))
    }

    /// The pieces of a solution, each with a spin that it can be placed with.
    fn with_spins(&self, pieces: Vec<Piece>) -> Vec<Placement> {
        let mut game = self.0.game.clone();
        let place = |piece: Piece| {
            let alike =
                placements(game.state()).into_iter().filter(|one| one.piece.cells().eq(piece.cells()));
            let placement = alike.max_by_key(|one| one.spin as u8).unwrap_or(piece.into());
            // With a pattern, these may not be the pieces of this game.
            simulate::place(&mut game, placement).ok();
            Placement(placement)
        };
        pieces.into_iter().map(place).collect()
    }
}

#[pymethods]
impl Blocks {
    #[new]
    #[pyo3(signature = (seed=None, *, mode="zen", size=None, field=None, queue=None, hold=None))]
    fn new(
        seed: Option<&Argument>,
        mode: &str,
        size: Option<&Argument>,
        field: Option<&Argument>,
        queue: Option<&str>,
        hold: Option<&str>,
    ) -> PyResult<Self> {
        let mut custom = Custom::default();
        custom.field = size.map(arguments::size).transpose()?.unwrap_or_default();
        let rules = if custom.field == Size::default() { Rules::Modern } else { Rules::Custom(custom) };
        let mut start = field.map(read_start).transpose()?.unwrap_or_default();
        start.queue = queue.map(Kind::read_queue).transpose().map_err(value_error)?.unwrap_or(start.queue);
        start.hold = hold.map(parse).transpose()?.or(start.hold);
        let setup =
            Setup::new(arguments::seed(seed)?, rules, parse(mode)?).and_then(|setup| setup.with_start(start));
        let game = Self(Save::assisted(Game::new(setup.map_err(value_error)?)));
        game.episode(false).map(|_| game)
    }

    /// The seed of the pieces.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.game.setup().seed()
    }

    /// Such as "zen" or "sprint".
    #[getter]
    fn mode(&self) -> &'static str {
        self.0.game.setup().mode().name()
    }

    /// The shown rows from the top: "." for an empty cell, "G" for garbage, or a piece's letter.
    #[getter]
    fn field(&self) -> Vec<String> {
        self.state().field().to_rows()
    }

    /// The letter of the piece in play, or None after the end.
    #[getter]
    fn piece(&self) -> Option<&'static str> {
        self.state().piece().map(|piece| piece.kind().name())
    }

    /// The letter of the piece in hold, or None.
    #[getter]
    fn hold(&self) -> Option<&'static str> {
        self.state().hold().map(Kind::name)
    }

    /// The letters of the previews, the next piece first.
    #[getter]
    fn queue(&self) -> String {
        self.state().queue().iter().map(|kind| kind.name()).collect()
    }

    /// The points so far.
    #[getter]
    fn score(&self) -> u64 {
        self.state().tally().score
    }

    /// The lines cleared so far.
    #[getter]
    fn lines(&self) -> u32 {
        self.state().tally().lines
    }

    /// The rows of garbage that the clears so far would have sent to an opponent.
    #[getter]
    fn attack(&self) -> u32 {
        self.state().tally().attack
    }

    /// How many pieces have been placed.
    #[getter]
    fn pieces(&self) -> u32 {
        self.state().tally().pieces
    }

    /// Why the game ended, such as "finished" or "block-out", or None while it goes on.
    #[getter]
    fn ending(&self) -> Option<&'static str> {
        self.state().ending().map(blocks::Ending::name)
    }

    /// Whether the game has ended.
    #[getter]
    fn over(&self) -> bool {
        self.state().ending().is_some()
    }

    /// Whether the game was lost.
    #[getter]
    fn topped_out(&self) -> bool {
        self.state().has_topped_out()
    }

    /// Every placement of the piece in play, and of the one that a hold brings, with tucks and spins.
    fn placements(&self) -> Vec<Placement> {
        placements(self.state()).into_iter().map(Placement).collect()
    }

    /// Makes a placement, with a hold if it needs one, and gives the lines that it cleared. One that is not among
    /// `placements()` raises ValueError.
    fn play(&mut self, placement: &Placement) -> PyResult<u32> {
        self.check_goes_on()?;
        let lock = simulate::place(&mut self.0.game, placement.0).map_err(value_error)?;
        self.0.notes.help.hint = true;
        Ok(lock.lines())
    }

    /// The field that a placement would leave before any garbage rises, and the lines that it would clear. The game stays as it is.
    fn after(&self, placement: &Placement) -> PyResult<(Vec<String>, u32)> {
        let (field, piece) = (self.state().field(), placement.0.piece);
        let is_inside = piece.cells().all(|(x, _)| (x as usize) < field.size().columns());
        if !is_inside || !field.stack().fits(piece) {
            return Err(value_error("that placement does not fit in this field"));
        }
        let (field, lines) = field.after(piece);
        Ok((field.to_rows(), lines))
    }

    /// An independent game, which will get the same pieces.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// What the environment would show.
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (episode, size) = (self.episode(false)?, self.state().field().size());
        let mut bytes = vec![0; episode.observation_length()];
        episode.write_observation(&mut bytes);
        let split = py.import("tilefall._tasks")?.getattr("split_blocks_observation")?;
        split.call1((PyArray1::from_vec(py, bytes), (size.rows(), size.columns())))
    }

    /// For each action of the environment: 1 if it is legal.
    #[pyo3(signature = (*, tucks=false))]
    fn action_mask<'py>(&self, py: Python<'py>, tucks: bool) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let episode = self.episode(tucks)?;
        let mut mask = vec![0; episode.action_count()];
        episode.write_mask(&mut mask);
        Ok(PyArray1::from_vec(py, mask))
    }

    /// What an action of the environment would do. One that is not legal raises ValueError.
    #[pyo3(signature = (action, *, tucks=false))]
    fn placement_of(&self, action: &Argument, tucks: bool) -> PyResult<Placement> {
        self.check_goes_on()?;
        let episode = self.episode(tucks)?;
        let action = whole("an action", action, 0, episode.action_count() as u64 - 1)?;
        let placement = episode.placement(action as usize).map(Placement);
        placement.ok_or_else(|| value_error(format_args!("action {action} is not legal in this position")))
    }

    /// The action of the environment that makes a placement, or None if there is none.
    #[pyo3(signature = (placement, *, tucks=false))]
    fn action_of(&self, placement: &Placement, tucks: bool) -> PyResult<Option<usize>> {
        Ok(self.episode(tucks)?.action(placement.0))
    }

    /// The bot's advice.
    fn hint<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.check_goes_on()?;
        let hint =
            py.detach(|| hint::blocks(self.state())).ok_or_else(|| value_error("no piece is in play"))?;
        results::make(py, "BlocksHint", (Placement(hint.best), hint.perfect_clear_in))
    }

    /// Grades each placement so far, and names the habits behind the errors.
    fn review<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let review = interruptible(py, |goes_on| review::blocks(&self.0.game, |_| goes_on()))?;
        results::review(py, review, |placement| Placement(placement).into_bound_py_any(py))
    }

    /// Looks for a perfect clear with the pieces in sight, or with each queue of a `pattern` such as "T,*p4".
    #[pyo3(signature = (pattern=None, *, lines=None, hold=true, drop="soft"))]
    fn solve<'py>(
        &self,
        py: Python<'py>,
        pattern: Option<String>,
        lines: Option<&Argument>,
        hold: bool,
        drop: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut options = solve::Options::default();
        options.lines =
            lines.map(|lines| whole("lines", lines, 1, 8)).transpose()?.map(|lines| lines as usize);
        (options.hold, options.movement) = (hold, choice("drop", drop, &MOVEMENTS)?);
        let in_hand = self.hold().filter(|_| hold).into_iter().chain(self.piece());
        let (pattern, field) =
            (pattern.unwrap_or(in_hand.collect::<String>() + &self.queue()), self.state().field());
        let found = interruptible(py, |goes_on| {
            solve::perfect_clears(field, &pattern, options, |_| goes_on()).transpose()
        })?;
        let found = found.map_err(value_error)?;
        let solution = found.solution.map(|pieces| self.with_spins(pieces));
        let queue = found.queue.map(|kinds| kinds.into_iter().map(Kind::name).collect::<String>());
        results::make(py, "PerfectClears", (found.successes, found.total, found.lines, queue, solution))
    }

    /// The field and the pieces in sight, as a fumen.
    fn fumen(&self) -> PyResult<String> {
        Fumen::write_position(self.state()).map_err(value_error)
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
        let field: String = self.field().iter().map(|row| format!("|{row}|\n")).collect();
        let (piece, hold) = (self.piece().unwrap_or("none"), self.hold().unwrap_or("none"));
        let now = self.ending().map_or_else(
            || format!("Piece {piece}, hold {hold}, next {}", self.queue()),
            |ending| format!("Game over: {ending}"),
        );
        format!("{field}{now}\nLines {}, score {}", self.lines(), self.score())
    }
}
