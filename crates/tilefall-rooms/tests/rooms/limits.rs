//! Each limit holds, and is refused just past it.

use serde_json::json;
use tilefall_rooms::{Contest, limits, message::Refusal};

use crate::{network::Network, wire::Wire};

#[test]
fn members() {
    let mut wire = Wire::new(Contest::Versus, limits::MEMBERS as u64);
    assert_eq!(wire.join(99, 99), Some(Refusal::RoomFull));
    wire.room.disconnect(20, wire.now);
    assert_eq!(wire.join(100, 99), None);
}

#[test]
fn the_size_and_form_of_a_message() {
    let rename = |length| json!({ "lobby": { "rename": "a".repeat(length) } });
    let most = limits::MESSAGE_BYTES - rename(0).to_string().len();
    let join = |version, key| json!({ "join": { "version": version, "key": key, "name": "" } });
    for (connection, message, refusal) in [
        (1, rename(most), None),
        (1, rename(most + 1), Some(Refusal::TooLarge)),
        (1, json!({ "lobby": { "choose": "chess" } }), Some(Refusal::Unreadable)),
        (2, json!("ping"), Some(Refusal::Unreadable)),
        (2, join(1, "short"), Some(Refusal::Unreadable)),
        (2, join(0, "000000000000000000000002"), Some(Refusal::OtherVersion)),
    ] {
        assert_eq!(Wire::new(Contest::Versus, 1).send(connection, &message), refusal);
    }
}

#[test]
fn the_rate_of_messages() {
    let mut wire = Wire::new(Contest::Versus, 1);
    for _ in 0..2 {
        wire.now += limits::RATE_WINDOW;
        assert!((0..limits::MESSAGES).all(|_| wire.send(1, &json!("ping")).is_none()));
    }
    assert_eq!(wire.send(1, &json!("ping")), Some(Refusal::TooFast));
}

#[test]
fn the_number_of_inputs() {
    let mut wire = Wire::in_round(Contest::Versus);
    for _ in 0..limits::SPARE_INPUTS / 500 {
        assert_eq!(wire.play(1, json!(vec![(0, "L"); 500]), 0), None);
    }
    assert_eq!(wire.play(1, json!(vec![(1000, "L"); limits::INPUTS_A_SECOND]), 1000), None);
    assert_eq!(wire.play(1, json!([(1000, "L")]), 1000), Some(Refusal::TooFast));
}

#[test]
fn a_long_backlog_is_sent_in_messages_that_fit() {
    let mut network = Network::new(Contest::ThreeMinutes, 2, 1);
    network.players[0].pace = 1000;
    network.start();
    network.cut(0, network.now + 8000);
    network.run(8100);
    let [told, made] = [network.room.round(), network.players[0].client.round()].map(Option::unwrap);
    assert!(made.entrants[0].inputs.len() > 200 && told.entrants[0].inputs == made.entrants[0].inputs);
}

#[test]
fn the_length_of_a_round() {
    let mut wire = Wire::in_round(Contest::Tile2048);
    wire.now += u64::from(limits::ROUND);
    for (clock, places) in [(limits::ROUND, vec![]), (limits::ROUND + 1, vec![1, 1])] {
        [1, 2].into_iter().for_each(|player| assert_eq!(wire.play(player, json!([]), clock), None));
        assert_eq!(wire.places(), places);
    }
}

#[test]
fn a_room_closes_when_it_is_idle_or_empty() {
    let mut wire = Wire::new(Contest::Versus, 1);
    wire.now += limits::IDLE - 1;
    wire.send(1, &json!("ping"));
    assert!(wire.room.tick(wire.now).is_some());
    assert_eq!((wire.room.tick(wire.now + 1), wire.refusal()), (None, Some(Refusal::Idle)));

    let mut wire = Wire::new(Contest::Versus, 1);
    wire.room.disconnect(1, wire.now);
    assert!(wire.room.tick(wire.now + limits::ABSENCE - 1).is_some());
    assert!(wire.room.tick(wire.now + limits::ABSENCE).is_none());
}
