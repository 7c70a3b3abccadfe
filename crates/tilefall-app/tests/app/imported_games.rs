//! Games that were played in other programs.

use pollster::block_on;
use tilefall_app::{Link, Summary};
use tilefall_core::{AnySave, blocks};
use tilefall_play::{Options, merge::Session, words::Words};

use crate::browser::{Browser, finish};

const MERGE: &str = include_str!("../../../tilefall-core/tests/golden/2048/replay-1-imported-2048-2.txt");
const BLOCKS: &str =
    include_str!("../../../tilefall-core/tests/golden/blocks/replay-1-imported-blocks-4.txt");

#[test]
fn a_list_says_where_each_came_from() {
    let [merge, blocks] =
        [MERGE, BLOCKS].map(|text| Summary::of(text).unwrap().describe(&Options::default()));
    assert_eq!(
        (merge.badges, merge.details.last().unwrap()),
        (vec!["From 2048verse".into(), "Unfinished".into()], &"some one".into())
    );
    assert_eq!([blocks.name, blocks.headline], ["Match, round 2", "0:01.100"]);
    assert_eq!([blocks.badges, blocks.details], [["From TETR.IO", "Won"], ["1 line", "first"]]);
}

#[test]
fn none_sets_a_best_or_a_milestone_or_becomes_a_challenge_even_if_it_is_played_on() {
    let browser = Browser::default();
    let sprint = BLOCKS.replace("mode zen", "mode sprint").replace(" won", " finished");
    block_on(browser.profile().games.import(&[sprint.parse().unwrap()])).unwrap();
    let mut tab = browser.open("size=2x3");
    tab.load(MERGE).unwrap();
    finish(&mut tab);
    assert!(tab.standing().over && tab.best().is_none() && !tab.is_new_best());
    assert_eq!(Link::<Session>::challenge_of(tab.session().save()).to_string(), "size=2x3");
    assert_eq!(browser.profile().bests(&Words::default()), []);
    let overview = block_on(browser.profile().overview(&Options::default())).unwrap();
    assert!(overview.games == 2 && overview.milestones.iter().all(|milestone| milestone.date.is_none()));
}

#[test]
fn a_chart_of_matches_says_that_they_had_help() {
    let saves = [1, 2].map(|played| {
        let mut save: blocks::Save = BLOCKS.parse().unwrap();
        (save.notes.played, save.notes.help.hint) = (Some(played), true);
        AnySave::Blocks(save.into())
    });
    let profile = Browser::default().profile();
    block_on(profile.games.import(&saves)).unwrap();
    assert_eq!(block_on(profile.overview(&Options::default())).unwrap().charts[0].name, "Matches, assisted");
}
