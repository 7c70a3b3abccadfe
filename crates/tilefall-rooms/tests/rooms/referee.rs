//! What the room does not take a client's word for.

use serde_json::json;
use tilefall_core::AnySave;
use tilefall_rooms::{Contest, limits, message::Refusal};

use crate::{network::Network, wire::Wire};

#[test]
fn an_input_that_breaks_a_rule_loses_the_round() {
    for (contest, inputs, clock) in [
        (Contest::Versus, json!([[5, "W"]]), 5),
        (Contest::Versus, json!([[5, "S"]]), 5),
        (Contest::Versus, json!([[5, "T"]]), 5),
        (Contest::Versus, json!([[5, "rows 1"]]), 5),
        (Contest::Versus, json!([[5, "-L"]]), 5),
        (Contest::Versus, json!([[5, "left"]]), 5),
        (Contest::Versus, json!([[9, "H"], [5, "H"]]), 9),
        (Contest::Versus, json!([[9, "H"]]), 5),
        (Contest::Versus, json!([]), 100 + limits::LEAD + 1),
        (Contest::Tile512, json!([[5, "H"]]), 5),
        (Contest::Tile512, json!(vec![(5, "left"); 40]), 5),
    ] {
        let mut wire = Wire::in_round(contest);
        wire.now += 100;
        assert_eq!(wire.play(1, inputs.clone(), clock), Some(Refusal::Illegal), "{inputs}");
        assert_eq!(wire.play(2, json!([]), 200), None);
        assert_eq!(wire.places(), [2, 1]);
        let replay = wire.room.round().unwrap().replay(0);
        assert_eq!(replay.to_string().parse(), Ok(replay));
    }
}

#[test]
fn inputs_may_not_be_skipped_or_come_from_a_spectator() {
    let mut wire = Wire::in_round(Contest::Versus);
    wire.join(3, 3);
    assert_eq!(wire.play(3, json!([[0, "H"]]), 0), Some(Refusal::Illegal));
    let skipping = json!({ "play": { "round": 1, "from": 1, "inputs": [], "clock": 0 } });
    assert_eq!(wire.send(1, &skipping), Some(Refusal::Illegal));
}

#[test]
fn an_attack_cannot_be_dodged() {
    let mut network = Network::new(Contest::Versus, 1, 7);
    network.players[0].pace = 0;
    network.command(0, tilefall_rooms::message::LobbyCommand::AddBot(8));
    network.start();
    network.cut(0, u64::MAX);
    let mut wire = Wire { room: network.room, now: network.now, lobby: Default::default() };
    let (mut bot, starts_at) = (tilefall_ai::blocks::Bot::built_in(), wire.room.round().unwrap().starts_at);
    wire.join(1, 0);
    let refusal = loop {
        wire.now += 20;
        wire.room.tick(wire.now);
        while let Some(question) = wire.room.take_question() {
            wire.room.answer(&question, bot.answer(&question.query));
        }
        let refusal = wire.play(1, json!([]), (wire.now - starts_at) as u32);
        if refusal.is_some() || !wire.places().is_empty() {
            break refusal;
        }
    };
    assert_eq!(refusal, Some(Refusal::Illegal));
    let (attacked_at, _) = wire.room.round().unwrap().entrants[0].attacks[0];
    assert_eq!(wire.now - starts_at, u64::from(attacked_at + limits::ATTACK_DELAY + 20));
}

#[test]
fn the_same_game_is_a_draw_and_moves_after_the_time_do_not_count() {
    let mut wire = Wire::in_round(Contest::OneMinute);
    wire.now += 60_000;
    let moves = ["left", "down", "right", "up"].map(|direction| (60_000, direction));
    for player in [1, 2] {
        assert_eq!(wire.play(player, json!(moves), 60_000), None);
    }
    assert_eq!(wire.play(1, json!(moves.map(|(_, direction)| (60_001, direction))), 60_001), None);
    assert!(wire.places().is_empty());
    wire.play(2, json!([]), 60_001);
    assert_eq!(wire.places(), [1, 1]);
    assert!(wire.lobby.members.iter().all(|member| member.wins == 0));
    let AnySave::Merge(save) = wire.room.round().unwrap().replay(0) else { panic!() };
    assert_eq!(save.game.moves(), 4);
}

#[test]
fn falling_silent_does_not_outlast_an_opponent() {
    let mut wire = Wire::in_round(Contest::Versus);
    wire.now += 5000;
    wire.play(1, json!([]), 1000);
    let mut drops = 0;
    while wire.room.round().unwrap().entrants[1].inputs.len() == drops && drops < 20 {
        wire.play(2, json!([[5000, "H"]]), 5000);
        drops += 1;
    }
    wire.room.tick(wire.now + u64::from(limits::LAG));
    assert_eq!(wire.places(), [2, 1]);
}
