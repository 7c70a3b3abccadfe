use tilefall_app::{Event, Key, Link, Opening, Route, Trouble, Verdict};
use tilefall_play::{
    blocks::{self, Action},
    merge::Command,
};

use crate::browser::{Browser, finish, play};

#[test]
fn a_stale_tab_overwrites_neither_a_game_nor_a_best_once_there_is_room_again() {
    let browser = Browser::default();
    let (mut stale, mut other) = (browser.open("size=3"), browser.open("size=3"));
    browser.0.is_full.set(true);
    play(&mut stale, 0);
    assert_eq!(stale.trouble().map(|error| error.trouble), Some(Trouble::Full));
    browser.0.is_full.set(false);
    finish(&mut other);
    let (finished, records) = (other.stored_game().text, browser.text(&Key::Records));
    play(&mut stale, 1);
    assert_eq!(stale.take_events(), [Event::Forked]);
    assert!([finished, stale.stored_game().text].iter().all(|game| browser.games().contains(game)));
    assert_eq!(browser.text(&Key::Records), records);
}

#[test]
fn a_game_that_takes_the_slot_of_one_from_another_tab_says_so() {
    let browser = Browser::default();
    let mut first = browser.open("");
    play(&mut first, 0);
    let mut second = browser.open("");
    second.restart();
    play(&mut second, 0);
    play(&mut first, 1);
    assert_eq!(first.take_events(), [Event::Displaced]);
    assert_eq!(browser.open("").stored_game(), first.stored_game());
}

#[test]
fn a_game_that_cannot_be_stored_is_not_called_kept_but_can_still_be_returned_to() {
    let browser = Browser::default();
    browser.0.is_full.set(true);
    let mut tab = browser.open("");
    play(&mut tab, 0);
    let played = tab.stored_game().text;
    for query in ["size=5", ""] {
        tab.reopen_with(Opening::Resume(Link::read(query).unwrap()));
    }
    assert_eq!(tab.stored_game().text, played);
    tab.restart();
    assert!(tab.take_events().contains(&Event::PutAside { stored: false }));
    tab.go_back();
    assert_eq!(tab.stored_game().text, played);
}

#[test]
fn a_challenge_is_beaten_only_without_help_and_keeps_its_target() {
    let verdict = |target: u64, helped: bool| {
        let mut tab = Browser::default().open(&format!("size=2&seed=7&beat={target}"));
        assert_eq!(tab.challenge().unwrap().verdict, Verdict::Open);
        if helped {
            play(&mut tab, 0);
            tab.session_mut().apply(Command::Undo, 0.0);
        }
        finish(&mut tab);
        (tab.challenge().unwrap().verdict, tab.session().game().score())
    };
    let score = verdict(1, false).1;
    let verdicts = [(score - 1, false), (score - 1, true), (score, false), (score + 1, false)]
        .map(|(target, helped)| verdict(target, helped).0);
    assert_eq!(verdicts, [Verdict::Beaten, Verdict::PassedWithHelp, Verdict::Tied, Verdict::Missed]);

    let browser = Browser::default();
    let mut tab = browser.open("seed=7&beat=500");
    play(&mut tab, 0);
    let route = Route::of_game(&tab.stored_game(), &tab.profile().games, &tab.profile().settings());
    assert_eq!(route.query, "size=4x4&seed=7&beat=500");
    tab.restart();
    assert_eq!(
        [&tab, &browser.open("seed=7")].map(|tab| tab.challenge().map(|challenge| challenge.target)),
        [Some(500); 2]
    );
}

#[test]
fn restart_returns_to_the_position_that_was_played_from_even_after_a_reload() {
    let browser = Browser::default();
    let mut tab = browser.open_game::<blocks::Session>("mode=zen");
    let drop_pieces = |session: &mut blocks::Session| {
        session.start(0.0);
        (0..5).for_each(|_| _ = session.tap(Action::HardDrop, 0.0));
    };
    drop_pieces(tab.session_mut());
    tab.play_from(tab.session().save().clone(), 3);
    let position = tab.session().state().field().to_rows();
    drop_pieces(tab.session_mut());
    tab.changed();
    tab.flush();
    let mut tab = browser.open_game::<blocks::Session>("mode=zen");
    tab.restart();
    assert_eq!(
        (tab.session().state().tally().pieces, tab.session().state().field().to_rows()),
        (3, position)
    );
}
