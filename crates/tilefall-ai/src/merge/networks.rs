//! The networks and the book that come with Tilefall.

use std::{borrow::Cow, fmt::Debug, sync::OnceLock};

use super::{
    Book,
    learned::{Compact, Steady},
};
use crate::weights::FILES;

/// A file, decoded on first use.
struct Stored<T> {
    bytes: Cow<'static, [u8]>,
    decoded: OnceLock<T>,
}

impl<T> Stored<T> {
    const fn new(bytes: Cow<'static, [u8]>) -> Self {
        Self { bytes, decoded: OnceLock::new() }
    }

    fn get<E: Debug>(&self, decode: fn(&[u8]) -> Result<T, E>) -> &T {
        self.decoded.get_or_init(|| decode(&self.bytes).expect("the built-in files are sound"))
    }
}

/// One network that plays for its own safety, one that tells how a person would fare, and the book of endgames.
pub struct Networks {
    strong: Stored<Compact>,
    steady: Stored<Compact>,
    book: Stored<Book>,
}

impl Networks {
    /// Those that are compiled in.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: Networks = Networks {
            strong: Stored::new(Cow::Borrowed(FILES[0].1)),
            steady: Stored::new(Cow::Borrowed(FILES[1].1)),
            book: Stored::new(Cow::Borrowed(FILES[2].1)),
        };
        &BUILT_IN
    }

    /// From the same three files, for the page, which keeps them apart from its code.
    pub fn new(strong: Vec<u8>, steady: Vec<u8>, book: Vec<u8>) -> Self {
        Self {
            strong: Stored::new(strong.into()),
            steady: Stored::new(steady.into()),
            book: Stored::new(book.into()),
        }
    }

    /// Few people ever reach a formation, so the book is not decoded before that.
    pub(super) fn book(&self) -> &Book {
        self.book.get(Book::read)
    }

    pub(super) fn strong(&self) -> &Compact {
        self.strong.get(Compact::read)
    }

    pub(super) fn steady(&self) -> Steady<'_> {
        Steady(self.steady.get(Compact::read))
    }
}
