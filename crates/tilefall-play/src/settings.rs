//! A player's preferences.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};
use tilefall_core::{
    ValueError,
    blocks::Handling,
    document::{Format, Writer},
    merge::{FourChance, Size},
    text,
};

use crate::{
    blocks::{Action, GameRequest},
    colour::Theme,
    swipe::Judge,
};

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
    Request,
    /// The codes of the keys and buttons for an action of Blocks.
    Keys,
}

/// One thing that can be chosen. Files, attributes and the command line spell it as in `autoplay-speed`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the manual explains each")]
pub enum Setting {
    Theme,
    Effects,
    Speed,
    Autoplay,
    AutoplaySpeed,
    HeroMoves,
    Hint,
    Depth,
    SwipeDistance,
    FlickDistance,
    FlickSpeed,
    DiagonalMargin,
    Size,
    FourChance,
    Sound,
    Buttons,
    Das,
    Arr,
    Dcd,
    SoftDrop,
    BlocksGame,
    BlocksMarathon,
    BlocksDig,
    BlocksVersus,
    BlocksClassic,
    BlocksCustom,
    BackupReminded,
    KeyLeft,
    KeyRight,
    KeySoftDrop,
    KeyHardDrop,
    KeyTurnRight,
    KeyTurnLeft,
    KeyTurnHalf,
    KeyHold,
    KeyPause,
    KeyRestart,
    KeyUndo,
    KeyDescribe,
    KeyHint,
    KeyAutoplay,
}

impl Setting {
    /// Those of [`Handling`].
    pub const HANDLING: [Self; 4] = [Self::Das, Self::Arr, Self::Dcd, Self::SoftDrop];

    /// As files spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The least and the most that a number can be set to.
    pub fn range(self) -> Option<[f32; 2]> {
        match self.definition().1 {
            Kind::Whole(least, most) => Some([least as f32, most as f32]),
            Kind::Speed(most) => Some([SLOWEST as f32 / 100.0, most as f32]),
            _ => None,
        }
    }

    /// `value` as it is stored, or what it can be.
    pub fn tidy(self, value: &str) -> Result<String, ValueError> {
        self.definition().1.tidy(self.name(), value)
    }

    /// Its default and its kind. `Pad0` and so on are the buttons of a standard gamepad.
    fn definition(self) -> (&'static str, Kind) {
        match self {
            Self::Theme => ("auto", Kind::Choice(THEMES)),
            Self::Effects => ("full", Kind::Choice(EFFECTS)),
            Self::Speed => ("1", Kind::Speed(4)),
            Self::Autoplay => ("off", Kind::Autoplay),
            Self::AutoplaySpeed => ("1", Kind::Speed(16)),
            Self::HeroMoves => ("16", Kind::Whole(1, 10_000)),
            Self::Hint => ("off", Kind::Switch),
            Self::Depth => ("2", Kind::Whole(1, 3)),
            Self::SwipeDistance => ("24", Kind::Whole(8, 200)),
            Self::FlickDistance => ("8", Kind::Whole(2, 200)),
            Self::FlickSpeed => ("450", Kind::Whole(50, 5000)),
            Self::DiagonalMargin => ("10", Kind::Whole(0, 30)),
            Self::Size => ("4x4", Kind::Size),
            Self::FourChance => ("0.1", Kind::FourChance),
            Self::Sound => ("on", Kind::Switch),
            Self::Buttons => ("off", Kind::Switch),
            Self::Das => ("167", Kind::Handling),
            Self::Arr => ("33", Kind::Handling),
            Self::Dcd => ("0", Kind::Handling),
            Self::SoftDrop => ("20", Kind::Handling),
            Self::BlocksGame => ("mode=marathon", Kind::Request),
            Self::BlocksMarathon => ("mode=marathon", Kind::Request),
            Self::BlocksDig => ("mode=dig-10", Kind::Request),
            Self::BlocksVersus => ("mode=versus", Kind::Request),
            Self::BlocksClassic => ("mode=endless&rules=classic", Kind::Request),
            Self::BlocksCustom => {
                ("mode=endless&field=10x20&gravity=levels&dealer=bag&pieces=seven", Kind::Request)
            }
            Self::BackupReminded => ("0", Kind::Whole(0, u64::MAX)),
            Self::KeyLeft => ("ArrowLeft Pad14", Kind::Keys),
            Self::KeyRight => ("ArrowRight Pad15", Kind::Keys),
            Self::KeySoftDrop => ("ArrowDown Pad13", Kind::Keys),
            Self::KeyHardDrop => ("Space Pad12", Kind::Keys),
            Self::KeyTurnRight => ("ArrowUp KeyX Pad1", Kind::Keys),
            Self::KeyTurnLeft => ("KeyZ Pad0", Kind::Keys),
            Self::KeyTurnHalf => ("KeyA Pad3", Kind::Keys),
            Self::KeyHold => ("KeyC Pad4 Pad5", Kind::Keys),
            Self::KeyPause => ("Escape KeyP Pad9", Kind::Keys),
            Self::KeyRestart => ("KeyR Pad8", Kind::Keys),
            Self::KeyUndo => ("Backspace KeyU Pad2", Kind::Keys),
            Self::KeyDescribe => ("KeyB", Kind::Keys),
            Self::KeyHint => ("KeyH KeyI", Kind::Keys),
            Self::KeyAutoplay => ("KeyO", Kind::Keys),
        }
    }
}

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
            Self::Keys => Action::tidy_keys(name, value)?,
            Self::Request => {
                let refusal = |_| ValueError::new(name, "a game of Blocks, such as mode=sprint", value);
                GameRequest::from_query(value).map_err(refusal)?.to_string()
            }
        })
    }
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
