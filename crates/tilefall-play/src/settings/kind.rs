//! The kinds of value that a setting can have, and how each is read.

use tilefall_core::{
    ValueError,
    blocks::Handling,
    merge::{FourChance, Size},
    text,
};

use crate::{
    blocks::{Action, GameRequest},
    colour,
    words::{LANGUAGES, Language},
};

/// Of any speed, in hundredths.
pub(super) const SLOWEST: u64 = 25;

/// A longer name is cut.
pub const LONGEST_NAME: usize = 20;

pub(super) enum Kind {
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
    /// `auto`, or `#rrggbb`.
    Colour,
    /// The query of a kind of Blocks game.
    Request,
    /// The codes of the keys and buttons for an action of Blocks.
    Keys,
    /// What others see of a player in a room.
    Name,
    /// `auto`, or the code of a language.
    Language,
}

impl Kind {
    pub(super) fn tidy(&self, name: &str, value: &str) -> Result<String, ValueError> {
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
            Self::Colour if plain() == "auto" => plain(),
            Self::Colour => {
                let refusal = || ValueError::new(name, "auto, or a colour such as #ff8800", value);
                format!("#{:06x}", colour::read(&plain()).ok_or_else(refusal)?)
            }
            Self::Language if plain() == "auto" => plain(),
            Self::Language => {
                let codes: Vec<_> = LANGUAGES.iter().map(|language| language.code).collect();
                let refusal =
                    || ValueError::new(name, &format!("auto, or one of {}", codes.join(", ")), value);
                Language::named(value).ok_or_else(refusal)?.code.into()
            }
            Self::Name => text::name(value, LONGEST_NAME),
            Self::Keys => Action::tidy_keys(name, value)?,
            Self::Request => {
                let refusal = |_| ValueError::new(name, "a game of Blocks, such as mode=sprint", value);
                GameRequest::from_query(value).map_err(refusal)?.to_string()
            }
        })
    }
}
