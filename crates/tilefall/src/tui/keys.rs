//! A terminal's keys, by the names that browsers and the settings use.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};
use tilefall_play::keys::KeyPress;

use crate::phrase;

/// A terminal tells what a key types and not where it is, so letters are taken as on an English layout.
pub fn code(key: KeyCode) -> String {
    match key {
        KeyCode::Left => "ArrowLeft",
        KeyCode::Right => "ArrowRight",
        KeyCode::Up => "ArrowUp",
        KeyCode::Down => "ArrowDown",
        KeyCode::Char(' ') => "Space",
        KeyCode::Esc => "Escape",
        KeyCode::Enter => "Enter",
        KeyCode::Tab => "Tab",
        KeyCode::Backspace => "Backspace",
        KeyCode::Modifier(ModifierKeyCode::LeftShift) => "ShiftLeft",
        KeyCode::Modifier(ModifierKeyCode::RightShift) => "ShiftRight",
        KeyCode::Char(digit @ '0'..='9') => return format!("Digit{digit}"),
        KeyCode::Char(letter) => return format!("Key{}", letter.to_ascii_uppercase()),
        _ => "",
    }
    .into()
}

/// Whether a terminal can send the key with this code.
pub fn can_send(name: &str) -> bool {
    use KeyCode::*;
    let shifts = [ModifierKeyCode::LeftShift, ModifierKeyCode::RightShift].map(Modifier);
    let named = [Left, Right, Up, Down, Char(' '), Esc, Enter, Tab, Backspace].into_iter().chain(shifts);
    named.chain(('0'..='9').chain('a'..='z').map(Char)).any(|key| code(key).eq_ignore_ascii_case(name))
}

/// How to print the key with this code.
pub fn name(code: &str) -> String {
    match code {
        "Space" => return phrase!("keySpace"),
        "Enter" => return phrase!("keyEnter"),
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "Escape" => "Esc",
        "Backspace" => "⌫",
        _ => code.trim_start_matches("Key").trim_start_matches("Digit"),
    }
    .into()
}

/// Gives `read` the key as a browser would report it.
pub fn as_press<T>(key: KeyEvent, read: impl FnOnce(KeyPress) -> T) -> T {
    let code = code(key.code);
    let typed = key.code.as_char().map_or(code.clone(), String::from);
    let held = |modifier| key.modifiers.contains(modifier);
    let [shift, control, alt, meta] =
        [KeyModifiers::SHIFT, KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SUPER].map(held);
    read(KeyPress { code: &code, key: &typed, shift, control, alt, meta })
}

pub fn is_letter(key: KeyEvent, letter: char) -> bool {
    key.code.as_char().is_some_and(|typed| typed.eq_ignore_ascii_case(&letter))
}

/// On a Russian layout, the letter that an English one has in the same place.
pub fn as_latin(key: KeyEvent) -> KeyEvent {
    let mut pairs = "йцукенгшщзфывапролдячсмить".chars().zip("qwertyuiopasdfghjklzxcvbnm".chars());
    let typed = key.code.as_char().and_then(|typed| typed.to_lowercase().next());
    let latin = pairs.find(|&(russian, _)| Some(russian) == typed);
    KeyEvent { code: latin.map_or(key.code, |(_, letter)| KeyCode::Char(letter)), ..key }
}

/// Windows reports each repeat of a held key as another press, which would start the game's own repeat anew.
#[derive(Default)]
pub struct HeldKeys(Vec<String>);

impl HeldKeys {
    pub fn mark_repeat(&mut self, key: KeyEvent) -> KeyEvent {
        let name = code(key.code);
        let was_held = self.0.extract_if(.., |held| *held == name).count() > 0;
        if key.kind == KeyEventKind::Release {
            return key;
        }
        self.0.push(name);
        KeyEvent { kind: if was_held { KeyEventKind::Repeat } else { key.kind }, ..key }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_press_with_no_release_is_a_repeat_even_if_shift_came_between() {
        use KeyEventKind::{Press, Release, Repeat};
        let mut held = HeldKeys::default();
        let keys = [('z', Release), ('z', Press), ('x', Press), ('Z', Press), ('Z', Release), ('z', Press)];
        let event = |letter, kind| KeyEvent::new_with_kind(KeyCode::Char(letter), KeyModifiers::NONE, kind);
        let kinds = keys.map(|(letter, kind)| held.mark_repeat(event(letter, kind)).kind);
        assert_eq!(kinds, [Release, Press, Press, Repeat, Release, Press]);
    }

    #[test]
    fn a_russian_letter_is_the_key_in_its_place() {
        let codes = ['я', 'Й', 'ь', 'é', 'x'].map(|letter| code(as_latin(KeyCode::Char(letter).into()).code));
        assert_eq!(codes, ["KeyZ", "KeyQ", "KeyM", "Keyé", "KeyX"]);
    }
}
