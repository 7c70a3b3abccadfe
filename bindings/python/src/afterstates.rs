//! What each move makes of many boards of 2048 at once.

use numpy::{PyArray1, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;
use tilefall_core::merge::{Board, Direction, Size};

use crate::arguments::value_error;

type Flat<'py, T> = Bound<'py, PyArray1<T>>;

/// For each board and move in turn: the exponents before the new tile, and the points. Its caller checks that the exponents
/// are at most 50, so that the points cannot overflow.
#[pyfunction]
pub fn afterstates<'py>(
    py: Python<'py>,
    boards: PyReadonlyArray3<u8>,
) -> PyResult<(Flat<'py, u8>, Flat<'py, u64>)> {
    let size = Size::new(boards.shape()[1], boards.shape()[2]).map_err(value_error)?;
    let exponents: Vec<u8> = boards.as_array().iter().copied().collect();
    let (mut slid, mut points) = (Vec::new(), Vec::new());
    py.detach(|| {
        for cells in exponents.chunks_exact(size.rows() * size.columns()) {
            let board = Board::of_exponents(size, cells);
            for slide in Direction::ALL.map(|direction| board.slide(direction)) {
                slid.extend_from_slice(slide.board.exponents());
                points.push(slide.gained);
            }
        }
    });
    Ok((PyArray1::from_vec(py, slid), PyArray1::from_vec(py, points)))
}
