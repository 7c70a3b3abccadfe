//! Lets Ctrl-C stop a long call.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Each look at the signals takes the interpreter's lock, which another thread may hold for milliseconds.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Runs `work` without the interpreter's lock. It must often call the function that it is given, and give `None` once
/// that says `false`. The exception of the signal's handler is then raised.
pub fn interruptible<T: Send>(
    py: Python,
    work: impl FnOnce(&mut dyn FnMut() -> bool) -> Option<T> + Send,
) -> PyResult<T> {
    interruptible_by(py, |py| py.check_signals(), work)
}

/// The same, with another `check` than that of the signals.
pub fn interruptible_by<T: Send>(
    py: Python,
    check: impl Fn(Python) -> PyResult<()> + Sync,
    work: impl FnOnce(&mut dyn FnMut() -> bool) -> Option<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (mut looked, mut raised) = (Instant::now(), None);
        let result = work(&mut || {
            if raised.is_none() && looked.elapsed() >= BETWEEN_LOOKS {
                raised = Python::attach(&check).err();
                looked = Instant::now();
            }
            raised.is_none()
        });
        match raised {
            Some(exception) => Err(exception),
            None => Ok(result.expect("work gives up only when it is told to")),
        }
    })
}
