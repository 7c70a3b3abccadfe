//! The coach of 2048, with whatever tables the user has made.

use std::sync::OnceLock;

use anyhow::Result;
use tilefall_ai::merge::{
    Coach, FORMATIONS, Networks,
    tables::{TableError, TableSet},
};

use crate::io::output::remark;
use crate::storage::Folder;

/// The tables in the per-user folder.
pub fn tables() -> Result<&'static TableSet> {
    static TABLES: OnceLock<TableSet> = OnceLock::new();
    if let Some(tables) = TABLES.get() {
        return Ok(tables);
    }
    let folder = Folder::home()?.join("tables");
    Ok(TABLES.get_or_init(|| TableSet::new(folder)))
}

/// It uses a table wherever one applies.
pub fn best() -> Coach<'static> {
    knowing_tables(Coach::new(Networks::built_in()))
}

pub fn knowing_tables(coach: Coach<'_>) -> Coach<'_> {
    // With no per-user folder there are no tables.
    match tables() {
        Ok(tables) => coach.knowing(tables),
        Err(_) => coach,
    }
}

/// What is wrong with a table that the coach has had to do without, and how to mend it.
pub fn trouble() -> Option<String> {
    tables().ok()?.trouble().map(with_remedy)
}

/// Says so on standard error.
pub fn warn_of_trouble() {
    if let Some(trouble) = trouble() {
        remark(&format!("warning: a table went unused: {trouble}"));
    }
}

fn with_remedy(error: &TableError) -> String {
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
