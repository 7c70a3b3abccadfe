//! Reading settings and records so that one bad line does not cost the rest.

use tilefall_core::{
    ReadError,
    document::{Document, Field, Format},
};

/// What could be read of a stored text, and the first thing wrong with it.
#[derive(Debug)]
pub struct Salvaged<T> {
    /// Everything that was sound.
    pub value: T,
    /// `None` if the whole text was.
    pub problem: Option<ReadError>,
}

impl<T: Default> Salvaged<T> {
    /// Gives each line of a document to `take`, and goes on past those that it refuses.
    pub(crate) fn read(text: &str, format: Format, take: fn(&mut T, Field) -> Result<(), ReadError>) -> Self {
        /// Far above any real file, and low enough that a hostile one is refused at once.
        const MAX_LINES: usize = 4096;

        let mut value = T::default();
        let problem = match Document::read(text, &[format]) {
            Ok(document) => match document.fields().nth(MAX_LINES) {
                Some(field) => Some(field.error(&format_args!("there are more than {MAX_LINES} entries"))),
                None => document.fields().fold(None, |first, field| first.or(take(&mut value, field).err())),
            },
            Err(error) => Some(error),
        };
        Self { value, problem }
    }
}
