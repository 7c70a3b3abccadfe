//! Everything that the engine says, as phrases that can be replaced for translation.

use std::{fmt::Display, rc::Rc};

/// A key and its English text, in which `{name}` stands for a value.
#[derive(Clone, Copy, Debug)]
pub struct Phrase(pub &'static str, pub &'static str);

/// Declares a constant for each phrase, and `PHRASES`, which lists them.
macro_rules! phrases {
    ($($name:ident $key:literal $english:literal)*) => {
        $(pub(super) const $name: &$crate::words::Phrase = &$crate::words::Phrase($key, $english);)*
        #[allow(dead_code, reason = "only a test lists the phrases of the coach")]
        pub(crate) const PHRASES: &[&$crate::words::Phrase] = &[$($name),*];
    };
}
pub(crate) use phrases;

/// The phrases that were replaced. The default is English.
#[derive(Clone, Debug, Default)]
pub struct Words(Rc<Vec<(String, String)>>);

impl Words {
    /// Every phrase that can be replaced.
    pub fn phrases() -> impl Iterator<Item = Phrase> {
        crate::merge::PHRASES.iter().chain(crate::blocks::PHRASES).map(|&&phrase| phrase)
    }

    /// Uses `text` for the phrase called `key`.
    pub fn replace(&mut self, key: &str, text: &str) {
        Rc::make_mut(&mut self.0).push((key.into(), text.into()));
    }

    pub(crate) fn plain(&self, phrase: &Phrase) -> String {
        self.say(phrase, &[])
    }

    /// Fills in `values`. They are not searched for further placeholders.
    pub(crate) fn say(&self, &Phrase(key, english): &Phrase, values: &[(&str, &dyn Display)]) -> String {
        let text = self.0.iter().rfind(|(known, _)| known == key).map_or(english, |(_, text)| text);
        let mut parts = text.split('{');
        let mut said = String::from(parts.next().unwrap_or_default());
        for part in parts {
            let filled = part.split_once('}').and_then(|(name, rest)| {
                values.iter().find(|&&(known, _)| known == name).map(|(_, value)| format!("{value}{rest}"))
            });
            said += &filled.unwrap_or_else(|| format!("{{{part}"));
        }
        said
    }
}

/// `12,345`.
pub fn grouped(value: u64) -> String {
    let digits = value.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// Joins the parts that are not empty.
pub(crate) fn join(parts: &[String], between: &str) -> String {
    let mut joined = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        joined += if joined.is_empty() { "" } else { between };
        joined += part;
    }
    joined
}
