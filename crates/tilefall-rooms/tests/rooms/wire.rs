//! A room that is spoken to in plain JSON, as by a client that keeps no rule.

use serde_json::{Value, json};
use tilefall_rooms::{
    Connection, Contest, Room,
    message::{Lobby, Refusal, Request, Update, VERSION},
};

use crate::network::START;

pub struct Wire {
    pub room: Room,
    pub now: u64,
    pub lobby: Lobby,
}

impl Wire {
    /// Its members are on the connections from 1 to `members`.
    pub fn new(contest: Contest, members: Connection) -> Self {
        let mut wire = Self { room: Room::new(contest, 1, START), now: START, lobby: Lobby::default() };
        (1..=members).for_each(|member| assert_eq!(wire.join(member, member), None));
        wire
    }

    /// Of two players, whose clocks read 0.
    pub fn in_round(contest: Contest) -> Self {
        let mut wire = Self::new(contest, 2);
        (1..=2).for_each(|member| wire.command(member, json!({ "ready": true })));
        wire.now = wire.room.round().unwrap().starts_at;
        wire
    }

    pub fn join(&mut self, connection: Connection, key: u64) -> Option<Refusal> {
        self.send(
            connection,
            &json!({ "join": { "version": VERSION, "key": format!("{key:024}"), "name": "" } }),
        )
    }

    pub fn command(&mut self, connection: Connection, command: Value) {
        assert_eq!(self.send(connection, &json!({ "lobby": command })), None);
    }

    pub fn play(&mut self, connection: Connection, inputs: Value, clock: u32) -> Option<Refusal> {
        let from = self
            .room
            .round()
            .unwrap()
            .entrants
            .get(connection as usize - 1)
            .map_or(0, |own| own.inputs.len());
        self.send(
            connection,
            &json!({ "play": { "round": 1, "from": from, "inputs": inputs, "clock": clock } }),
        )
    }

    pub fn send(&mut self, connection: Connection, message: &Value) -> Option<Refusal> {
        self.room.receive(connection, Request::read(&message.to_string()), self.now);
        self.refusal()
    }

    /// The last that anyone has been sent since the last call.
    pub fn refusal(&mut self) -> Option<Refusal> {
        let mut last = None;
        for outgoing in self.room.take_outgoing() {
            match outgoing.update {
                Update::Refused(refusal) => last = Some(refusal),
                Update::Lobby(lobby) => self.lobby = lobby,
                _ => {}
            }
        }
        last
    }

    pub fn places(&self) -> Vec<u8> {
        self.room.round().unwrap().finishes.iter().flatten().map(|finish| finish.place).collect()
    }
}
