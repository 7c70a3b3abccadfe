//! Two players who share a keyboard.

use tilefall_play::{Options, keys::KeyPress};
use tilefall_rooms::{Board, Contest, Match, message::LobbyCommand};

use crate::network::START;

/// Its clocks read 0 at the time 3000.
fn started(contest: Contest) -> Match {
    let mut screen = Match::on_one_screen(contest, Options::default(), 1, START, 0.0);
    screen.command(&LobbyCommand::Ready(true), 0.0);
    (1..=30).for_each(|step| screen.tick(f64::from(100 * step)));
    screen
}

fn tap(screen: &mut Match, code: &str, pad: Option<usize>, now: f64) -> bool {
    let is_used = screen.press(KeyPress { code, key: code, ..Default::default() }, pad, false, now);
    screen.release(code, pad, now);
    is_used
}

/// The keys or moves of each player.
fn inputs(screen: &Match) -> [usize; 2] {
    [0, 1].map(|entrant| match screen.board(entrant).unwrap() {
        Board::Played(session) => session.state().tally().keys as usize,
        Board::Followed(follower) => follower.moment().state.tally().keys as usize,
        Board::Merge(session) => session.game().moves(),
    })
}

#[test]
fn each_set_of_keys_and_each_gamepad_steers_its_own_game() {
    for contest in [Contest::Versus, Contest::Tile512] {
        let mut screen = started(contest);
        for (code, pad, expected) in [
            ("KeyA", None, [1, 0]),
            ("ArrowLeft", None, [1, 1]),
            ("Pad15", Some(1), [1, 2]),
            ("Pad15", Some(0), [2, 2]),
            ("KeyH", None, [2, 2]),
            ("Pad8", Some(0), [2, 2]),
        ] {
            tap(&mut screen, code, pad, 3010.0);
            assert_eq!(inputs(&screen), expected, "{contest:?}, {code}");
        }
    }
}

#[test]
fn no_move_counts_during_the_countdown() {
    for contest in [Contest::Versus, Contest::Tile512] {
        let mut screen = Match::on_one_screen(contest, Options::default(), 1, START, 0.0);
        screen.command(&LobbyCommand::Ready(true), 0.0);
        ["KeyA", "KeyD", "Space"].into_iter().for_each(|code| _ = tap(&mut screen, code, None, 500.0));
        assert_eq!((inputs(&screen), screen.clock(500.0)), ([0, 0], Some(-2500.0)));
    }
}

#[test]
fn a_pause_stops_the_clock_and_the_keys() {
    let mut screen = started(Contest::OneMinute);
    screen.pause(3500.0);
    assert!(!tap(&mut screen, "KeyA", None, 9000.0));
    screen.tick(500_000.0);
    screen.resume(600_000.0);
    assert_eq!((inputs(&screen), screen.clock(600_250.0)), ([0, 0], Some(59_250.0)));
}

#[test]
fn topping_out_gives_the_other_the_round_and_a_rematch_deals_anew() {
    let mut screen = started(Contest::Versus);
    tap(&mut screen, "KeyA", None, 3050.0);
    (0..20).for_each(|_| _ = tap(&mut screen, "Enter", None, 3100.0));
    screen.tick(3400.0);
    let round = screen.view().round.unwrap();
    assert_eq!(round.verdict.unwrap(), "Player 1 won");
    assert_eq!(
        Vec::from_iter(round.entrants.iter().map(|one| (one.place, one.wins))),
        [(Some(1), 1), (Some(2), 0)]
    );
    let (first_name, replay) = screen.replay(0).unwrap();
    assert!(replay.to_string().contains("result won\n") && screen.clock(3400.0).is_none());
    screen.command(&LobbyCommand::Ready(true), 4000.0);
    (41..=71).for_each(|step| screen.tick(f64::from(100 * step)));
    assert!(screen.replay(0).is_none());
    tap(&mut screen, "KeyA", None, 7100.0);
    assert_ne!(screen.replay(0).unwrap().0, first_name);
}
