use tilefall_app::{GameKind, Link, Route};
use tilefall_play::{blocks, merge, settings::Settings};

type MergeLink = Link<merge::Session>;

#[test]
fn a_link_names_one_game() {
    for query in
        ["daily=2026-12-25", "size=4x4&seed=7", "size=3x5&four-chance=0.25&seed=7", "board=2,0/0,4&seed=7"]
    {
        let request = MergeLink::read(query).unwrap().request;
        assert_eq!(request.start(1), request.start(2));
        assert_eq!(merge::GameRequest::of(&request.start(1)).to_string(), query);
    }
    let passed_on = MergeLink::read("Seed=7&amp;size=4%C3%974&utm_source=chat&beat=96).").unwrap();
    assert_eq!((passed_on.request.to_string().as_str(), passed_on.target), ("size=4x4&seed=7", Some(96)));
}

#[test]
fn a_link_may_have_any_order_no_seed_and_what_apps_add() {
    let query = |text| MergeLink::read(text).unwrap().to_string();
    assert_eq!(query("seed=1&score=123&board=2,0,0,0,0,4&size=2x3"), "board=2,0,0/0,0,4&score=123&seed=1");
    assert_eq!(query("seed=1?si=Ab_1&igsh=x%3D%3D&ref=chat&s=20&_ga"), "size=4x4&seed=1");
    assert_eq!(query("size=5"), "size=5x5");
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
        let message = MergeLink::read(query).err().unwrap();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_link_to_blocks_names_one_game_however_it_is_spelled() {
    let request = |text: &str| Link::<blocks::Session>::read(text).map(|link| link.request);
    assert_eq!(
        request("level=0&seed=7&mode=Classic&beat=9").unwrap().to_string(),
        "mode=endless&rules=classic&seed=7"
    );
    assert_eq!(request("mode=dig&seed=7.").unwrap().to_string(), "mode=dig-10&seed=7");
    for text in [
        "seed=3&field=6x12&pieces=six&level=4",
        "daily=2027-01-02",
        "start=GG......../GGGGG.GGGG&start-queue=I&start-hold=T&seed=1",
    ] {
        let save = request(text).unwrap().start(0);
        assert_eq!(request(&blocks::GameRequest::of(&save).to_string()).unwrap().start(9), save);
    }
    for (text, cause) in [
        ("mode=sprint&beat=9", "no seed"),
        ("seed=1&field=2x2", "field must be"),
        ("seed=1&rules=classic&field=8x8", "rules must be custom"),
        ("seed=1&level=0", "level must be a whole number from 1 to 30"),
    ] {
        assert!(request(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn an_address_that_asks_for_nothing_new_is_the_players_own_game() {
    for (fragment, game, query, has_problem) in [
        ("", GameKind::Merge, "", false),
        ("#blocks?si=abc", GameKind::Blocks, "", false),
        ("#2048?size=4", GameKind::Merge, "", false),
        ("#Blocks%3Fmode%3Dsprint", GameKind::Blocks, "mode=sprint", false),
        ("#blocks?seed=x", GameKind::Blocks, "", true),
        ("#chess", GameKind::Merge, "", true),
    ] {
        let (route, problem) = Route::read(fragment, &Settings::default());
        assert_eq!(
            (route, problem.is_some()),
            (Route { game, query: query.into() }, has_problem),
            "{fragment}"
        );
    }
}
