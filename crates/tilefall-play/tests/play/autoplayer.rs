//! Hints, autoplay and the hero.

use tilefall_core::merge::{Direction, Game, Save, Setup};
use tilefall_play::merge::{Autoplay, Command, GameRequest, Session};

use crate::{chosen, session, session_with};

const TABLE: &str = "2 _ _ 2 / 4 2 _ _ / 8 16 4 2 / 64 32 8 4";

/// The millisecond of each move.
fn moves(session: &mut Session, until: u32) -> Vec<u32> {
    (1000..1000 + until).filter(|&now| session.tick(now.into()).changed).map(|now| now - 1000).collect()
}

#[test]
fn a_hint_grows_four_bars_previews_the_choice_and_counts_as_help() {
    let mut session = session(TABLE);
    assert_eq!(session.apply(Command::Hint, 0.0).speech, "Hint: Down.");
    let (growing, grown) = (session.scene(150.0), session.scene(300.0));
    let [left, up, right, down] = grown.bars;
    assert!(0.0 < up && up < left && left < right && right < down && down == 1.0);
    assert!(
        growing.moving && growing.bars[3] < 1.0 && !grown.moving && grown.choice == Some(Direction::Down)
    );
    assert!(session.preview().iter().any(|sprite| (sprite.exponent, sprite.at) == (2, [3.0, 2.0])));
    assert!(session.save().notes.help.hint && session.game().moves() == 0);
    session.apply(Command::Move(Direction::Down), 400.0);
    assert_eq!((session.scene(400.0).choice, session.preview().len()), (None, 0));
}

#[test]
fn a_search_too_long_for_a_frame_is_spread_over_many() {
    let mut session =
        Session::new(Save::new(Game::new(Setup::new(1).with_size("8".parse().unwrap()))), chosen(&[]));
    assert!(!session.apply(Command::Hint, 0.0).advised && session.scene(0.0).moving);
    let frames = (1..100).find(|&frame| session.tick(frame.into()).advised).unwrap();
    assert!(session.advice().unwrap().leaves / (frames as u64 + 1) < 14_000);
}

#[test]
fn autoplay_moves_once_the_bars_have_grown_and_follows_its_speed() {
    for (speed, expected) in [("1", [300, 850, 1400]), ("2", [150, 425, 700])] {
        let mut session = session_with(TABLE, &[("autoplay-speed", speed)]);
        session.set_autoplay(Autoplay::On);
        assert_eq!(moves(&mut session, 1500)[..3], expected);
        assert_eq!(session.game().history()[0], Direction::Down);
        session.set_autoplay(Autoplay::Off);
        assert!(!session.tick(9e4).changed && !session.scene(1e5).moving);
    }
}

#[test]
fn the_hero_draws_each_swipe_and_collapses_after_sixteen_moves() {
    let game = GameRequest::default().start_hero(1).game;
    assert!(game.board().largest() >= 64 && game.moves() == 0);
    let mut session = Session::new(Save::new(game), chosen(&[]));
    session.set_autoplay(Autoplay::Hero);
    assert_eq!(moves(&mut session, 431), [430]);
    let trail = session.scene(1430.0).marks.into_iter().find(|mark| mark.fill.is_none()).unwrap();
    assert_eq!(((trail.to[0] - trail.from[0]).hypot(trail.to[1] - trail.from[1]) * 46.0).round(), 70.0);

    let restart = (1431..30_000).find(|&now| session.tick(now.into()).restart).unwrap();
    assert_eq!(session.game().moves(), 16);
    assert!(session.scene(restart.into()).sprites.iter().all(|sprite| sprite.opacity == 0.0));
    session.hand_over();
    assert!(session.scene(restart.into()).sprites.iter().all(|sprite| sprite.opacity == 1.0));
}

#[test]
fn the_hero_has_a_move_to_make_at_every_size() {
    for size in ["2x2", "2x3", "3x3", "8x8"] {
        assert!(
            !GameRequest::from_query(&format!("size={size}")).unwrap().start_hero(2).game.is_over(),
            "{size}"
        );
    }
}

#[test]
fn with_a_coach_advice_is_waited_for_and_said_only_when_asked_for() {
    let mut session = session(TABLE);
    let marks = [Some(0.0), None, Some(-4.0), Some(-1.0)];
    session.set_coached(true);
    assert!(!session.apply(Command::Hint, 0.0).advised && session.is_waiting() && !session.scene(0.0).moving);
    assert_eq!(session.offer(marks, "Go left.".into(), 0.0).speech, "Go left.");
    assert_eq!((session.scene(900.0).bars, session.save().notes.help.hint), ([1.0, 0.0, 0.5, 0.8], true));

    session.apply(Command::Move(Direction::Down), 1000.0);
    session.set_autoplay(Autoplay::On);
    session.tick(1000.0);
    assert!(session.is_waiting() && session.offer(marks, "Go left.".into(), 1000.0).speech.is_empty());
}

#[test]
fn the_quick_player_answers_a_hint_that_the_coach_failed() {
    let mut session = session(TABLE);
    session.set_coached(true);
    session.apply(Command::Hint, 0.0);
    session.set_coached(false);
    assert_eq!(session.tick(0.0).speech, "Hint: Down.");
}
