//! The rulesets, as data for the one engine.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{Field, Kind, Mode, Piece, Size, shapes::Shapes};
use crate::{ValueError, text};

const HIDDEN_ROWS: usize = 20;

/// A ruleset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Bags, kicks, hold, a ghost, lock delay and spins, on 10×20.
    #[default]
    Modern,
    /// The rules of 1989: frames, one preview, and none of the above.
    Classic,
    /// Modern, with another field, gravity, dealer or piece set.
    Custom(Custom),
}

/// What Custom can change. The default is the same as Modern.
///
/// ```
/// use tilefall_core::blocks::{Custom, Game, Mode, PieceSet, Rules, Setup};
///
/// let mut custom = Custom::default();
/// custom.field = "6x12".parse()?;
/// custom.pieces = PieceSet::Six;
/// let game = Game::new(Setup::new(7, Rules::Custom(custom), Mode::Endless)?);
/// assert_eq!(game.state().field().to_rows().len(), 12);
/// # Ok::<(), tilefall_core::ValueError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Custom {
    /// The shown field.
    pub field: Size,
    /// How fast pieces fall.
    pub gravity: Gravity,
    /// How pieces are drawn.
    pub dealer: Dealer,
    /// Which pieces there are.
    pub pieces: PieceSet,
}

impl Custom {
    /// The names that [`Self::set`] takes.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) const NAMES: &[&str] = &["field", "gravity", "dealer", "pieces"];

    /// Changes one part, or leaves it as it was and says what it can be.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), ValueError> {
        match text::choice("a custom setting", name, Self::NAMES)? {
            0 => self.field = value.parse()?,
            1 => self.gravity = value.parse()?,
            2 => self.dealer = value.parse()?,
            _ => self.pieces = value.parse()?,
        }
        Ok(())
    }

    /// The text of each part, in the order of [`Self::NAMES`].
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn values(&self) -> [String; 4] {
        [&self.field as &dyn fmt::Display, &self.gravity, &self.dealer, &self.pieces]
            .map(|part| part.to_string())
    }
}

/// How pieces are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dealer {
    /// One of each, shuffled, again and again.
    #[default]
    Bag,
    /// Each by itself, with equal odds.
    Uniform,
}

named!(Dealer, "dealer": Bag = "bag", Uniform = "uniform");

/// Which pieces there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PieceSet {
    /// The seven pieces of four cells.
    #[default]
    Seven,
    /// Six pieces of three to five cells, which turn in a 3×3 box with no kicks or spins.
    Six,
}

named!(PieceSet, "pieces": Seven = "seven", Six = "six");

/// How fast pieces fall: `levels` (the default), `instant`, or rows a second from 0 to 1000.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gravity(
    /// Rows in a hundred seconds.
    pub(super) Option<u32>,
);

impl Gravity {
    /// So fast that the time for a row rounds to nothing.
    const INSTANT: u32 = u32::MAX;
}

impl FromStr for Gravity {
    type Err = ValueError;

    fn from_str(input: &str) -> Result<Self, ValueError> {
        match (text::choice("gravity", input, &["levels", "instant"]), text::decimal(input, 2)) {
            (Ok(0), _) => Ok(Self(None)),
            (Ok(_), _) => Ok(Self(Some(Self::INSTANT))),
            (_, Some(rows @ ..=100_000)) => Ok(Self(Some(rows as u32))),
            _ => Err(ValueError::new("gravity", "levels, instant, or 0 to 1000 rows a second", input)),
        }
    }
}

impl fmt::Display for Gravity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => f.write_str("levels"),
            Some(Self::INSTANT) => f.write_str("instant"),
            Some(rows) => f.write_str(&text::show_decimal(rows.into(), 2)),
        }
    }
}

impl Rules {
    const NAMES: [&str; 3] = ["modern", "classic", "custom"];

    /// `modern`, `classic` or `custom`.
    pub fn name(self) -> &'static str {
        Self::NAMES[match self {
            Self::Modern => 0,
            Self::Classic => 1,
            Self::Custom(_) => 2,
        }]
    }

    /// The mode that goes with these rules when none is asked for.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn usual_mode(self) -> Mode {
        if self == Self::Modern { Mode::Marathon } else { Mode::Endless }
    }

    /// The levels that a game can start at.
    pub fn levels(self) -> RangeInclusive<u32> {
        if self.is_classic() { 0..=29 } else { 1..=30 }
    }

    /// How many coming pieces are shown.
    pub fn previews(self) -> usize {
        if self.is_classic() { 1 } else { 5 }
    }

    /// Classic has no hold, ghost, hard drop, half turn or lock delay.
    pub fn is_classic(self) -> bool {
        matches!(self, Self::Classic)
    }

    /// A piece as it enters, before its first drop; `None` if these rules have no such piece.
    pub fn entering(self, kind: Kind) -> Option<Piece> {
        let (shapes, size) = (self.shapes(), self.parts().field);
        let side = Some(shapes.of(kind).side).filter(|&side| side > 0)?;
        let x = (size.columns() - side + usize::from(self.is_classic())) / 2;
        let piece = Piece { shapes, kind, facing: 0, x: x as i8, y: 0 };
        // Classic's pieces hang from the top row; the others stand on it.
        let below = if self.is_classic() { piece.cells().last()?.1 + 1 } else { piece.bottom() };
        Some(piece.moved(0, (size.rows() as i32 - below) as i8))
    }

    /// A field of these rules with nothing in it.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn empty_field(self) -> Field {
        let size = self.parts().field;
        Field::new(size, size.rows() + if self.is_classic() { 0 } else { HIDDEN_ROWS })
    }

    pub(super) fn parts(self) -> Custom {
        if let Self::Custom(custom) = self { custom } else { Custom::default() }
    }

    pub(super) fn shapes(self) -> Shapes {
        match self.parts().pieces {
            _ if self.is_classic() => Shapes::Classic,
            PieceSet::Seven => Shapes::Seven,
            PieceSet::Six => Shapes::Six,
        }
    }

    /// The level after `lines` lines of a game whose level rises.
    pub(super) fn level(self, start: u32, lines: u32) -> u32 {
        let first = if self.is_classic() { (10 * start + 10).min((10 * start).max(150) - 50) } else { 10 };
        start + lines.checked_sub(first).map_or(0, |beyond| beyond / 10 + 1)
    }
}

/// Reads a name. `custom` gives the default [`Custom`].
impl FromStr for Rules {
    type Err = ValueError;

    fn from_str(input: &str) -> Result<Self, ValueError> {
        let all = [Self::Modern, Self::Classic, Self::Custom(Custom::default())];
        text::choice("rules", input, &Self::NAMES).map(|index| all[index])
    }
}
