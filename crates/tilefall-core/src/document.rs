//! The envelope of every stored format: a `tilefall KIND VERSION` line, `name value` lines, and `end`.

use std::fmt::{Display, Write};

use crate::{
    ReadError,
    text::{self, first_word, quote},
};

/// No stored text may be larger.
pub const MAX_BYTES: usize = 8 << 20;
/// Each field is looked for through all lines. No text that Tilefall writes has this many.
const MAX_LINES: usize = 1_000_000;

const NAME: &str = "tilefall";

/// A stored format, and the latest version of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// The word in the first line.
    pub name: &'static str,
    /// The latest that this release reads. A text is written in the lowest that can hold it.
    pub version: u64,
}

/// The inputs of a game and its result.
pub const REPLAY: Format = Format { name: "replay", version: 1 };
/// A replay with an undo cursor. Version 2 adds the timer of 2048.
pub const SAVE: Format = Format { name: "save", version: 2 };
/// The rules of 2048. Version 2 adds imported games, and 3 games of a match.
pub const MERGE: Format = Format { name: "2048", version: 3 };
/// The rules of Blocks. Version 2 adds Versus; 3 more lengths of Sprint, keys on entry and `soft-drop-carry`; 4 imported
/// games; and 5 games of a match.
pub const BLOCKS: Format = Format { name: "blocks", version: 5 };

/// One `name value` line.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// Counted from 1.
    pub line: usize,
    /// The first word.
    pub name: &'a str,
    /// The rest of the line.
    pub value: &'a str,
}

impl Field<'_> {
    /// Whether the line starts with `name`, in any letter case.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// An error that points at this line.
    pub fn error(&self, cause: &dyn Display) -> ReadError {
        ReadError::Line { line: self.line, cause: cause.to_string() }
    }

    /// Reads the value, and points any error at this line.
    pub fn read<T, E: Display>(&self, read: impl FnOnce(&str) -> Result<T, E>) -> Result<T, ReadError> {
        read(self.value).map_err(|cause| self.error(&cause))
    }

    /// Reads the value as a whole number up to `max`.
    pub fn whole(&self, max: u64) -> Result<u64, ReadError> {
        self.read(|value| text::whole(self.name, value, 0, max))
    }

    /// `end`, with whatever closes a quotation or a sentence after it.
    pub fn is_end(&self) -> bool {
        let word = self.name.split(|c: char| !c.is_alphanumeric() && c != '-').next();
        word.is_some_and(|word| word.eq_ignore_ascii_case("end"))
    }
}

/// The first line of a document.
#[derive(Clone, Copy, Debug)]
struct Header<'a> {
    line: usize,
    /// What stands before it: a quotation mark, a code fence, a speaker's name. Later lines may repeat it.
    margin: &'a str,
    kind: &'a str,
    version: u64,
}

fn headers(text: &str) -> impl Iterator<Item = Header<'_>> + Clone {
    text::lines(text).enumerate().filter_map(|(index, line)| {
        let (rest, version) = text::trim(line).rsplit_once(text::is_blank)?;
        let version = version.parse().ok()?;
        let (rest, kind) = text::trim(rest).rsplit_once(text::is_blank)?;
        let rest = text::trim(rest);
        let (margin, name) = rest.split_at_checked(rest.len().checked_sub(NAME.len())?)?;
        name.eq_ignore_ascii_case(NAME).then_some(Header {
            line: index + 1,
            margin: text::trim(margin),
            kind,
            version,
        })
    })
}

/// One that stands alone on its line goes before any in the words around it.
fn header(text: &str) -> Option<Header<'_>> {
    headers(text).find(|header| header.margin.is_empty()).or_else(|| headers(text).next())
}

/// The lines after `header`.
fn fields<'a>(text: &'a str, header: Header<'a>) -> impl Iterator<Item = Field<'a>> + Clone {
    let field = move |(index, line)| {
        let line = text::trim(line);
        let (name, value) = first_word(line.strip_prefix(header.margin).unwrap_or(line));
        Field { line: index + 1, name, value }
    };
    let lines = text::lines(text).enumerate().skip(header.line);
    lines.map(field).filter(|field| !field.name.is_empty() && !field.name.starts_with('#'))
}

/// A stored text whose envelope is whole. Lines are found on demand, so a hostile text costs no memory.
#[derive(Clone, Copy, Debug)]
pub struct Document<'a> {
    /// Which of the accepted formats it is.
    pub format: Format,
    text: &'a str,
    header: Header<'a>,
    last_line: usize,
}

impl<'a> Document<'a> {
    /// Whether `text` holds the first line of any document.
    pub fn is_in(text: &str) -> bool {
        headers(text).next().is_some()
    }

