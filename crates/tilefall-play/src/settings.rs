//! A player's preferences.

use std::fmt;

use tilefall_core::{
    ValueError,
    blocks::Handling,
    document::{Format, Writer},
    merge::{FourChance, Size},
    text,
};

use crate::{
    Salvaged,
    blocks::{Action, Deal},
    colour::Theme,
    swipe::Judge,
};

const FORMAT: Format = Format { name: "settings", version: 1 };
const THEMES: &[&str] = &["auto", "light", "dark", "high-contrast", "classic"];
const EFFECTS: &[&str] = &["full", "calm", "off"];
/// Of any speed, in hundredths.
const SLOWEST: u64 = 25;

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
#[derive(Clone, Copy, Debug, Default)]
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

enum Kind {
    Choice(&'static [&'static str]),
    Whole(u64, u64),
    /// A factor from a quarter to this.
    Speed(u64),
    Size,
    FourChance,
    /// `on` or `off`. As an attribute it may also be bare.
    Switch,
    /// A switch, or `hero`.
    Autoplay,
    Handling,
    /// The query of a kind of Blocks game.
    Deal,
}

/// Name, default and kind of each setting.
const KNOWN: &[(&str, &str, Kind)] = &[
    ("theme", "auto", Kind::Choice(THEMES)),
    ("effects", "full", Kind::Choice(EFFECTS)),
    ("speed", "1", Kind::Speed(4)),
    ("autoplay", "off", Kind::Autoplay),
    ("autoplay-speed", "1", Kind::Speed(16)),
    ("hero-moves", "16", Kind::Whole(1, 10_000)),
    ("hint", "off", Kind::Switch),
    ("depth", "2", Kind::Whole(1, 3)),
    ("swipe-distance", "24", Kind::Whole(8, 200)),
    ("flick-distance", "8", Kind::Whole(2, 200)),
    ("flick-speed", "450", Kind::Whole(50, 5000)),
    ("diagonal-margin", "10", Kind::Whole(0, 30)),
    ("size", "4x4", Kind::Size),
    ("four-chance", "0.1", Kind::FourChance),
    ("sound", "on", Kind::Switch),
    ("buttons", "off", Kind::Switch),
    ("das", "167", Kind::Handling),
    ("arr", "33", Kind::Handling),
    ("dcd", "0", Kind::Handling),
    ("soft-drop", "20", Kind::Handling),
    ("blocks-game", "mode=marathon", Kind::Deal),
    ("blocks-marathon", "mode=marathon", Kind::Deal),
    ("blocks-dig", "mode=dig-10", Kind::Deal),
    ("blocks-versus", "mode=versus", Kind::Deal),
    ("blocks-classic", "mode=endless&rules=classic", Kind::Deal),
    ("blocks-custom", "mode=endless&field=10x20&gravity=levels&dealer=bag&pieces=seven", Kind::Deal),
];

impl Kind {
    fn tidy(&self, name: &str, value: &str) -> Result<String, ValueError> {
        let plain = || text::words(value).collect::<String>().to_ascii_lowercase();
        Ok(match *self {
            Self::Choice(options) => options[text::choice(name, value, options)?].into(),
            Self::Whole(min, max) => text::whole(name, value, min, max)?.to_string(),
            Self::Speed(most) => {
                let hundredths =
                    text::decimal(value, 2).filter(|speed| (SLOWEST..=100 * most).contains(speed));
                text::show_decimal(
                    hundredths
                        .ok_or_else(|| ValueError::new(name, &format!("from 0.25 to {most}"), value))?,
                    2,
                )
            }
            Self::Size => value.parse::<Size>()?.to_string(),
            Self::FourChance => value.parse::<FourChance>()?.to_string(),
            Self::Switch => match text::choice(name, value, &["on", "true", "", "off", "false"]) {
                Ok(index) => if index < 3 { "on" } else { "off" }.into(),
                Err(_) => return Err(ValueError::new(name, "on or off", value)),
            },
            Self::Autoplay if plain() == "hero" => plain(),
            Self::Autoplay => {
                // XHTML and some templates write a bare attribute as its own name.
                let value = if plain() == name { "" } else { value };
                Self::Switch.tidy(name, value).map_err(|_| ValueError::new(name, "on, off or hero", value))?
            }
            Self::Handling => Handling::default().set(name, value).map(|()| plain())?,
            Self::Deal => {
                let refusal = |_| ValueError::new(name, "a game of Blocks, such as mode=sprint", value);
                Deal::from_query(value).map_err(refusal)?.to_string()
            }
        })
    }
}

