//! The catalogue against the code that uses it.

use std::{collections::BTreeSet, fs, path::Path};

use tilefall_ai::{Grade, merge::Move};
use tilefall_core::merge::Direction;
use tilefall_play::{
    merge::coaching::tell_move,
    say,
    words::{LANGUAGES, Language, Value, Words},
};

fn sources(folder: &Path) -> String {
    let text = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| text(&entry.unwrap().path())).collect()
}

fn keys() -> BTreeSet<&'static str> {
    Language::ENGLISH
        .catalogue()
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
        .collect()
}

/// The compiler checks those of the TypeScript.
#[test]
fn every_key_in_the_rust_has_a_phrase() {
    let rust = ["src", "../tilefall-app/src", "../tilefall-rooms/src", "../tilefall/src"]
        .map(|folder| sources(folder.as_ref()))
        .concat();
    let is_key = |word: &&str| {
        word.starts_with(char::is_lowercase)
            && word.contains(char::is_uppercase)
            && word.chars().all(|c| c.is_ascii_alphabetic())
    };
    let used: BTreeSet<_> = rust.split('"').filter(is_key).collect();
    assert!(used.len() > 250);
    // An argument of serde, and the names of two variables.
    assert_eq!(Vec::from_iter(used.difference(&keys())), [&"camelCase", &"rivalFree", &"rivalRisk"]);
}

#[test]
fn every_phrase_is_used() {
    let code = ["src", "../tilefall-app/src", "../tilefall-rooms/src", "../tilefall/src", "../../web/src"]
        .map(|folder| sources(folder.as_ref()))
        .concat();
    let is_used = |key: &str| {
        let forms = [format!("\"{key}\""), format!("'{key}'"), format!("{key}: '")];
        forms.iter().any(|form| code.contains(form))
            || Language::ENGLISH.catalogue().contains(&format!("{{ {key} }}"))
    };
    // Keys are named by their codes, and two events of saving by their kinds.
    let is_made_up = |key: &str| {
        key.starts_with("sayKey")
            || [
                "keySpace",
                "keyPeriod",
                "keySlash",
                "keyBackspace",
                "keyEscape",
                "keyPad8",
                "keyPad9",
                "forked",
                "displaced",
            ]
            .contains(&key)
    };
    assert_eq!(Vec::from_iter(keys().into_iter().filter(|key| !is_used(key) && !is_made_up(key))), [""; 0]);
}

#[test]
fn a_number_is_grouped_and_chooses_its_plural() {
    let said = [1, 2048].map(|count| say!(Words::default(), "moveCount", count = count));
    assert_eq!(said, ["1 move", "2,048 moves"]);
    assert_eq!(say!(Words::made_up(), "moveCount", count = 2), "2 móvéés");
}

#[test]
fn numbers_and_plurals_follow_the_language() {
    let russian = Words::of(Language::named("ru").unwrap());
    let said = [1, 3, 2048].map(|count| say!(russian, "moveCount", count = count));
    assert_eq!(said, ["1 ход", "3 хода", "2\u{a0}048 ходов"]);
    let german = Words::of(Language::named("de").unwrap());
    assert_eq!([say!(german, "figureNumber", number = 12_345), german.decimal("1.5")], ["12.345", "1,5"]);
}

#[test]
fn the_cost_of_a_move_has_the_decimal_mark_of_the_language() {
    let one = Move {
        played: Direction::Left,
        best: Direction::Up,
        grade: Grade::Good,
        outlook: 0.9,
        loss: 0.01,
        points_lost: Some(1.5),
        stake: 0.1,
        luck: 0.0,
        tile_odds: 0.5,
        reason: None,
        largest: 8,
        was_cornered: true,
    };
    assert!(tell_move(&one, &Words::of(Language::named("de").unwrap())).contains("1,5 Punkte"));
}

/// The browser's reader of Fluent skips what it cannot read, and this one does not.
#[test]
fn every_phrase_can_be_said_in_every_language() {
    let is_name = |letter: char| letter.is_ascii_alphanumeric();
    let variables =
        Language::ENGLISH.catalogue().split('$').filter_map(|rest| rest.split(|c| !is_name(c)).next());
    let values: Vec<_> =
        BTreeSet::from_iter(variables).into_iter().map(|name| (name, Value::from(2))).collect();
    for words in LANGUAGES.iter().copied().map(Words::of) {
        for key in keys() {
            let mut said = words.say(key, &values);
            // Only the page says it, and Arabic needs these marks there to keep a pattern from left to right.
            if key == "patternHelp" {
                said = said.replace(['\u{2066}', '\u{2069}'], "");
            }
            assert!(!said.is_empty() && said == tilefall_core::text::safe(&said), "{key}: {said}");
        }
    }
}
