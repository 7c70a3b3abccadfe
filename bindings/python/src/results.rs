//! Makes the plain classes of `tilefall._results`.

use pyo3::{call::PyCallArgs, prelude::*};
use tilefall_ai::{
    review::Review,
    simulate::{Estimate, Sample},
};

pub fn make<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> PyResult<Bound<'py, PyAny>> {
    py.import("tilefall._results")?.getattr(class)?.call1(fields)
}

/// `convert` makes the Python value of a choice.
pub fn review<'py, Choice: Copy>(
    py: Python<'py>,
    review: Review<Choice>,
    convert: impl Fn(Choice) -> PyResult<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let moves = review.moves.iter().map(|one| {
        make(
            py,
            "ReviewedMove",
            (convert(one.played)?, convert(one.best)?, one.grade.name(), one.outlook, one.loss),
        )
    });
    let moves = moves.collect::<PyResult<Vec<_>>>()?;
    let lessons = review.lessons.into_iter().map(|lesson| make(py, "Lesson", (lesson.habit, lesson.moves)));
    make(py, "Review", (review.accuracy, review.moments, lessons.collect::<PyResult<Vec<_>>>()?, moves))
}

fn estimate(py: Python, Estimate { value, low, high, .. }: Estimate) -> PyResult<Bound<PyAny>> {
    make(py, "Estimate", (value, low, high))
}

#[pyfunction]
pub fn mean_of(py: Python, values: Vec<f64>) -> PyResult<Bound<PyAny>> {
    estimate(py, values.into_iter().collect::<Sample>().mean())
}

#[pyfunction]
pub fn rate_of(py: Python, outcomes: Vec<bool>) -> PyResult<Bound<PyAny>> {
    let successes = outcomes.iter().filter(|&&succeeded| succeeded).count();
    estimate(py, Estimate::of_rate(successes as u64, outcomes.len() as u64))
}
