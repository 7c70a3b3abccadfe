//! Errors that both games share.

use thiserror::Error;

use crate::text::quote;

/// A parameter or setting was given a value that it cannot take.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{name} must be {expected}, not {found}")]
pub struct ValueError {
    name: String,
    expected: String,
    found: String,
}

impl ValueError {
    /// `found` is the value that was given.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn new(name: &str, expected: &str, found: &str) -> Self {
        Self { name: name.into(), expected: expected.into(), found: quote(found) }
    }
}

/// Why a replay, a save or another stored text was refused. Messages are safe to print: text from the
/// input is shortened, and its control characters are replaced.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text is past the size limit.
    #[error("it is larger than the limit of {} MiB", crate::document::MAX_BYTES >> 20)]
    TooLarge,
    /// The text is not of the kind that was asked for.
    #[error("it is not a Tilefall {expected} file: no line reads \"tilefall {expected} 1\"")]
    #[non_exhaustive]
    Foreign {
        /// The kind that was asked for.
        expected: &'static str,
    },
    /// A later release wrote the text. It is not damaged, and must not be overwritten.
    #[error("it comes from a newer Tilefall ({what} version {found}; this one reads up to {known})")]
    #[non_exhaustive]
    Newer {
        /// The format or ruleset that is too new.
        what: &'static str,
        /// Its version in the text.
        found: u64,
        /// The latest version that this release reads.
        known: u64,
    },
    /// The closing `end` line is missing.
    #[error("it is cut short: the closing \"end\" line is missing")]
    CutShort,
    /// A required line is missing.
    #[error("its \"{name}\" line is missing")]
    #[non_exhaustive]
    Missing {
        /// The first word of that line.
        name: &'static str,
    },
    /// A line is malformed, or holds an illegal input.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The inputs are legal, but do not lead to the claimed result.
    #[error("it claims {name} {claimed}, but playing it gives {actual}")]
    #[non_exhaustive]
    WrongResult {
        /// The part of the result that differs.
        name: &'static str,
        /// As the text has it.
        claimed: String,
        /// As the rules have it.
        actual: String,
    },
}
