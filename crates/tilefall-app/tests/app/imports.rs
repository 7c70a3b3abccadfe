use pollster::block_on;
use tilefall_app::{GameKind, ImportKind};
use tilefall_core::AnySave;
use tilefall_play::merge::GameRequest;

use crate::browser::{Browser, finish};

#[test]
fn a_link_is_found_in_quotes_and_joined_where_it_was_wrapped() {
    let link = "https://example.org/index.html#2048?seed=1234&size=5x5&beat=1200";
    let wrapped = (link.find('#').unwrap() + 1..link.len()).flat_map(|at| {
        ["\n", "\r\n> "].map(|gap| format!("Try\n{}{gap}{}\n\nGood luck", &link[..at], &link[at..]))
    });
    let framed = [
        "\"{}\"",
        "<{}>",
        "[play]({})",
        "({}), and then",
        "“{}”",
        "{}\nsee you",
        "`{}`",
        "{}。",
        "来玩{}快来\n3 个人",
        "「{}」です",
        "{}، هيا",
        "{}\n19:42",
        "{}\n7:42 PM",
    ]
    .map(|frame| frame.replace("{}", link));
    for text in wrapped.chain(framed).chain([link.replace("34", " 34")]) {
        let Ok(ImportKind::Link(found)) = ImportKind::of(&text) else { panic!("{text}") };
        assert_eq!(found, "#2048?seed=1234&size=5x5&beat=1200", "{text}");
    }
    assert!(ImportKind::of("#2048?seed=12\n34 is a good one").unwrap_err().contains("may go on with \"34\""));
    assert!(ImportKind::of("#2048?seed=12\n3个人").unwrap_err().contains("may go on with"));
    assert_eq!(
        ImportKind::of("#blocks?start=GG........ is it"),
        Ok(ImportKind::Link("#blocks?start=GG........".into()))
    );
}

#[test]
fn what_is_pasted_is_told_apart_among_other_words() {
    let save = GameRequest::default().start(1).to_string();
    for (text, expected) in [
        ("Beat me: https://example.org/#Blocks?seed=1\u{a0}today", ImportKind::Link("#Blocks?seed=1".into())),
        ("İstanbul index.html#2048%3Fseed%3D1", ImportKind::Link("#2048%3Fseed%3D1".into())),
        ("https://example.org/?v115@bhF8NeAgH", ImportKind::Fumen(1)),
        (r#"{"gameState":"{\"grid\":{\"cells\":[]}}"}"#, ImportKind::Original),
        (&format!("From #blocks?seed=1 and v115@bhF8NeAgH\n{save}"), ImportKind::Game(GameKind::Merge)),
    ] {
        assert_eq!(ImportKind::of(text), Ok(expected), "{text}");
    }
    assert_eq!(ImportKind::of("milk, eggs"), Ok(ImportKind::Other));
    assert!(ImportKind::of(&save[..40]).unwrap_err().contains("cut short"));
}

#[test]
fn a_game_is_imported_once_and_sets_no_best() {
    let mut theirs = Browser::default().open("size=2");
    finish(&mut theirs);
    let save = || theirs.stored_game().text.parse::<AnySave>().unwrap();
    let profile = Browser::default().profile();
    let added = [(); 2].map(|()| block_on(profile.games.import(&[save(), save()])).unwrap().1);
    assert_eq!((added, theirs.standing().record(&profile.records())), ([1, 0], None));
}
