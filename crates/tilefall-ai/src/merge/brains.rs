//! The networks that come with Tilefall. docs/training.md gives the commands that made them.

use std::{borrow::Cow, sync::OnceLock};

use super::learned::Compact;

/// Packed weights, decoded on first use.
struct Brain {
    packed: Cow<'static, [u8]>,
    network: OnceLock<Compact>,
}

impl Brain {
    const fn new(packed: Cow<'static, [u8]>) -> Self {
        Self { packed, network: OnceLock::new() }
    }

    fn network(&self) -> &Compact {
        self.network.get_or_init(|| Compact::read(&self.packed).expect("the built-in weights are sound"))
    }
}

/// One network that plays for its own safety, and one that tells how a person would fare.
pub struct Brains {
    strong: Brain,
    steady: Brain,
}

impl Brains {
    /// Those that are compiled in.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: Brains = Brains {
            strong: Brain::new(Cow::Borrowed(include_bytes!("../../weights/strong.safetensors.gz"))),
            steady: Brain::new(Cow::Borrowed(include_bytes!("../../weights/steady.safetensors.gz"))),
        };
        &BUILT_IN
    }

    /// From the same two files, for the page, which keeps them apart from its code.
    pub fn new(strong: Vec<u8>, steady: Vec<u8>) -> Self {
        Self { strong: Brain::new(strong.into()), steady: Brain::new(steady.into()) }
    }

    pub(super) fn strong(&self) -> &Compact {
        self.strong.network()
    }

    pub(super) fn steady(&self) -> &Compact {
        self.steady.network()
    }
}
