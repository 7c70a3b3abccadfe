//! What a player can ask for, and the keys that ask.

use tilefall_core::merge::Direction;

use crate::keys::KeyPress;

/// One request to a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        if press.alt || press.control {
            return (!press.alt && press.letter() == Some(b'z')).then_some(undo);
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
            b'v' | b'r' => Self::Review,
            b'n' => Self::NewGame,
            _ => return None,
        })
    }
}
