//! Best results, one for each category of game.

use std::fmt;

use tilefall_core::{
    document::{Format, Writer},
    text,
};

use crate::Salvaged;

const FORMAT: Format = Format { name: "records", version: 1 };

/// The best result in each category. Categories are free text, so those of later releases are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(Vec<(String, u64)>);

impl Records {
    /// Reads stored records.
    pub fn read(text: &str) -> Salvaged<Self> {
        Salvaged::read(text, FORMAT, |records: &mut Self, field| {
            field.read(|_| text::choice("a record", field.name, &["best"]))?;
            let (result, category) = text::first_word(field.value);
            let result = field.read(|_| text::whole("a best result", result, 0, 1 << 53))?;
            records.offer(&text::words(category).collect::<Vec<_>>().join(" ").to_ascii_lowercase(), result);
            Ok(())
        })
    }

    /// The best result in `category`, if it has one.
    pub fn best(&self, category: &str) -> Option<u64> {
        self.0.iter().find(|(name, _)| name == category).map(|&(_, result)| result)
    }

    /// Keeps `result` if it is the best so far, and says whether it was.
    pub fn offer(&mut self, category: &str, result: u64) -> bool {
        match self.0.iter_mut().find(|(name, _)| name == category) {
            Some((_, best)) if *best < result => *best = result,
            None if result > 0 => self.0.push((category.into(), result)),
            _ => return false,
        }
        true
    }
}

impl fmt::Display for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::new(FORMAT);
        for (category, result) in &self.0 {
            writer.field("best", &format_args!("{result} {category}"));
        }
        f.write_str(&writer.finish())
    }
}
