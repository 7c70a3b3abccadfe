use tilefall_core::merge::{
    Direction::{Down, Left, Right, Up},
    Save,
};
use tilefall_play::{
    Brought,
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
fn a_link_may_have_any_order_no_seed_and_what_apps_add() {
    let query = |text| Deal::from_link(text).unwrap().to_string();
    assert_eq!(query("seed=1&score=123&board=2,0,0,0,0,4&size=2x3"), "board=2,0,0/0,0,4&score=123&seed=1");
    assert_eq!(query("seed=1?si=Ab_1&igsh=x%3D%3D&ref=chat&s=20&_ga"), "size=4x4&seed=1");
    assert_eq!(query("size=5"), "size=5x5");
}

#[test]
fn a_link_is_found_in_quotes_and_joined_where_it_was_wrapped() {
    let link = "https://example.org/index.html#2048?seed=1234&size=5x5&beat=1200";
    let wrapped = (link.find('#').unwrap() + 1..link.len()).flat_map(|at| {
        ["\n", "\r\n> "].map(|gap| format!("Try\n{}{gap}{}\n\nGood luck", &link[..at], &link[at..]))
    });
    let framed = ["\"{}\"", "<{}>", "[play]({})", "({}), and then", "“{}”", "{}\nsee you", "`{}`"]
        .map(|frame| frame.replace("{}", link));
    for text in wrapped.chain(framed).chain([link.replace("34", " 34")]) {
        let Ok(Brought::Link(found)) = Brought::of(&text) else { panic!("{text}") };
        assert_eq!(found, "#2048?seed=1234&size=5x5&beat=1200", "{text}");
    }
    assert!(Brought::of("#2048?seed=12\n34 is a good one").unwrap_err().contains("may go on with \"34\""));
    assert_eq!(
        Brought::of("#blocks?start=GG........ is it"),
        Ok(Brought::Link("#blocks?start=GG........".into()))
    );
}

#[test]
fn a_damaged_link_says_why() {
    for (query, expected) in [
        ("seed=abc", "seed must be a whole number"),
        ("size=4x4&se", "\"se\" is not a known parameter"),
        ("beat=96&size=4x4", "no seed"),
        ("sead=7", "\"sead\" is not a known parameter"),
        ("seed=7&board=0,0/0,0", "the board has no tile"),
        ("daily=2026-02-30", "daily must be a date"),
        ("seed=1&size=9x9", "size must be"),
        (&"seed=1&".repeat(999), "at most 4096 characters"),
    ] {
        let message = Deal::from_link(query).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_file_cannot_pass_another_game_off_as_the_daily_one() {
    let day = "2026-12-25".parse().ok();
    for (query, is_daily) in [("seed=20261225", true), ("seed=1", false), ("seed=20261225&size=5", false)] {
        let mut save = Deal::from_link(query).unwrap().start(0);
        save.notes.daily = day;
        assert_eq!(
            save.to_string().parse::<Save>().unwrap().notes.daily,
            day.filter(|_| is_daily),
            "{query}"
        );
    }
}

#[test]
fn what_is_brought_is_told_apart_among_other_words() {
    let save = Deal::default().start(1).to_string();
    for (text, expected) in [
        ("Beat me: https://example.org/#Blocks?seed=1\u{a0}today", Brought::Link("#Blocks?seed=1".into())),
        ("İstanbul index.html#2048%3Fseed%3D1", Brought::Link("#2048%3Fseed%3D1".into())),
        ("https://example.org/?v115@bhF8NeAgH", Brought::Fumen),
        (r#"{"gameState":"{\"grid\":{\"cells\":[]}}"}"#, Brought::Original),
        (&format!("From #blocks?seed=1 and v115@bhF8NeAgH\n{save}"), Brought::Game("2048")),
    ] {
        assert_eq!(Brought::of(text), Ok(expected), "{text}");
    }
    assert!(Brought::of("milk, eggs").unwrap_err().contains("not a saved game, a link or a fumen"));
    assert!(Brought::of(&save[..40]).unwrap_err().contains("cut short"));
}
