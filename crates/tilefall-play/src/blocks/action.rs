//! What a player can ask for, and the keys that ask.

use tilefall_core::{
    ValueError,
    blocks::{Input, Mode, Move, Rotation, Setup},
    text,
};

use crate::{
    keys::KeyPress,
    settings::{Setting, Settings},
};

/// One thing that a key or button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
#[derive(strum::VariantArray, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Action {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    TurnRight,
    TurnLeft,
    TurnHalf,
    Hold,
    Pause,
    Restart,
    Undo,
    Describe,
    Hint,
    Autoplay,
}

const MAX_KEYS: usize = 8;

impl Action {
    /// Every action.
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied()
    }

    /// The action that `settings` give the key with this code.
    pub fn for_key(code: &str, settings: &Settings) -> Option<Self> {
        Self::all().find(|action| {
            text::words(settings.get(action.setting())).any(|key| key.eq_ignore_ascii_case(code))
        })
    }

    /// The action of a key press. Shortcuts are left to the browser or the terminal, except that a modifier which is
    /// itself a key of the game does not keep the piece from moving.
    pub fn for_press(press: KeyPress, settings: &Settings) -> Option<Self> {
        let action = Self::for_key(press.code, settings);
        let modifiers = [("Control", press.control), ("Alt", press.alt), ("Meta", press.meta)];
        let mut held = modifiers.into_iter().filter_map(|(name, is_held)| is_held.then_some(name));
        let is_bound = |name| {
            ["Left", "Right"].iter().any(|side| Self::for_key(&format!("{name}{side}"), settings).is_some())
        };
        let is_plain = held.clone().all(|name| press.code.starts_with(name));
        let moves_piece = action.is_some_and(|action| action.input().is_some());
        if is_plain || moves_piece && held.all(is_bound) {
            return action;
        }
        (press.shortcut() == Some(b'z')).then_some(Self::Undo)
    }

    /// The setting that lists its keys.
    pub fn setting(self) -> Setting {
        match self {
            Self::Left => Setting::KeyLeft,
            Self::Right => Setting::KeyRight,
            Self::SoftDrop => Setting::KeySoftDrop,
            Self::HardDrop => Setting::KeyHardDrop,
            Self::TurnRight => Setting::KeyTurnRight,
            Self::TurnLeft => Setting::KeyTurnLeft,
            Self::TurnHalf => Setting::KeyTurnHalf,
            Self::Hold => Setting::KeyHold,
            Self::Pause => Setting::KeyPause,
            Self::Restart => Setting::KeyRestart,
            Self::Undo => Setting::KeyUndo,
            Self::Describe => Setting::KeyDescribe,
            Self::Hint => Setting::KeyHint,
            Self::Autoplay => Setting::KeyAutoplay,
        }
    }

    /// Whether it does anything in this kind of game.
    pub fn is_offered(self, setup: &Setup) -> bool {
        match self {
            Self::Undo => setup.mode() == Mode::Zen,
            Self::HardDrop | Self::Hold | Self::TurnHalf => !setup.rules().is_classic(),
            _ => true,
        }
    }

    /// The action that gives `input`, if a tap can.
    pub fn of(input: Input) -> Option<Self> {
        Self::all().find(|action| action.input() == Some(input))
    }

    /// Its input, if it acts on the piece.
    pub fn input(self) -> Option<Input> {
        Some(match self {
            Self::Left => Input::Step(Move::Left),
            Self::Right => Input::Step(Move::Right),
            Self::SoftDrop => Input::Step(Move::Down),
            Self::HardDrop => Input::HardDrop,
            Self::TurnRight => Input::Turn(Rotation::Right),
            Self::TurnLeft => Input::Turn(Rotation::Left),
            Self::TurnHalf => Input::Turn(Rotation::Half),
            Self::Hold => Input::Hold,
            Self::Pause | Self::Restart | Self::Undo | Self::Describe | Self::Hint | Self::Autoplay => {
                return None;
            }
        })
    }

    pub(crate) fn tidy_keys(setting: &str, keys: &str) -> Result<String, ValueError> {
        let is_code = |code: &str| code.len() <= 24 && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let codes: Vec<_> = text::words(keys).take(MAX_KEYS + 1).collect();
        if codes.len() > MAX_KEYS || !codes.iter().copied().all(is_code) {
            return Err(ValueError::new(setting, "at most 8 key codes, such as KeyZ", keys));
        }
        Ok(codes.join(" "))
    }
}
