//! Runs one room: gives it the time, delivers its messages, and thinks for its bots.

use std::{
    cell::RefCell,
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use tilefall_ai::blocks::Bot;
use tilefall_rooms::{
    Connection, Contest, Outgoing, Question, Room,
    message::{Join, Refusal, Request, Update, to_text},
};
use tokio::sync::mpsc::{self, Receiver, Sender};

use super::clock::now;
use crate::io::system;

/// A connection with this many messages still to send is dropped. Its client gets the round anew if it comes back.
const BACKLOG: usize = 1024;

pub struct HostedRoom(Mutex<State>);

struct State {
    room: Room,
    outboxes: HashMap<Connection, Sender<Utf8Bytes>>,
    is_closed: bool,
}

impl HostedRoom {
    pub fn new(contest: Contest) -> Arc<Self> {
        let room = Room::new(contest, system::fresh_seed(), now());
        Arc::new(Self(Mutex::new(State { room, outboxes: HashMap::new(), is_closed: false })))
    }

    /// Gives the messages for the connection. They end when the room ends it.
    pub fn join(
        self: &Arc<Self>,
        connection: Connection,
        join: Join,
    ) -> Result<Receiver<Utf8Bytes>, Refusal> {
        self.act(|state| {
            if state.is_closed {
                return Err(Refusal::NoRoom);
            }
            let (outbox, messages) = mpsc::channel(BACKLOG);
            state.outboxes.insert(connection, outbox);
            state.room.receive(connection, Ok(Request::Join(join)), now());
            Ok(messages)
        })
    }

    pub fn receive(self: &Arc<Self>, connection: Connection, request: Result<Request, Refusal>) {
        self.act(|state| {
            if state.outboxes.contains_key(&connection) {
                state.room.receive(connection, request, now());
            }
        });
    }

    pub fn disconnect(self: &Arc<Self>, connection: Connection) {
        self.act(|state| state.disconnect(connection));
    }

    /// Returns once the room has closed.
    pub async fn run(self: Arc<Self>) {
        let tick = |state: &mut State| {
            let wait = state.room.tick(now());
            state.is_closed = wait.is_none();
            wait
        };
        while let Some(wait) = self.act(tick) {
            tokio::time::sleep(Duration::from_millis(wait)).await;
        }
    }

    fn act<T>(self: &Arc<Self>, act: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.0.lock().expect("a room does not panic");
        let result = act(&mut state);
        state.deliver();
        while let Some(question) = state.room.take_question() {
            let room = Arc::clone(self);
            tokio::task::spawn_blocking(move || room.think(&question));
        }
        result
    }

    fn think(self: &Arc<Self>, question: &Question) {
        thread_local!(static BOT: RefCell<Bot> = RefCell::new(Bot::built_in()));
        let answer = BOT.with_borrow_mut(|bot| bot.answer(&question.query));
        self.act(|state| state.room.answer(question, answer));
    }
}

impl State {
    fn disconnect(&mut self, connection: Connection) {
        self.outboxes.remove(&connection);
        self.room.disconnect(connection, now());
    }

    /// It never waits, so a slow client holds nobody up.
    fn deliver(&mut self) {
        let mut ended = Vec::new();
        for Outgoing { to, update } in self.room.take_outgoing() {
            let text = Utf8Bytes::from(to_text(&update));
            for connection in to {
                let is_sent = |outbox: &Sender<_>| outbox.try_send(text.clone()).is_ok();
                if !self.outboxes.get(&connection).is_some_and(is_sent)
                    || matches!(update, Update::Refused(_))
                {
                    self.outboxes.remove(&connection);
                    ended.push(connection);
                }
            }
        }
        if !ended.is_empty() {
            ended.into_iter().for_each(|connection| self.disconnect(connection));
            self.deliver();
        }
    }
}

#[cfg(test)]
mod tests {
    use tilefall_rooms::message::{LobbyCommand, VERSION};

    use super::*;

    #[test]
    fn a_client_that_reads_nothing_is_dropped_and_the_other_misses_nothing() {
        let room = HostedRoom::new(Contest::Versus);
        let join =
            |digit: &str| Join { version: VERSION, key: digit.repeat(24), name: String::new(), opens: None };
        let slow = room.join(1, join("1")).unwrap();
        let mut messages = room.join(2, join("2")).unwrap();
        for number in 0..BACKLOG + 100 {
            room.receive(2, Ok(Request::Lobby(LobbyCommand::Rename(format!("Ada {number}")))));
            let last = std::iter::from_fn(|| messages.try_recv().ok()).last().unwrap();
            assert!(last.contains(&format!("Ada {number}")));
            assert_eq!(last.contains(r#""is_here":false"#), slow.is_closed());
        }
        assert!(slow.is_closed());
        assert_eq!(slow.len(), BACKLOG);
    }
}
