//! The settings that exist, each with its default.

use strum::{EnumString, IntoStaticStr, VariantArray};
use tilefall_core::ValueError;

use super::kind::{Kind, SLOWEST};

const THEMES: &[&str] = &["auto", "light", "dark", "high-contrast", "classic"];
const EFFECTS: &[&str] = &["full", "calm", "off"];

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
    Language,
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
    MoveCounter,
    Timer,
    Arrows,
    Guard,
    Sound,
    Vibration,
    Buttons,
    HalfTurnButton,
    Hand,
    Palette,
    ColourI,
    ColourO,
    ColourT,
    ColourS,
    ColourZ,
    ColourJ,
    ColourL,
    Marks,
    Ghost,
    Grid,
    Previews,
    Countdown,
    Finesse,
    Pace,
    EntryTurn,
    EntryHold,
    Das,
    Arr,
    Dcd,
    SoftDrop,
    SoftDropCarry,
    BlocksGame,
    BlocksMarathon,
    BlocksSprint,
    BlocksDig,
    BlocksVersus,
    BlocksClassic,
    BlocksCustom,
    PlayerName,
    BackupReminded,
    #[strum(serialize = "welcomed-2048")]
    #[serde(rename = "welcomed-2048")]
    WelcomedMerge,
    WelcomedBlocks,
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
    /// Those of [`tilefall_core::blocks::Handling`].
    pub const HANDLING: [Self; 5] = [Self::Das, Self::Arr, Self::Dcd, Self::SoftDrop, Self::SoftDropCarry];
    /// The colour of each piece, in the order of their kinds.
    pub const COLOURS: [Self; 7] = [
        Self::ColourI,
        Self::ColourO,
        Self::ColourT,
        Self::ColourS,
        Self::ColourZ,
        Self::ColourJ,
        Self::ColourL,
    ];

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
    pub(super) fn definition(self) -> (&'static str, Kind) {
        match self {
            Self::Language => ("auto", Kind::Language),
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
            Self::MoveCounter | Self::Timer | Self::Arrows | Self::Guard => ("off", Kind::Switch),
            Self::Sound | Self::Vibration => ("on", Kind::Switch),
            Self::Buttons | Self::HalfTurnButton => ("off", Kind::Switch),
            Self::Hand => ("right", Kind::Choice(&["right", "left"])),
            Self::Palette => ("own", Kind::Choice(&["own", "familiar"])),
            Self::ColourI
            | Self::ColourO
            | Self::ColourT
            | Self::ColourS
            | Self::ColourZ
            | Self::ColourJ
            | Self::ColourL => ("auto", Kind::Colour),
            Self::Marks | Self::Ghost | Self::Grid => ("on", Kind::Switch),
            Self::Previews => ("5", Kind::Whole(0, 5)),
            Self::Countdown => ("0", Kind::Whole(0, 5)),
            Self::Finesse => ("off", Kind::Choice(&["off", "signal", "restart"])),
            Self::Pace | Self::EntryTurn | Self::EntryHold => ("off", Kind::Switch),
            Self::Das => ("167", Kind::Handling),
            Self::Arr => ("33", Kind::Handling),
            Self::Dcd => ("0", Kind::Handling),
            Self::SoftDrop => ("20", Kind::Handling),
            Self::SoftDropCarry => ("on", Kind::Switch),
            Self::BlocksGame => ("mode=marathon", Kind::Request),
            Self::BlocksMarathon => ("mode=marathon", Kind::Request),
            Self::BlocksSprint => ("mode=sprint", Kind::Request),
            Self::BlocksDig => ("mode=dig-10", Kind::Request),
            Self::BlocksVersus => ("mode=versus", Kind::Request),
            Self::BlocksClassic => ("mode=endless&rules=classic", Kind::Request),
            Self::BlocksCustom => {
                ("mode=endless&field=10x20&gravity=levels&dealer=bag&pieces=seven", Kind::Request)
            }
            Self::PlayerName => ("", Kind::Name),
            Self::BackupReminded => ("0", Kind::Whole(0, u64::MAX)),
            Self::WelcomedMerge | Self::WelcomedBlocks => ("off", Kind::Switch),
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
