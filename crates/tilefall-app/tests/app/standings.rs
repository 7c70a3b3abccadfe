use tilefall_app::{
    Standing,
    records::{Measure, Records},
};
use tilefall_play::{
    Options,
    blocks::{Action, GameRequest, Session},
    merge::Command,
};

use crate::browser::{Browser, play};

#[test]
fn undo_moves_a_game_to_the_assisted_best() {
    let mut tab = Browser::default().open("seed=5");
    let [unaided, assisted] = [(); 2].map(|()| {
        (0..20).for_each(|choice| play(&mut tab, choice));
        let score = tab.session().game().score();
        tab.session_mut().apply(Command::Undo, 0.0);
        Some(score)
    });
    let bests = ["2048 4x4", "2048 4x4 assisted"]
        .map(|category| tab.profile().records().get(Measure::Score, category));
    assert_eq!((bests, tab.best()), ([unaided, assisted], assisted));
}

#[test]
fn a_race_counts_only_when_finished_and_less_is_better() {
    let request =
        GameRequest::from_query(&format!("mode=sprint&field=4x9&start-queue={}", "I".repeat(40))).unwrap();
    let mut records = Records::default();
    let mut race = |pieces: u32, pace: f64| {
        let mut session = Session::new(request.start(1), Options::default());
        session.start(0.0);
        (1..=pieces).for_each(|piece| drop(session.tap(Action::HardDrop, f64::from(piece) * pace)));
        let standing = Standing::of_blocks(session.save());
        (standing.enter(&mut records), standing.best(&records))
    };
    let results = [race(39, 10.0), race(40, 200.0), race(40, 300.0), race(40, 100.0)];
    assert_eq!(results, [(false, None), (true, Some(8000)), (false, Some(8000)), (true, Some(4000))]);
}
