use tilefall_core::merge::Direction::{Down, Left, Right, Up};
use tilefall_play::{
    keys::KeyPress,
    merge::{Command, Deal},
    settings::Settings,
    swipe::Verdict,
};

#[test]
fn the_judge_follows_its_thresholds() {
    let mut settings = Settings::default();
    let at = |degrees: f32| {
        settings.judge().judge(70.0 * degrees.to_radians().cos(), 70.0 * degrees.to_radians().sin(), 130.0)
    };
    assert_eq!([52.0, 228.0, 36.0].map(at), [Verdict::Diagonal; 3]);
    assert_eq!([34.0, 56.0, 170.0, 280.0].map(at), [Right, Down, Left, Up].map(Verdict::Swipe));
    assert_eq!(settings.judge().judge(16.0, 0.0, 140.0), Verdict::Short);
    assert_eq!(settings.judge().judge(-18.0, 0.0, 30.0), Verdict::Flick(Left));
    assert_eq!(settings.judge().judge(7.0, 0.0, 1.0), Verdict::Short);
    assert_eq!(settings.judge().judge(24.0, 0.0, 5_000.0), Verdict::Swipe(Right));
    settings.set("swipe-distance", "60").unwrap();
    assert_eq!(settings.judge().judge(50.0, 0.0, 500.0), Verdict::Short);
}

#[test]
fn keys_go_by_position_or_letter_and_leave_shortcuts_alone() {
    let press = |code, key| KeyPress { code, key, ..KeyPress::default() };
    for (press, expected) in [
        (press("KeyW", "z"), Some(Command::Move(Up))),
        (press("KeyZ", "w"), None),
        (press("KeyJ", "H"), Some(Command::Move(Left))),
        (press("KeyL", "д"), Some(Command::Move(Right))),
        (press("Numpad2", "ArrowDown"), Some(Command::Move(Down))),
        (press("Backspace", "Backspace"), Some(Command::Undo)),
        (KeyPress { shift: true, ..press("ArrowUp", "ArrowUp") }, Some(Command::Look(Up))),
        (KeyPress { control: true, ..press("KeyW", "z") }, Some(Command::Undo)),
        (KeyPress { control: true, shift: true, ..press("KeyZ", "Z") }, Some(Command::Redo)),
        (KeyPress { control: true, ..press("KeyS", "s") }, None),
        (KeyPress { alt: true, ..press("ArrowLeft", "ArrowLeft") }, None),
    ] {
        assert_eq!(Command::for_key(press), expected, "{press:?}");
    }
}

#[test]
fn a_link_names_one_game() {
    for query in
        ["daily=2026-12-25", "size=4x4&seed=7", "size=3x5&four-chance=0.25&seed=7", "board=2,0/0,4&seed=7"]
    {
        let deal = Deal::from_link(query).unwrap();
        assert_eq!(deal.start(1), deal.start(2));
        assert_eq!(Deal::of(&deal.start(1)).to_string(), query);
    }
    let passed_on = Deal::from_link("Seed=7&amp;size=4%C3%974&utm_source=chat&beat=96).").unwrap();
    assert_eq!((passed_on.to_string().as_str(), passed_on.target), ("size=4x4&seed=7", Some(96)));
}

#[test]
fn a_damaged_link_says_why() {
    for (query, expected) in [
        ("seed=abc", "seed must be a whole number"),
        ("size=4x4&se", "\"se\" is not a known parameter"),
        ("size=4x4", "it has no seed"),
        ("daily=2026-02-30", "daily must be a date"),
        ("seed=1&size=9x9", "size must be"),
        (&"seed=1&".repeat(999), "at most 4096 characters"),
    ] {
        let message = Deal::from_link(query).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}