    /// Finds a document of one of `formats`. Text around it, such as a message, quotes or a code fence, is skipped.
    pub fn read(text: &'a str, formats: &[Format]) -> Result<Self, ReadError> {
        let open = Self::read_unclosed(text, formats)?;
        let last_line = open.fields().find(Field::is_end).ok_or(ReadError::CutShort)?.line;
        let is_second = |next: &Header| next.line > last_line && next.margin == open.header.margin;
        if let Some(Header { line, .. }) = headers(text).find(is_second) {
            return Err(ReadError::Line {
                line,
                cause: "a second record starts here; keep one in a file".into(),
            });
        }
        Ok(Self { last_line, ..open })
    }

    /// The same, but its fields are all the lines after the first, with `end` among them if it is there.
    pub fn read_unclosed(text: &'a str, formats: &[Format]) -> Result<Self, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        if text::lines(text).nth(MAX_LINES).is_some() {
            return Err(ReadError::Line {
                line: MAX_LINES + 1,
                cause: "the limit is a million lines".into(),
            });
        }
        let foreign = || ReadError::Foreign { expected: formats[0].name };
        let header = header(text).ok_or_else(foreign)?;
        let format = *formats
            .iter()
            .find(|format| format.name.eq_ignore_ascii_case(header.kind))
            .ok_or_else(foreign)?;
        check_version(header.line, format, header.version)?;
        Ok(Self { format, text, header, last_line: usize::MAX })
    }

    /// The lines between the first and `end`.
    pub fn fields(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let last_line = self.last_line;
        fields(self.text, self.header).take_while(move |field| field.line < last_line)
    }

    /// The line called `name`, if there is one. Two are an error.
    pub fn optional(&self, name: &str) -> Result<Option<Field<'a>>, ReadError> {
        let mut found = self.fields().filter(|field| field.is(name));
        let first = found.next();
        match found.next() {
            Some(second) => Err(second.error(&format_args!("\"{name}\" is given twice"))),
            None => Ok(first),
        }
    }

    /// The one line called `name`.
    pub fn required(&self, name: &'static str) -> Result<Field<'a>, ReadError> {
        self.optional(name)?.ok_or(ReadError::Missing { name })
    }

    /// Refuses a line whose name is in none of the lists, as skipping it could change the game.
    pub fn allow_only(&self, lists: &[&[&str]]) -> Result<(), ReadError> {
        let known = |field: &Field| lists.iter().copied().flatten().any(|name| field.is(name));
        match self.fields().find(|field| !known(field)) {
            Some(field) => Err(field.error(&format_args!("{} is not a known field", quote(field.name)))),
            None => Ok(()),
        }
    }

    /// The rules that the `game` line names.
    pub fn game(&self) -> Result<Format, ReadError> {
        let games = [MERGE, BLOCKS];
        let named = |value: &str| text::choice("game", first_word(value).0, &games.map(|game| game.name));
        Ok(games[self.required("game")?.read(named)?])
    }

    /// Checks that the `game` line names `rules`, at a version that this release plays.
    pub fn expect_game(&self, rules: Format) -> Result<(), ReadError> {
        let field = self.required("game")?;
        let (name, version) = first_word(field.value);
        if !name.eq_ignore_ascii_case(rules.name) {
            return Err(field.error(&format_args!("this is a game of {}, not {}", quote(name), rules.name)));
        }
        let found = field.read(|_| text::whole("the rules' version", version, 0, u64::MAX))?;
        check_version(field.line, rules, found)
    }
}

fn check_version(line: usize, format: Format, found: u64) -> Result<(), ReadError> {
    match found {
        0 => Err(ReadError::Line { line, cause: "there is no version 0".into() }),
        _ if found > format.version => {
            Err(ReadError::Newer { what: format.name, found, known: format.version })
        }
        _ => Ok(()),
    }
}

/// Checks one part of a claimed result.
pub fn check_claim<T: PartialEq + Display>(
    name: &'static str,
    claimed: T,
    actual: T,
) -> Result<(), ReadError> {
    if claimed == actual {
        return Ok(());
    }
    Err(ReadError::WrongResult { name, claimed: claimed.to_string(), actual: actual.to_string() })
}

/// Builds a document.
#[derive(Debug)]
pub struct Writer(String);

impl Writer {
    /// Starts with the first line of `format`.
    pub fn new(format: Format) -> Self {
        Self(format!("tilefall {} {}\n", format.name, format.version))
    }

    /// Adds a line.
    pub fn field(&mut self, name: &str, value: &dyn Display) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "{name} {value}");
    }

    /// Adds the `game` line.
    pub fn game(&mut self, rules: Format) {
        self.field("game", &format_args!("{} {}", rules.name, rules.version));
    }

    /// Closes the document.
    pub fn finish(self) -> String {
        self.0 + "end\n"
    }
}
