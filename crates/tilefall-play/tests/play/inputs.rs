use tilefall_core::merge::{
    Direction::{Down, Left, Right, Up},
    Save,
};
use tilefall_play::{
    keys::KeyPress,
    merge::{Command, GameRequest},
    settings::{Setting, Settings},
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
    settings.set(Setting::SwipeDistance, "60").unwrap();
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
        (press("KeyO", "o"), Some(Command::Autoplay)),
        (press("KeyV", "v"), Some(Command::Review)),
        (press("Backspace", "Backspace"), Some(Command::Undo)),
        (KeyPress { shift: true, ..press("ArrowUp", "ArrowUp") }, Some(Command::Look(Up))),
        (KeyPress { control: true, ..press("KeyW", "z") }, Some(Command::Undo)),
        (KeyPress { control: true, shift: true, ..press("KeyZ", "Z") }, Some(Command::Redo)),
        (KeyPress { control: true, ..press("KeyY", "y") }, Some(Command::Redo)),
        (KeyPress { meta: true, ..press("KeyZ", "z") }, Some(Command::Undo)),
        (press("KeyR", "r"), Some(Command::NewGame)),
        (KeyPress { control: true, ..press("KeyR", "r") }, None),
        (KeyPress { control: true, ..press("KeyS", "s") }, None),
        (KeyPress { alt: true, ..press("ArrowLeft", "ArrowLeft") }, None),
    ] {
        assert_eq!(Command::for_key(press), expected, "{press:?}");
    }
}

#[test]
fn a_file_cannot_pass_another_game_off_as_the_daily_one() {
    let day = "2026-12-25".parse().ok();
    for (query, is_daily) in [("seed=20261225", true), ("seed=1", false), ("seed=20261225&size=5", false)] {
        let mut save = GameRequest::from_query(query).unwrap().start(0);
        save.notes.daily = day;
        assert_eq!(
            save.to_string().parse::<Save>().unwrap().notes.daily,
            day.filter(|_| is_daily),
            "{query}"
        );
    }
}

#[test]
fn a_gamepad_moves_undoes_and_leaves_its_first_button_to_the_front_end() {
    let commands = ["Pad14", "StickUp", "Pad2", "Pad0"].map(Command::for_button);
    assert_eq!(commands, [Some(Command::Move(Left)), Some(Command::Move(Up)), Some(Command::Undo), None]);
}
