//! A player's preferences.

mod kind;
mod setting;

use std::fmt;

use tilefall_core::{
    ValueError,
    blocks::Handling,
    document::{Format, Writer},
    text,
};

pub use self::{kind::LONGEST_NAME, setting::Setting};
use crate::{colour::Theme, swipe::Judge};

/// How much moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effects {
    /// Everything.
    Full,
    /// A plain slide and the pop.
    Calm,
    /// Each result appears at once.
    Off,
}

/// What the system asks of every program.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct System {
    /// It prefers dark colours.
    pub dark: bool,
    /// It prefers more contrast.
    pub contrast: bool,
    /// It prefers reduced motion.
    pub reduced_motion: bool,
}

/// How a game is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// The colours.
    pub theme: Theme,
    /// How much moves.
    pub effects: Effects,
    /// 2 plays motion twice as fast.
    pub speed: f32,
}

/// The settings that were chosen, as checked text. Those of later releases are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(String, String)>);

impl Settings {
    /// The format in which they are stored.
    pub const FORMAT: Format = Format { name: "settings", version: 1 };

    /// The value of a setting, chosen or default.
    pub fn get(&self, setting: Setting) -> &str {
        let chosen = self.chosen().find(|&(name, _)| name == setting.name());
        chosen.map_or(setting.definition().0, |(_, value)| value)
    }

    /// The name and value of each that was chosen.
    pub fn chosen(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Changes a setting, or leaves it as it was and says what it can be.
    pub fn set(&mut self, setting: Setting, value: &str) -> Result<(), ValueError> {
        self.set_named(setting.name(), value)
    }

    /// The same by its name. One that this release does not know takes any value.
    pub fn set_named(&mut self, name: &str, value: &str) -> Result<(), ValueError> {
        let value = name.parse().map_or(Ok(value.into()), |setting: Setting| setting.tidy(value))?;
        self.reset_named(name);
        self.0.push((name.into(), value));
        Ok(())
    }

    /// Goes back to the default of the setting with this name.
    pub fn reset_named(&mut self, name: &str) {
        self.0.retain(|(known, _)| known != name);
    }

    /// The look that these settings give on `system`.
    pub fn look(&self, system: System) -> Look {
        let theme = match self.get(Setting::Theme) {
            "light" => Theme::Light,
            "dark" => Theme::Dark,
            "high-contrast" => Theme::HighContrast,
            "classic" => Theme::Classic,
            _ if system.contrast => Theme::HighContrast,
            _ if system.dark => Theme::Dark,
            _ => Theme::Light,
        };
        let effects = match self.get(Setting::Effects) {
            "full" if !system.reduced_motion => Effects::Full,
            "calm" if !system.reduced_motion => Effects::Calm,
            _ => Effects::Off,
        };
        Look { theme, effects, speed: self.number(Setting::Speed) }
    }

    /// The swipe judge with these thresholds.
    pub fn judge(&self) -> Judge {
        Judge {
            distance: self.number(Setting::SwipeDistance),
            flick_distance: self.number(Setting::FlickDistance),
            flick_speed: self.number(Setting::FlickSpeed),
            diagonal_margin: self.number(Setting::DiagonalMargin),
        }
    }

    /// The handling of Blocks.
    pub fn handling(&self) -> Handling {
        let mut handling = Handling::default();
        for setting in Setting::HANDLING {
            // Each value was checked when it was set.
            let _ = handling.set(setting.name(), self.get(setting));
        }
        handling
    }

    /// Whether a switch is on.
    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == "on"
    }

    /// A setting that is a number.
    pub fn number(&self, setting: Setting) -> f32 {
        text::decimal(self.get(setting), 2).unwrap_or(0) as f32 / 100.0
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::new(Self::FORMAT);
        for (name, value) in &self.0 {
            writer.field(name, value);
        }
        f.write_str(&writer.finish())
    }
}
