//! What people read and hear. Every phrase is in `locales/`, and is asked for by its key with [`crate::say`].

#[cfg(feature = "typescript")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod fluent;

use std::{fmt, rc::Rc};

pub use tilefall_locales::{LANGUAGES, Language};

#[cfg(feature = "typescript")]
pub use self::browser::Phrases;

/// What stands for a variable of a phrase.
#[derive(Clone, Debug)]
pub enum Value {
    /// As it is.
    Text(String),
    /// It is written as the language would, and chooses among plural forms.
    Number(f64),
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers!(i32, u32, u64, usize, f64);

/// The phrases of one language.
pub trait Catalogue {
    /// The phrase called `key`, with its variables filled in.
    fn format(&self, key: &str, values: &[(&str, Value)]) -> String;
}

/// A catalogue that is cheap to copy. Natively the default is English.
#[derive(Clone)]
pub struct Words(Rc<dyn Catalogue>);

impl Words {
    /// With this catalogue.
    pub fn new(catalogue: impl Catalogue + 'static) -> Self {
        Self(Rc::new(catalogue))
    }

    /// What [`crate::say`] calls.
    pub fn say(&self, key: &str, values: &[(&str, Value)]) -> String {
        self.0.format(key, values)
    }

    /// A figure such as `1.5` or `97.25%`, with the language's own mark for the point.
    pub fn decimal(&self, figure: &str) -> String {
        figure.replace('.', &self.say("decimalMark", &[]))
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Words")
    }
}

/// A phrase with its variables, as in `say!(words, "levelUp", level = 3)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($key, &[$((stringify!($name), $crate::words::Value::from($value))),*])
    };
}

/// `12,345`, for text that is always in English.
pub fn grouped(value: u64) -> String {
    let digits = value.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// Joins the parts that are not empty.
pub fn join(parts: &[String], between: &str) -> String {
    parts.iter().map(String::as_str).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}
