//! Faults of finesse and splits, in any game.

use tilefall_ai::blocks::quick_choice;
use tilefall_core::blocks::Save;
use tilefall_play::blocks::{Action, Outcome, Session, Sound, Split, SplitTimes, is_assisted};

use crate::blocks::{START, playing_with};

/// Three left turns, where one right turn would do.
fn drop_clumsily(session: &mut Session, now: f64) -> Outcome {
    [Action::TurnLeft; 3].into_iter().for_each(|action| _ = session.tap(action, now));
    session.tap(Action::HardDrop, now)
}

#[test]
fn a_fault_is_signalled_with_the_shortest_way_only_if_the_player_wants_that() {
    let mut quiet = playing_with("mode=sprint&start-queue=TT", &[]);
    assert_eq!(drop_clumsily(&mut quiet, START).headline, "");
    let mut session = playing_with("mode=sprint&start-queue=TT", &[("finesse", "signal")]);
    let Outcome { headline, details, sound, .. } = drop_clumsily(&mut session, START);
    assert_eq!(
        (&*headline, &*details, sound),
        ("2 keys too many", "That piece needed only:\nTurn right\nHard drop", Some(Sound::Fault))
    );
    assert_eq!(session.state().tally().pieces, 1);
    assert_eq!(session.tap(Action::HardDrop, START).sound, Some(Sound::Drop));
}

#[test]
fn a_fault_can_restart_the_piece_in_any_mode_and_the_game_then_counts_as_assisted() {
    for mode in ["sprint", "marathon", "ultra", "dig", "versus", "zen"] {
        let mut session = playing_with(&format!("mode={mode}&seed=3"), &[("finesse", "restart")]);
        session.tap(Action::HardDrop, START + 900.0);
        let before = session.state().clone();
        assert!(!is_assisted(session.save()));
        assert_eq!(drop_clumsily(&mut session, START + 3000.0).sound, Some(Sound::Fault), "{mode}");
        assert!(*session.state() == before && is_assisted(session.save()), "{mode}");
        session.tap(Action::HardDrop, START + 3200.0);
        assert_eq!((session.state().tally().pieces, session.state().time()), (2, 1100), "{mode}");
        assert_eq!(session.save().to_string().parse::<Save>().as_ref(), Ok(session.save()));
    }
}

/// Plays a Sprint of 20 lines, and gives what was called out of splits.
fn race(session: &mut Session, milliseconds_a_piece: f64) -> Vec<String> {
    let (mut now, mut told) = (START, Vec::new());
    while let Some(target) = quick_choice(session.state()) {
        let inputs = session.state().inputs_to(target).unwrap();
        inputs.into_iter().filter_map(Action::of).for_each(|action| _ = session.tap(action, now));
        now += milliseconds_a_piece;
        let outcome = session.tap(Action::HardDrop, now);
        told.extend(outcome.details.lines().filter(|line| line.contains("lines:")).map(String::from));
    }
    told
}

#[test]
fn each_quarter_of_a_race_is_compared_with_the_times_to_beat() {
    let mut best = playing_with("mode=sprint-20&seed=5", &[]);
    assert_eq!(race(&mut best, 200.0), [""; 0]);
    let times = SplitTimes::of(&best.save().game);
    assert!(times.0[..4].is_sorted() && times.0[3] == best.state().time() && times.0[4] == 0);

    for (pace, word) in [(100.0, "ahead"), (300.0, "behind")] {
        let mut session = playing_with("mode=sprint-20&seed=5", &[]);
        session.race_against(times);
        let told = |(lines, time): (u32, u32)| {
            format!("{lines} lines: {:.1}\u{a0}s {word}", f64::from(time / 2) / 1000.0)
        };
        assert_eq!(
            race(&mut session, pace),
            [5, 10, 15, 20].into_iter().zip(times.0).map(told).collect::<Vec<_>>()
        );
        assert_eq!(
            session.split(),
            Some(Split { lines: 20, behind: session.state().time() as i32 - times.0[3] as i32 })
        );
    }
}
