//! Key presses, named as browsers name them.

/// One key going down.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// The physical key, such as `KeyW` or `ArrowLeft`.
    pub code: &'a str,
    /// What it types in the player's layout, such as `z`, or its name.
    pub key: &'a str,
    /// Shift is held.
    pub shift: bool,
    /// Ctrl is held.
    pub control: bool,
    /// Meta is held: the Command or Windows key.
    pub meta: bool,
    /// Alt is held.
    pub alt: bool,
}

impl KeyPress<'_> {
    /// The letter of a shortcut such as Ctrl+Z, or Command+Z on a Mac.
    pub(crate) fn shortcut(&self) -> Option<u8> {
        self.letter().filter(|_| (self.control || self.meta) && !self.alt)
    }

    /// The letter in lower case. A layout with no Latin letters goes by the physical key.
    pub(crate) fn letter(&self) -> Option<u8> {
        match (self.key.as_bytes(), self.code.as_bytes()) {
            (&[typed], _) => Some(typed.to_ascii_lowercase()),
            (_, &[b'K', b'e', b'y', physical]) if !self.key.is_ascii() => Some(physical.to_ascii_lowercase()),
            _ => None,
        }
    }
}
