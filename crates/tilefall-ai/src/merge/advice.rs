//! What any player answers.

use tilefall_core::merge::Direction;

/// What values mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The quick player's, for a board's room and order.
    Marks,
    /// The chance that a steady player lasts, from 0 to 1.
    Outlook,
    /// Those still to come.
    Points,
}

impl Measure {
    /// As in JSON.
    pub fn name(self) -> &'static str {
        ["marks", "outlook", "points"][self as usize]
    }

    /// The player who values boards so.
    pub fn player(self) -> &'static str {
        if self == Self::Marks { "quick" } else { "strong" }
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// In the order of [`Direction::ALL`]; `None` for a blocked direction.
    pub values: [Option<f64>; 4],
    /// What they mean.
    pub measure: Measure,
    /// How many boards were valued.
    pub leaves: u64,
    /// How many moves ahead it looked, at most.
    pub depth: u32,
}

impl Advice {
    /// The direction with the highest value, and the first of equals. `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let index =
            (1..4).fold(0, |best, index| if self.values[index] > self.values[best] { index } else { best });
        self.values[index].map(|_| Direction::ALL[index])
    }
}
