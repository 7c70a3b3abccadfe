//! The calendar day that names a daily game.

use std::{fmt, str::FromStr};

use crate::{ValueError, text};

/// A calendar day, written `2026-12-25`.
///
/// ```
/// let day: tilefall_core::Day = "2028-02-29".parse()?;
/// assert_eq!(day.seed(), 20280229);
/// assert!("2027-02-29".parse::<tilefall_core::Day>().is_err());
/// # Ok::<(), tilefall_core::ValueError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Day {
    year: u64,
    month: u64,
    day: u64,
}

impl Day {
    /// The seed of this day's game: the date's digits.
    pub fn seed(self) -> u64 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    fn exists(self) -> bool {
        let leap =
            self.year.is_multiple_of(4) && (!self.year.is_multiple_of(100) || self.year.is_multiple_of(400));
        let days = match self.month {
            2 => 28 + u64::from(leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        (1000..=9999).contains(&self.year) && (1..=days).contains(&self.day)
    }
}

impl FromStr for Day {
    type Err = ValueError;

    fn from_str(input: &str) -> Result<Self, ValueError> {
        let mut parts = text::trim(input).splitn(3, '-');
        let [year, month, day] =
            [(); 3].map(|()| parts.next().and_then(|part| part.parse().ok()).unwrap_or(0));
        let day = Some(Self { year, month, day }).filter(|day| day.exists());
        day.ok_or_else(|| ValueError::new("daily", "a date such as 2026-12-25", input))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
