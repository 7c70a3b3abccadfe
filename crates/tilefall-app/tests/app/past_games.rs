use pollster::block_on;
use tilefall_app::{GameKind, Key, Link, Opening, RECENT_GAMES};

use crate::browser::{Browser, Tab, finish, play};

fn with_finished_games(browser: &Browser, count: usize) -> Tab {
    let mut tab = browser.open("size=2");
    for _ in 0..count {
        finish(&mut tab);
        tab.restart();
    }
    tab
}

fn sorted(mut games: Vec<String>) -> Vec<String> {
    games.sort();
    games
}

#[test]
fn past_games_move_to_the_archive_whole_and_a_list_reads_only_its_own_rows() {
    let browser = Browser::default();
    let tab = with_finished_games(&browser, 300);
    let (games, before) = (&tab.profile().games, sorted(browser.games()));
    let listed = |count| block_on(games.list(None, count)).unwrap();
    let summaries = |count| Vec::from_iter(listed(count).0.into_iter().map(|row| row.summary));
    let latest = summaries(30);
    block_on(games.tidy(true, false));
    assert_eq!((sorted(browser.games()), browser.0.archive.borrow().len()), (before, 298));
    assert_eq!((summaries(30), listed(30).1, listed(300).1), (latest, true, false));
    browser.0.archive_reads.set(0);
    listed(30);
    assert_eq!(browser.0.archive_reads.get(), 31);
    assert!(block_on(games.list(Some(GameKind::Blocks), 30)).unwrap().0.is_empty());
}

#[test]
fn making_room_takes_old_daily_games_and_a_second_time_loses_nothing_to_restore() {
    let browser = Browser::default();
    let mut tab = browser.open("size=5");
    play(&mut tab, 0);
    let own = tab.stored_game().text;
    for day in 1..=28 {
        tab.reopen_with(Opening::Resume(Link::read(&format!("daily=2026-02-{day:02}")).unwrap()));
        (0..day).for_each(|choice| play(&mut tab, choice));
    }
    let (profile, before) = (tab.profile(), sorted(browser.games()));
    block_on(profile.games.tidy(true, false));
    for _ in 0..2 {
        block_on(profile.games.delete(&block_on(profile.older_games(None)).unwrap())).unwrap();
    }
    assert_eq!((browser.games().len(), profile.games.deleted()), (RECENT_GAMES + 1, 28 - RECENT_GAMES));
    assert!(browser.games().contains(&own));

    block_on(profile.games.undelete()).unwrap();
    assert_eq!(sorted(browser.games()), before);
    block_on(profile.games.recall_slot(GameKind::Merge, "daily=2026-02-05"));
    assert_eq!(browser.open("daily=2026-02-05").session().game().moves(), 5);
}

#[test]
fn damaged_records_are_copied_and_rebuilt_from_the_games() {
    let browser = Browser::default();
    let tab = with_finished_games(&browser, 20);
    block_on(tab.profile().games.tidy(true, false));
    let sound = browser.0.texts.borrow_mut().insert(Key::Records, "rubbish".into()).unwrap();
    let profile = browser.profile();
    assert!(profile.take_damage() && profile.take_problems().len() == 1);
    block_on(profile.rebuild_records::<tilefall_play::merge::Session>());
    assert_eq!(
        (browser.text(&Key::Records), profile.games.damaged_copies()[0].1.as_str()),
        (sound, "rubbish")
    );
}
