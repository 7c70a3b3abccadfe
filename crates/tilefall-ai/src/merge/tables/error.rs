//! Why a table cannot be used or made.

use std::{io, path::PathBuf};

/// Each names the file.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    /// It has not been made.
    #[error("{} is missing", .0.display())]
    Missing(PathBuf),
    /// A checksum is wrong, or the file is cut short or of something else.
    #[error("{} is damaged", .0.display())]
    Damaged(PathBuf),
    /// It is sound, but of other rules than this release has for it.
    #[error("{} is out of date", .0.display())]
    Outdated(PathBuf),
    /// Its format is not known here. It is never replaced.
    #[error("{} is from a newer release of Tilefall", .0.display())]
    Newer(PathBuf),
    /// Another program holds its draft.
    #[error("another program is already making {}", .0.display())]
    Busy(PathBuf),
    /// The system refused.
    #[error("cannot use {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
}
