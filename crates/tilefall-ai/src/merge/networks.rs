//! The networks and the book that come with Tilefall.

use std::{borrow::Cow, sync::OnceLock};

use super::{
    Book,
    learned::{Compact, Steady},
};
use crate::weights::FILES;

/// Packed weights, decoded on first use.
struct PackedNetwork {
    packed: Cow<'static, [u8]>,
    network: OnceLock<Compact>,
}

impl PackedNetwork {
    const fn new(packed: Cow<'static, [u8]>) -> Self {
        Self { packed, network: OnceLock::new() }
    }

    fn network(&self) -> &Compact {
        self.network.get_or_init(|| Compact::read(&self.packed).expect("the built-in weights are sound"))
    }
}

/// One network that plays for its own safety, one that tells how a person would fare, and the book of endgames.
pub struct Networks {
    strong: PackedNetwork,
    steady: PackedNetwork,
    packed_book: Cow<'static, [u8]>,
    book: OnceLock<Book>,
}

impl Networks {
    /// Those that are compiled in.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: Networks = Networks {
            strong: PackedNetwork::new(Cow::Borrowed(FILES[0].1)),
            steady: PackedNetwork::new(Cow::Borrowed(FILES[1].1)),
            packed_book: Cow::Borrowed(FILES[2].1),
            book: OnceLock::new(),
        };
        &BUILT_IN
    }

    /// From the same three files, for the page, which keeps them apart from its code.
    pub fn new(strong: Vec<u8>, steady: Vec<u8>, book: Vec<u8>) -> Self {
        Self {
            strong: PackedNetwork::new(strong.into()),
            steady: PackedNetwork::new(steady.into()),
            packed_book: book.into(),
            book: OnceLock::new(),
        }
    }

    /// Few people ever reach a formation, so the book is not decoded before that.
    pub(super) fn book(&self) -> &Book {
        self.book.get_or_init(|| Book::read(&self.packed_book).expect("the built-in book is sound"))
    }

    pub(super) fn strong(&self) -> &Compact {
        self.strong.network()
    }

    pub(super) fn steady(&self) -> Steady<'_> {
        Steady(self.steady.network())
    }
}
