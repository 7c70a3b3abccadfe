//! A place for a piece of Blocks.

use pyo3::prelude::*;
use tilefall_core::blocks::{self, Kind, Piece, Spin};

use crate::arguments::{choice, parse, value_error};

const SPINS: [(&str, Spin); 3] = [("none", Spin::None), ("mini", Spin::Mini), ("full", Spin::Full)];
/// Beyond any field.
const CELLS: std::ops::Range<i32> = 0..64;

/// A piece where it locks. `cells` are `(x, y)` from the bottom left of the field.
#[pyclass(module = "tilefall", frozen, eq)]
#[derive(Clone, Copy, PartialEq)]
pub struct Placement(pub blocks::Placement);

#[pymethods]
impl Placement {
    #[new]
    #[pyo3(signature = (kind, cells, spin="none"))]
    fn new(kind: &str, cells: Vec<[i32; 2]>, spin: &str) -> PyResult<Self> {
        let (kind, spin) = (parse::<Kind>(kind)?, choice("spin", spin, &SPINS)?);
        let is_inside = cells.iter().flatten().all(|coordinate| CELLS.contains(coordinate));
        let piece =
            is_inside.then(|| Piece::covering(kind, 0, cells.iter().map(|&cell| cell.into()).collect()));
        let piece = piece
            .flatten()
            .ok_or_else(|| value_error(format_args!("these cells are no {kind} in a field")))?;
        Ok(Self(blocks::Placement { piece, spin }))
    }

    /// The piece's letter, one of IOTSZJL.
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.piece.kind().name()
    }

    /// Each as `(x, y)`, the lowest first.
    #[getter]
    fn cells(&self) -> Vec<(i32, i32)> {
        self.0.piece.cells().collect()
    }

    /// "none", "mini" or "full": whether a T is turned into its place.
    #[getter]
    fn spin(&self) -> &'static str {
        SPINS[self.0.spin as usize].0
    }

    fn __getnewargs__(&self) -> (&'static str, Vec<(i32, i32)>, &'static str) {
        (self.kind(), self.cells(), self.spin())
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        self.__repr__().into_pyobject(py)?.hash()
    }

    fn __repr__(&self) -> String {
        let spin = if self.0.spin == Spin::None { String::new() } else { format!(", '{}'", self.spin()) };
        format!("Placement('{}', {:?}{spin})", self.kind(), self.cells())
    }
}