/// The settings that were chosen, as checked text. Those of later releases are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(String, String)>);

impl Settings {
    /// Reads stored settings.
    pub fn read(text: &str) -> Salvaged<Self> {
        Salvaged::read(text, FORMAT, |settings: &mut Self, field| {
            field.read(|value| settings.set(&field.name.to_ascii_lowercase(), value))
        })
    }

    /// The value of a setting, chosen or default.
    pub fn get(&self, name: &str) -> &str {
        let chosen = self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str());
        let default = || KNOWN.iter().find(|known| known.0 == name).map(|known| known.1);
        chosen.or_else(default).or_else(|| Action::default_keys(name)).unwrap_or_default()
    }

    /// Changes a setting, or leaves it as it was and says what it can be.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), ValueError> {
        let value = match KNOWN.iter().find(|known| known.0 == name) {
            Some((_, _, kind)) => kind.tidy(name, value)?,
            None if Action::default_keys(name).is_some() => Action::tidy_keys(name, value)?,
            None => value.into(),
        };
        self.reset(name);
        self.0.push((name.into(), value));
        Ok(())
    }

    /// The least and the most that a number can be set to.
    pub fn range(name: &str) -> Option<[f32; 2]> {
        match KNOWN.iter().find(|known| known.0 == name)?.2 {
            Kind::Whole(least, most) => Some([least as f32, most as f32]),
            Kind::Speed(most) => Some([SLOWEST as f32 / 100.0, most as f32]),
            _ => None,
        }
    }

    /// Goes back to a setting's default.
    pub fn reset(&mut self, name: &str) {
        self.0.retain(|(known, _)| known != name);
    }

    /// The look that these settings give on `system`.
    pub fn look(&self, system: System) -> Look {
        let theme = match self.get("theme") {
            "light" => Theme::Light,
            "dark" => Theme::Dark,
            "high-contrast" => Theme::HighContrast,
            "classic" => Theme::Classic,
            _ if system.contrast => Theme::HighContrast,
            _ if system.dark => Theme::Dark,
            _ => Theme::Light,
        };
        let effects = match self.get("effects") {
            "full" if !system.reduced_motion => Effects::Full,
            "calm" if !system.reduced_motion => Effects::Calm,
            _ => Effects::Off,
        };
        Look { theme, effects, speed: self.number("speed") }
    }

    /// The swipe judge with these thresholds.
    pub fn judge(&self) -> Judge {
        Judge {
            distance: self.number("swipe-distance"),
            flick_distance: self.number("flick-distance"),
            flick_speed: self.number("flick-speed"),
            diagonal_margin: self.number("diagonal-margin"),
        }
    }

    /// The handling of Blocks.
    pub fn handling(&self) -> Handling {
        let mut handling = Handling::default();
        for name in Handling::NAMES {
            // Each value was checked when it was set.
            let _ = handling.set(name, self.get(name));
        }
        handling
    }

    pub(crate) fn number(&self, name: &str) -> f32 {
        text::decimal(self.get(name), 2).unwrap_or(0) as f32 / 100.0
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::new(FORMAT);
        for (name, value) in &self.0 {
            writer.field(name, value);
        }
        f.write_str(&writer.finish())
    }
}
