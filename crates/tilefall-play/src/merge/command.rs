//! What a player can ask for, and the keys that ask.

use tilefall_core::merge::Direction;

use crate::keys::KeyPress;

/// One request to a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Command {
    /// Slide the tiles.
    Move(Direction),
    /// Take a move back.
    Undo,
    /// Play an undone move again.
    Redo,
    /// Move the reading cursor and say its cell. No tile moves.
    Look(Direction),
    /// Say the whole board.
    ReadBoard,
    /// Ask for advice.
    Hint,
    /// Start or pause autoplay. The front end does that, as it knows when it is seen.
    Autoplay,
    /// Open the review, in a front end that has one.
    Review,
    /// Put this game aside and start another. The front end does that, as it owns the stored games.
    NewGame,
}

impl Command {
    /// The command for a key, if the game uses it.
    pub fn for_key(press: KeyPress) -> Option<Self> {
        let undo = if press.shift { Self::Redo } else { Self::Undo };
        if press.alt || press.control || press.meta {
            return match press.shortcut()? {
                b'z' => Some(undo),
                // Command+Y is the browser's own on a Mac.
                b'y' if press.control => Some(Self::Redo),
                _ => None,
            };
        }
        let find = |names: [&str; 4], name| {
            names.iter().position(|&known| known == name).map(|index| Direction::ALL[index])
        };
        if let Some(direction) = find(["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"], press.key) {
            return Some(if press.shift { Self::Look(direction) } else { Self::Move(direction) });
        }
        if let Some(direction) = find(["KeyA", "KeyW", "KeyD", "KeyS"], press.code) {
            return Some(Self::Move(direction));
        }
        if press.key == "Backspace" {
            return Some(undo);
        }
        Some(match press.letter()? {
            b'h' => Self::Move(Direction::Left),
            b'k' => Self::Move(Direction::Up),
            b'l' => Self::Move(Direction::Right),
            b'j' => Self::Move(Direction::Down),
            b'u' => Self::Undo,
            b'y' => Self::Redo,
            b'b' => Self::ReadBoard,
            b'i' | b'?' => Self::Hint,
            b'o' | b'p' => Self::Autoplay,
            b'v' => Self::Review,
            b'n' | b'r' => Self::NewGame,
            _ => return None,
        })
    }

    /// The command for a button of a standard gamepad, such as `Pad12`. A is left to the front end, like Enter.
    pub fn for_button(code: &str) -> Option<Self> {
        Some(match code {
            "Pad12" | "StickUp" => Self::Move(Direction::Up),
            "Pad13" => Self::Move(Direction::Down),
            "Pad14" => Self::Move(Direction::Left),
            "Pad15" => Self::Move(Direction::Right),
            "Pad2" | "Pad4" => Self::Undo,
            "Pad5" => Self::Redo,
            "Pad3" => Self::Hint,
            "Pad8" => Self::NewGame,
            "Pad9" => Self::Autoplay,
            _ => return None,
        })
    }
}
