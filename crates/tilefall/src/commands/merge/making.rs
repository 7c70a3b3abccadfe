//! Makes a table, for `exact` and `tables` alike.

use std::fs;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use tilefall_ai::merge::tables::{Builder, Built, Puzzle, Table, TableError};

use crate::games::coach;
use crate::io::output::remark;

/// The table of `puzzle`, if it is there and every checksum holds.
pub fn find<P: Puzzle>(puzzle: P) -> Result<Result<Table<P>, TableError>> {
    let path = coach::tables()?.path(&puzzle);
    Ok(Table::open(puzzle, &path).and_then(|table| table.verify().map(|()| table)))
}

/// Makes a table that [`find`] has refused for this `reason`, going on from its draft if it has one.
pub fn make<P: Puzzle>(
    puzzle: P,
    reason: TableError,
    threads: usize,
    bar: &ProgressBar,
    show: impl Fn(Built),
) -> Result<Table<P>> {
    let path = match reason {
        TableError::Missing(path) => path,
        TableError::Damaged(ref path) | TableError::Outdated(ref path) => {
            bar.suspend(|| remark(&format!("{reason}, and is made anew.")));
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
            path.clone()
        }
        other => return Err(other.into()),
    };
    let mut builder = Builder::new(&puzzle, &path)?;
    if builder.built().listed > 0 {
        bar.suspend(|| remark(&format!("Going on with {} from where it stopped.", puzzle.name())));
    }
    show(builder.built());
    bar.reset_eta();
    while builder.step(threads)? {
        show(builder.built());
    }
    Ok(Table::open(puzzle, &path)?)
}
