//! Reads Python's arguments, with errors that name them.

use std::{
    fmt::Display,
    hash::{BuildHasher, RandomState},
    str::FromStr,
};

use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::PyBool,
};
use tilefall_core::text;

/// Any value that has yet to be read.
pub type Argument<'py> = Bound<'py, PyAny>;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn type_error(name: &str, expected: &str, found: &Argument) -> PyErr {
    let found = found.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{name} must be {expected}, not {found}"))
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(value_error)
}

/// An integer of Python or NumPy, from `min` to `max`.
pub fn whole(name: &str, value: &Argument, min: u64, max: u64) -> PyResult<u64> {
    let integer = value.call_method0("__index__").ok().filter(|_| !value.is_instance_of::<PyBool>());
    let integer = integer.ok_or_else(|| type_error(name, "an int", value))?;
    match integer.extract() {
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        _ => text::whole(name, &integer.to_string(), min, max).map_err(value_error),
    }
}

/// A random one if none is given.
pub fn seed(value: Option<&Argument>) -> PyResult<u64> {
    value.map_or_else(|| Ok(RandomState::new().hash_one(())), |value| whole("seed", value, 0, u64::MAX))
}

/// From `5`, `(3, 5)` or `"3x5"`.
pub fn size<T: FromStr<Err: Display>>(value: &Argument) -> PyResult<T> {
    match value.extract::<[i64; 2]>() {
        Ok([first, second]) => parse(&format!("{first}x{second}")),
        Err(_) => parse(&value.to_string()),
    }
}

pub fn choice<T: Copy>(name: &str, value: &str, options: &[(&str, T)]) -> PyResult<T> {
    let names: Vec<_> = options.iter().map(|(name, _)| *name).collect();
    Ok(options[text::choice(name, value, &names).map_err(value_error)?].1)
}
