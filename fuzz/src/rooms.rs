//! Messages to a room, one on each line. A line's first character chooses its connection and how much time passes.

use tilefall_core::{AnySave, text};
use tilefall_play::Options;
use tilefall_rooms::{
    Client, Contest, Room,
    message::{Identity, Request, to_text},
};

const SPECTATOR: u64 = 9;

pub fn messages(bytes: &[u8]) {
    let (mut room, mut now) = (Room::new(Contest::Versus, 1, 0), 0);
    let mut spectator = Client::new("f".repeat(24), None, Options::default());
    let input = text::decode(bytes);
    for (index, line) in input.lines().enumerate() {
        let mut letters = line.chars();
        let first = letters.next().map_or(0, u64::from);
        now += 1000 * (first / 4 % 4);
        room.receive(first % 4, Request::read(letters.as_str()), now);
        room.tick(now);
        // It comes second, so that it is not the host.
        if index == 0 {
            spectator.connect(now as f64);
            spectator.command(tilefall_rooms::message::LobbyCommand::Sit(false));
            spectator
                .take_requests()
                .into_iter()
                .for_each(|request| room.receive(SPECTATOR, Ok(request), now));
        }
        for outgoing in room.take_outgoing().iter().filter(|outgoing| outgoing.to.contains(&SPECTATOR)) {
            spectator.receive(serde_json::from_str(&to_text(&outgoing.update)).unwrap(), now as f64);
        }
    }
    for member in &spectator.lobby().members {
        assert!(!matches!(&member.identity, Identity::Person(name) if *name != text::safe(name)));
    }
    let Some((round, seen)) =
        room.round().zip(spectator.round()).filter(|(one, other)| one.number == other.number)
    else {
        return;
    };
    for entrant in 0..round.entrants.len() {
        let replay = round.replay(entrant);
        assert!(replay.to_string().parse::<AnySave>().unwrap() == replay && seen.replay(entrant) == replay);
    }
}
