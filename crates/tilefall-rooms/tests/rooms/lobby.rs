//! Seats, spectators and the host.

use serde_json::json;
use tilefall_rooms::{
    Contest, limits,
    message::{Identity, Refusal},
};

use crate::wire::Wire;

fn seated(wire: &Wire) -> Vec<u32> {
    wire.lobby.members.iter().filter(|member| member.is_seated).map(|member| member.id).collect()
}

#[test]
fn a_round_needs_two_players_and_everyone_who_is_here_ready() {
    let mut wire = Wire::new(Contest::Versus, 1);
    wire.command(1, json!({ "ready": true }));
    [2, 3, 4].into_iter().for_each(|member| _ = wire.join(member, member));
    wire.command(2, json!({ "ready": true }));
    wire.command(3, json!({ "sit": false }));
    assert!(wire.room.round().is_none());
    wire.room.disconnect(4, wire.now);
    assert_eq!(
        Vec::from_iter(wire.room.round().unwrap().entrants.iter().map(|entrant| entrant.member)),
        [1, 2]
    );
}

#[test]
fn the_next_round_waits_for_a_player_who_reviews_until_they_are_back_or_unseated() {
    for comes_back in [true, false] {
        let mut wire = Wire::new(Contest::Versus, 3);
        wire.command(3, json!("review"));
        wire.room.disconnect(3, wire.now);
        (1..=2).for_each(|member| wire.command(member, json!({ "ready": true })));
        assert!(wire.room.round().is_none());
        if comes_back {
            wire.join(4, 3);
            wire.command(4, json!({ "ready": true }));
        } else {
            wire.command(1, json!({ "unseat": 3 }));
        }
        assert_eq!(wire.room.round().unwrap().entrants.len(), if comes_back { 3 } else { 2 });
    }
}

#[test]
fn only_the_host_chooses_and_the_next_person_takes_over() {
    let mut wire = Wire::new(Contest::Versus, 3);
    let rule = |wire: &mut Wire| {
        for command in [json!({ "choose": "tile512" }), json!({ "add-bot": 99 }), json!({ "unseat": 3 })] {
            wire.command(2, command);
        }
    };
    rule(&mut wire);
    assert_eq!((wire.lobby.contest, seated(&wire)), (Contest::Versus, vec![1, 2, 3]));
    wire.command(3, json!({ "ready": true }));
    wire.send(1, &json!("leave"));
    rule(&mut wire);
    assert_eq!((wire.lobby.contest, seated(&wire)), (Contest::Tile512, vec![2, 4]));
    assert_eq!(wire.lobby.members[2].identity, Identity::Bot(10));
    assert!(wire.lobby.members.iter().all(|member| !member.is_ready));
    wire.command(2, json!({ "unseat": 4 }));
    assert_eq!(wire.lobby.members.len(), 2);
}

#[test]
fn a_ninth_player_watches_unless_a_seat_is_held_by_someone_who_is_away() {
    let mut wire = Wire::new(Contest::Versus, 9);
    wire.command(9, json!({ "sit": true }));
    wire.command(1, json!({ "add-bot": 1 }));
    assert_eq!((seated(&wire), wire.lobby.members.len()), (Vec::from_iter(1..=8), 9));
    wire.room.disconnect(8, wire.now);
    wire.join(10, 10);
    assert_eq!(seated(&wire), [1, 2, 3, 4, 5, 6, 7, 10]);
}

#[test]
fn a_key_brings_back_the_same_member_and_ends_their_other_connection() {
    let mut wire = Wire::new(Contest::Versus, 2);
    assert_eq!(wire.join(3, 1), Some(Refusal::Replaced));
    assert_eq!(wire.lobby.members.len(), 2);
    assert_eq!(wire.send(1, &json!("ping")), Some(Refusal::Unreadable));
    assert!(wire.lobby.members[0].is_here);
    wire.room.disconnect(2, wire.now);
    wire.room.tick(wire.now + limits::ABSENCE);
    wire.refusal();
    assert_eq!(seated(&wire), [1]);
}

#[test]
fn a_late_join_on_an_older_connection_leaves_the_newer_one_alone() {
    let mut wire = Wire::new(Contest::Versus, 2);
    wire.join(4, 1);
    assert_eq!(wire.join(3, 1), Some(Refusal::Replaced));
    assert_eq!(wire.send(4, &json!("ping")), None);
    assert!(wire.lobby.members[0].is_here);
}

#[test]
fn a_name_is_short_printable_and_on_one_line() {
    let mut wire = Wire::new(Contest::Versus, 1);
    wire.command(1, json!({ "rename": " <b>Zoë\n\u{1b}[2J\u{202e} and a great deal more" }));
    assert_eq!(wire.lobby.members[0].identity, Identity::Person("<b>Zoë \u{fffd}[2J\u{fffd} and a g".into()));
}
