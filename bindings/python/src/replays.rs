//! Games from replays and saves, and replays into files.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use pyo3::{IntoPyObjectExt, prelude::*};
use tilefall_core::{AnySave, ReadError, document::MAX_BYTES, text};

use crate::{arguments::value_error, blocks::Blocks, merge::Game2048};

pub fn game_of(py: Python, save: AnySave) -> PyResult<Bound<PyAny>> {
    match save {
        AnySave::Merge(save) => Game2048(*save).into_bound_py_any(py),
        AnySave::Blocks(save) => Blocks(*save).into_bound_py_any(py),
        _ => Err(value_error("this package does not know that game")),
    }
}

/// Plays the text of a replay or save again, checks its result, and gives the game.
#[pyfunction]
pub fn from_replay<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
    let save = py.detach(|| text.parse());
    game_of(
        py,
        save.map_err(|cause: ReadError| value_error(format_args!("cannot read the replay: {cause}")))?,
    )
}

/// Reads a file that holds a replay or save, checks its result, and gives the game.
#[pyfunction]
pub fn load(py: Python, path: PathBuf) -> PyResult<Bound<PyAny>> {
    let mut bytes = Vec::new();
    let read = File::open(&path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    let length = read.map_err(|error| std::io::Error::new(error.kind(), cannot_read(&path, error)))?;
    let save = py
        .detach(|| if length > MAX_BYTES { Err(ReadError::TooLarge) } else { text::decode(&bytes).parse() });
    game_of(py, save.map_err(|cause| value_error(cannot_read(&path, cause)))?)
}

fn cannot_read(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("cannot read {}: {cause}", path.display())
}

pub fn write(py: Python, path: PathBuf, replay: &str) -> PyResult<()> {
    // Python's own error names the file.
    path.into_pyobject(py)?.call_method1("write_bytes", (replay.as_bytes(),)).map(drop)
}

/// What `__reduce__` gives for a game with this save.
pub fn pickled(py: Python, save: String) -> PyResult<(Bound<PyAny>, (String,))> {
    Ok((py.import("tilefall")?.getattr("from_replay")?, (save,)))
}
