use tilefall_ai::blocks::Bot;
use tilefall_core::blocks::{Ending, Input, Save};
use tilefall_play::blocks::{Action, GameRequest, Outcome, Session, Status, Style, is_assisted, taken_back};

use crate::chosen as options;

fn coached(save: Save) -> Session {
    let mut session = Session::new(save, options(&[("autoplay-speed", "4")]));
    session.set_coached(true);
    session.start(f64::from(session.state().time()));
    session
}

fn playing(query: &str) -> Session {
    coached(GameRequest::from_query(query).unwrap().start(31))
}

fn consult(session: &mut Session) -> Outcome {
    let answer = session.query().map(|query| Bot::built_in().answer(&query));
    answer.map(|answer| session.offer(answer)).unwrap_or_default()
}

/// Runs frames until `time`, or the end.
fn run(session: &mut Session, time: u32) {
    for now in (session.state().time()..=time).step_by(16) {
        session.tick(now.into());
        consult(session);
    }
}

fn hinted(session: &Session) -> usize {
    session.scene(0.0).marks.iter().filter(|mark| mark.style == Style::Hint).count()
}

#[test]
fn a_hint_waits_for_the_bot_and_outlasts_the_hold_that_it_asks_for() {
    let mut session = playing(&format!("mode=dig-10&start-queue=OI&start={}", "GGGGGGGGG./".repeat(10)));
    session.tap(Action::Hint, 0.0);
    assert!(session.is_waiting() && hinted(&session) == 0 && !session.save().notes.help.hint);
    assert_eq!(consult(&mut session).headline, "Hold first");
    assert!(session.save().notes.help.hint && session.advice().unwrap().inputs[0] == Input::Hold);
    assert!(session.hint_takes_hold());
    session.tap(Action::Hold, 0.0);
    assert!(hinted(&session) == 4 && !session.hint_takes_hold());
    session.tap(Action::HardDrop, 100.0);
    assert_eq!(hinted(&session), 0);
}

#[test]
fn an_answer_for_a_piece_that_is_gone_is_dropped() {
    for gone_by in [&[Action::HardDrop][..], &[Action::Hold], &[Action::HardDrop, Action::Undo]] {
        let mut session = playing("mode=zen");
        session.tap(Action::Hint, 0.0);
        let late = Bot::built_in().answer(&session.query().unwrap());
        gone_by.iter().for_each(|&action| _ = session.tap(action, 0.0));
        session.tap(Action::Hint, 0.0);
        session.offer(late);
        assert!(session.is_waiting() && hinted(&session) == 0);
        consult(&mut session);
        assert_eq!(hinted(&session), 4);
    }
}

#[test]
fn classic_and_custom_get_the_quick_player_and_say_so() {
    for query in ["mode=classic", "field=6x12"] {
        let mut session = playing(query);
        let outcome = session.tap(Action::Hint, 0.0);
        assert!(outcome.headline == "Quick player" && outcome.speech.starts_with("Quick player. Hint:"));
        assert!(session.query().is_none() && !session.advice().unwrap().by_bot);
    }
}

#[test]
fn autoplay_finishes_through_recorded_inputs_at_any_gravity() {
    for query in ["mode=sprint", "mode=sprint&level=15", "mode=sprint&level=20", "mode=dig-18"] {
        let mut session = playing(query);
        session.set_autoplay(true, false);
        run(&mut session, 60_000);
        assert_eq!(session.state().ending(), Some(Ending::Finished), "{query}");
        assert!(session.save().to_replay().parse::<Save>().unwrap().notes.help.hint);
    }
}

#[test]
fn the_rival_keeps_its_pace_and_is_there_after_a_reload() {
    let mut session = playing("mode=versus&level=5");
    run(&mut session, 23_000);
    let pieces = |session: &Session| session.save().rival.as_ref().unwrap().state().tally().pieces;
    assert!((17..=20).contains(&pieces(&session)), "{}", pieces(&session));
    session.pause(23_000.0);
    assert!(session.moment().rival_scene().unwrap().cells.is_empty() && session.query().is_none());

    let mut resumed = coached(session.save().to_string().parse().unwrap());
    assert_eq!(resumed.save(), session.save());
    run(&mut resumed, 28_000);
    assert!(pieces(&resumed) > pieces(&session) && !resumed.save().notes.help.any());
}

#[test]
fn a_duel_is_won_or_lost_and_verifies_from_any_piece() {
    for (level, autoplay) in [(2, true), (10, false)] {
        let mut session = playing(&format!("mode=versus&level={level}"));
        session.set_autoplay(autoplay, false);
        run(&mut session, 90_000);
        assert_eq!(
            (session.status(), session.state().ending() == Some(Ending::Won)),
            (Status::Over, autoplay)
        );
        assert!(session.state().tally().sent + session.state().tally().received > 10);
        assert_eq!(session.save().to_replay().parse().as_ref(), Ok(session.save()));
        for pieces in 0..session.state().tally().pieces {
            let fork: Save = taken_back(session.save(), pieces).to_string().parse().unwrap();
            assert!(fork.game.state().tally().pieces == pieces && fork.notes.help.undo);
        }
    }
}

#[test]
fn the_quick_player_stands_in_for_a_bot_that_fails() {
    let mut session = playing("mode=versus&level=8");
    assert!(session.query().is_some());
    session.offer(None);
    assert!(is_assisted(session.save()));
    run(&mut session, 5000);
    assert!(session.query().is_none() && session.save().rival.as_ref().unwrap().state().tally().pieces >= 8);
}

#[test]
fn a_game_in_turns_goes_on_from_any_piece() {
    let golden = include_str!("../../../tilefall-core/tests/golden/blocks/replay-1-versus-blocks-2.txt");
    let session = coached(golden.parse().unwrap());
    for pieces in 0..session.state().tally().pieces {
        let fork: Save = taken_back(session.save(), pieces).to_string().parse().unwrap();
        assert_eq!(fork.rival.unwrap().state().tally().received, fork.game.state().tally().sent);
    }
}

#[test]
fn a_hint_says_when_it_starts_a_perfect_clear() {
    let mut session = playing("mode=zen&start=GGGGGG..../GGGGGG....&start-queue=SOOZZZ");
    session.tap(Action::Hint, 0.0);
    let Outcome { headline, details, .. } = consult(&mut session);
    assert_eq!([headline, details], ["Perfect clear in 2", "Hold first"]);
}
