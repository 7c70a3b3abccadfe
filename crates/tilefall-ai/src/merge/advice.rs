//! What any player answers.

use tilefall_core::merge::{Board, Direction, FourChance};

/// What values mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The quick player's, for a board's room and order.
    Marks,
    /// The chance that a steady player lasts, from 0 to 1.
    Outlook,
    /// The chance that the strong player itself lasts, from 0 to 1.
    Safety,
    /// Those still to come, by a user's network.
    Points,
    /// The points still to come with perfect play, exactly.
    Solved,
    /// The exact chance of building a tile while the large ones stand still.
    Chance {
        /// Its value.
        tile: u64,
    },
}

impl Measure {
    /// As in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Marks => "marks",
            Self::Outlook => "outlook",
            Self::Safety => "safety",
            Self::Points | Self::Solved => "points",
            Self::Chance { .. } => "chance",
        }
    }

    /// The player who values boards so.
    pub fn player(self) -> &'static str {
        match self {
            Self::Marks => "quick",
            Self::Outlook | Self::Safety | Self::Points => "strong",
            Self::Solved => "exact",
            Self::Chance { .. } => "max",
        }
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

/// Knows the exact worth of some boards. The page has none, and so does without the code of tables.
pub trait Oracle: Sync {
    /// `None` unless it knows this board at these odds.
    fn advise(&self, board: &Board, four_chance: FourChance) -> Option<Advice>;

    /// On a solved size, the most points to come on any board whose tiles have the sum of this one's. `None` unless
    /// it also knows every board that can come next.
    fn ceiling(&self, board: &Board, four_chance: FourChance) -> Option<f64>;
}
