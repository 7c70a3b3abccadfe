//! Reading settings and records so that one bad line does not cost the rest.

use tilefall_core::{
    ReadError,
    document::{Document, Field, Format},
    text,
};
use tilefall_play::settings::{Setting, Settings};

/// Far above any real file, and low enough that a hostile one is refused at once.
const MAX_LINES: usize = 4096;

/// What could be read of a stored text, and the first thing wrong with it.
#[derive(Debug)]
pub struct Salvaged<T> {
    /// Everything that was sound.
    pub value: T,
    /// `None` if the whole text was.
    pub problem: Option<ReadError>,
}

/// Takes one line into a value. The flag says that the line comes after `end`.
type Take<T> = fn(&mut T, Field, bool) -> Result<(), ReadError>;

impl<T: Default> Salvaged<T> {
    /// Gives each whole line of a document to `take`, and goes on past those that it refuses. People add lines after
    /// `end`, so those count too.
    pub(crate) fn read(text: &str, format: Format, take: Take<T>) -> Self {
        let mut value = T::default();
        let document = match Document::read_unclosed(text, &[format]) {
            Ok(document) => document,
            Err(error) => return Self { value, problem: Some(error) },
        };
        if let Some(field) = document.fields().nth(MAX_LINES) {
            return Self {
                value,
                problem: Some(field.error(&format_args!("there are more than {MAX_LINES} entries"))),
            };
        }
        let (last_line, mut has_ended, mut problem) = (text::lines(text).count(), false, None);
        for field in document.fields().filter(|field| !field.name.starts_with("```")) {
            let taken = if field.is_end() {
                has_ended = true;
                Ok(())
            } else if !has_ended && field.line == last_line {
                // With no line end after it, `best 9` may be all that is left of `best 9876`.
                let line = text::quote(text::trim(&format!("{} {}", field.name, field.value)));
                Err(field.error(&format_args!("the text is cut short in {line}, which was left out")))
            } else {
                take(&mut value, field, has_ended)
            };
            problem = problem.or(taken.err());
        }
        Self { value, problem: problem.or((!has_ended).then_some(ReadError::CutShort)) }
    }
}

/// Reads stored settings. A name may be followed by `=` or `:`, as people write them in other programs' files.
pub fn settings(text: &str) -> Salvaged<Settings> {
    Salvaged::read(text, Settings::FORMAT, |settings: &mut Settings, field, is_after_end| {
        let line = format!("{} {}", field.name, field.value);
        let (name, value) = line.split_at(line.find([' ', '=', ':']).unwrap_or(line.len()));
        let (name, value) =
            (name.to_ascii_lowercase(), text::trim(text::trim(value).trim_start_matches(['=', ':'])));
        // Before `end`, an unknown name may be a later release's.
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        if name.parse::<Setting>().is_err() && (is_after_end || !is_name) {
            return Err(field.error(&format_args!("{} is not a setting", text::quote(field.name))));
        }
        field.read(|_| settings.set_named(&name, value))
    })
}
