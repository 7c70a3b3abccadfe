//! The coach of 2048, with whatever tables the user has made.

use std::sync::OnceLock;

use anyhow::Result;
use tilefall_ai::merge::{
    Brains, Coach,
    tables::{FORMATIONS, Shelf, TableError},
};

use crate::output::remark;
use crate::store::Store;

/// The tables in the per-user folder.
pub fn shelf() -> Result<&'static Shelf> {
    static SHELF: OnceLock<Shelf> = OnceLock::new();
    if let Some(shelf) = SHELF.get() {
        return Ok(shelf);
    }
    let folder = Store::open()?.tables();
    Ok(SHELF.get_or_init(|| Shelf::new(folder)))
}

/// It uses a table wherever one applies.
pub fn best() -> Coach<'static> {
    knowing_tables(Coach::new(Brains::built_in()))
}

pub fn knowing_tables(coach: Coach<'_>) -> Coach<'_> {
    // With no per-user folder there are no tables.
    match shelf() {
        Ok(shelf) => coach.knowing(shelf),
        Err(_) => coach,
    }
}

/// What is wrong with a table that the coach has had to do without, and how to mend it.
pub fn trouble() -> Option<String> {
    shelf().ok()?.trouble().map(with_remedy)
}

/// Says so on standard error.
pub fn warn_of_trouble() {
    if let Some(trouble) = trouble() {
        remark(&format!("warning: a table went unused: {trouble}"));
    }
}

pub fn with_remedy(error: &TableError) -> String {
    let (TableError::Missing(path) | TableError::Damaged(path) | TableError::Outdated(path)) = error else {
        return error.to_string();
    };
    match path.file_stem().unwrap_or_default().to_string_lossy() {
        name if FORMATIONS.iter().any(|formation| formation.name == name) => {
            format!("{error}; run `tilefall 2048 tables`")
        }
        size => format!("{error}; run `tilefall 2048 exact --size {size}`"),
    }
}
