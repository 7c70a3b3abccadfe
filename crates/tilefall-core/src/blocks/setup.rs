//! Everything that is fixed before the first input.

use std::ops::RangeInclusive;

use super::{Field, Kind, Mode, Recording, Rules, shapes::Shapes};
use crate::{Day, ValueError, text};

/// A given position to start from.
///
/// ```
/// use tilefall_core::blocks::{Game, Input, Kind, Mode, Rules, Setup, Start};
///
/// let mut start = Start::default();
/// start.field = "GGG....GGG".into();
/// start.queue = vec![Kind::I];
/// let mut game = Game::new(Setup::new(1, Rules::Modern, Mode::Zen)?.with_start(start)?);
/// game.play(0, Input::HardDrop);
/// assert_eq!(game.state().tally().perfect_clears, 1);
/// # Ok::<(), tilefall_core::ValueError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start {
    /// Rows down to the floor, parted by `/` or blanks: `.` for empty, `G` for garbage, or a piece's letter.
    pub field: String,
    /// Pieces that come before the dealer's own; at most 1000.
    pub queue: Vec<Kind>,
    /// The piece in hold.
    pub hold: Option<Kind>,
    /// Points already made; at most 2⁵⁰.
    pub score: u64,
}

impl Start {
    pub(super) const MAX_SCORE: u64 = 1 << 50;
    pub(super) const MAX_QUEUE: usize = 1000;
}

/// A seed and the parameters of a game. It is always playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    seed: u64,
    rules: Rules,
    mode: Mode,
    level: u32,
    pub(super) start: Start,
    pub(super) field: Field,
    recording: Option<Recording>,
}

impl Setup {
    /// A game from the lowest level. It fails for Zen with the Classic rules, where no piece could lock,
    /// and for Versus with any but the Modern.
    pub fn new(seed: u64, rules: Rules, mode: Mode) -> Result<Self, ValueError> {
        if rules.is_classic() && mode == Mode::Zen {
            return Err(ValueError::new("mode", "one with gravity under the classic rules", mode.name()));
        }
        if rules != Rules::Modern && mode == Mode::Versus {
            return Err(ValueError::new("rules", "modern for versus", rules.name()));
        }
        Ok(Self::unchecked(seed, rules, mode))
    }

    /// The daily game: Ultra, with the day's seed.
    pub fn daily(day: Day) -> Self {
        Self::unchecked(day.seed(), Rules::Modern, Mode::Ultra)
    }

    fn unchecked(seed: u64, rules: Rules, mode: Mode) -> Self {
        let level = *rules.levels().start();
        Self {
            seed,
            rules,
            mode,
            level,
            start: Start::default(),
            field: rules.empty_field(),
            recording: None,
        }
    }

    /// The levels that a game with these rules and this mode can start at.
    pub fn levels(&self) -> RangeInclusive<u32> {
        if self.mode == Mode::Versus { 1..=Mode::VERSUS_LEVELS } else { self.rules.levels() }
    }

    /// Starts at `level`, which must be in [`Self::levels`].
    pub fn with_level(self, level: u32) -> Result<Self, ValueError> {
        self.with_level_text(&level.to_string())
    }

    /// With a level as people type it.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn with_level_text(self, level: &str) -> Result<Self, ValueError> {
        let (lowest, highest) = self.levels().into_inner();
        Ok(Self { level: text::whole("level", level, lowest.into(), highest.into())? as u32, ..self })
    }

    /// Starts from a given position, if it suits the rules.
    pub fn with_start(self, mut start: Start) -> Result<Self, ValueError> {
        let mut field = self.rules.empty_field();
        field.fill(&start.field)?;
        start.field = field.picture(field.stack().top()).join("/");
        text::whole("start-score", &start.score.to_string(), 0, Start::MAX_SCORE)?;
        text::whole("the length of start-queue", &start.queue.len().to_string(), 0, Start::MAX_QUEUE as u64)?;
        if let Some(kind) =
            start.queue.iter().chain(&start.hold).find(|&&kind| self.rules.entering(kind).is_none())
        {
            return Err(ValueError::new("a piece", "one of this piece set", kind.name()));
        }
        if let Some(kind) = start.hold.filter(|_| self.rules.is_classic()) {
            return Err(ValueError::new("start-hold", "absent under the classic rules", kind.name()));
        }
        Ok(Self { start, field, ..self })
    }

    /// For a game that is imported from another program. It has the seven pieces, and no opponent here.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn with_recording(self, recording: Recording) -> Result<Self, ValueError> {
        if self.rules.shapes() != Shapes::Seven || self.mode == Mode::Versus {
            let found = format!("{} {}", self.rules.name(), self.mode);
            return Err(ValueError::new(
                "an imported game",
                "for one player, with the modern pieces",
                &found,
            ));
        }
        Ok(Self { recording: Some(recording), ..self })
    }

    /// Of a game that was imported from another program.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    /// Makes it the same kind of game with another deal.
    #[cfg(feature = "internals")]
    pub fn reseed(&mut self, seed: u64) {
        (self.seed, self.recording) = (seed, None);
    }

    /// The seed of the pieces and the garbage.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The ruleset.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The aim.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The level at the start.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The given position, if the game does not open in the usual way.
    pub fn start(&self) -> Option<&Start> {
        Some(&self.start).filter(|&start| *start != Start::default())
    }
}
