//! Whose game a key, a gamepad or a finger steers.

use serde::Serialize;
use tilefall_core::merge::Direction;
use tilefall_play::{
    blocks::{Action, Outcome, Session},
    keys::KeyPress,
    merge::Command,
};

use super::Match;

/// On one screen: each action, with its key for the left and for the right player.
const BLOCKS_KEYS: [(Action, [&str; 2]); 7] = [
    (Action::Left, ["KeyA", "ArrowLeft"]),
    (Action::Right, ["KeyD", "ArrowRight"]),
    (Action::SoftDrop, ["KeyS", "ArrowDown"]),
    (Action::TurnRight, ["KeyW", "ArrowUp"]),
    (Action::TurnLeft, ["KeyQ", "Period"]),
    (Action::HardDrop, ["Space", "Enter"]),
    (Action::Hold, ["KeyE", "Slash"]),
];
const MERGE_KEYS: [(Direction, [&str; 2]); 4] = [
    (Direction::Up, ["KeyW", "ArrowUp"]),
    (Direction::Left, ["KeyA", "ArrowLeft"]),
    (Direction::Down, ["KeyS", "ArrowDown"]),
    (Direction::Right, ["KeyD", "ArrowRight"]),
];

/// The keys of one of two players on one screen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct KeySet {
    /// Each action, with the code of its key.
    pub blocks: Vec<(Action, String)>,
    /// The codes for up, left, down and right.
    pub merge: Vec<String>,
}

impl KeySet {
    /// The left player's, and the right one's.
    pub fn both() -> [Self; 2] {
        [0, 1].map(|player| Self {
            blocks: BLOCKS_KEYS.map(|(action, codes)| (action, codes[player].into())).into(),
            merge: MERGE_KEYS.map(|(_, codes)| codes[player].into()).into(),
        })
    }
}

/// The player whose key has this code, and what it does.
fn find<T: Copy>(keys: &[(T, [&str; 2])], code: &str) -> Option<(usize, T)> {
    keys.iter().find_map(|(what, codes)| Some((codes.iter().position(|&own| own == code)?, *what)))
}

impl Match {
    /// A key goes down or, with `pad`, a button of that gamepad. Says whether a game has a use for it.
    pub fn press(&mut self, press: KeyPress, pad: Option<usize>, repeats: bool, now: f64) -> bool {
        let client = &self.clients[0];
        let Some(round) = client.round().filter(|_| self.clients.iter().any(|client| client.is_playing()))
        else {
            return false;
        };
        let has_two_key_sets = self.shared.is_some() && pad.is_none();
        if self.is_paused() || has_two_key_sets && (press.control || press.meta || press.alt) {
            return false;
        }
        let player = pad.unwrap_or(0) % self.clients.len();
        if round.contest.is_blocks() {
            let steers = |action: &Action| action.input().is_some() || *action == Action::Describe;
            let own =
                Action::for_press(press, &client.options().settings).filter(steers).map(|one| (player, one));
            let Some((player, action)) =
                (if has_two_key_sets { find(&BLOCKS_KEYS, press.code) } else { own })
            else {
                return false;
            };
            // The engine repeats keys itself.
            if !repeats {
                self.steer(player, now, |session, time| session.press(action, press.code, time));
            }
        } else {
            let shared = find(&MERGE_KEYS, press.code).map(|(player, way)| (player, Command::Move(way)));
            let own =
                Command::for_button(press.code).or(Command::for_key(press)).map(|command| (player, command));
            let Some((player, command)) = (if has_two_key_sets { shared } else { own }) else { return false };
            self.slide(player, command, now);
        }
        true
    }

    /// That key or button comes up.
    pub fn release(&mut self, code: &str, pad: Option<usize>, now: f64) {
        let player = pad.or_else(|| Some(find(&BLOCKS_KEYS, code)?.0)).unwrap_or(0) % self.clients.len();
        self.steer(player, now, |session, time| session.release(code, time));
    }

    /// Does something to the game of Blocks of a player here. `act` gets the time to do it at.
    pub fn steer(&mut self, player: usize, now: f64, act: impl FnOnce(&mut Session, f64) -> Outcome) {
        let (time, is_paused) = (self.time(now), self.is_paused());
        if let Some(client) = self.clients.get_mut(player).filter(|_| !is_paused) {
            client.play_blocks(time, |session| act(session, time));
        }
        self.exchange(now);
    }

    /// Gives a command to the game of 2048 of a player here.
    pub fn slide(&mut self, player: usize, command: Command, now: f64) {
        let (time, is_paused) = (self.time(now), self.is_paused());
        if let Some(client) = self.clients.get_mut(player).filter(|_| !is_paused) {
            client.play_merge(command, time);
        }
        self.exchange(now);
    }
}
