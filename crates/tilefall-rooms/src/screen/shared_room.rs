//! The room of two players on one screen. It is the same room as on a server, on a clock that can be stopped.

use crate::{Client, Connection, Contest, Outgoing, Room, message::Request};

/// A longer gap between two calls is a page that was frozen, and counts only this much.
const LONGEST_GAP_MS: f64 = 1000.0;

#[derive(Debug)]
pub(super) struct SharedRoom {
    room: Room,
    /// The room's time less the clients'.
    offset: f64,
    /// The front end's time at the last exchange, and the clients' then.
    last: (f64, f64),
    is_paused: bool,
}

impl SharedRoom {
    pub(super) fn new(contest: Contest, seed: u64, date: u64, now: f64) -> Self {
        Self {
            room: Room::new(contest, seed, date),
            offset: date as f64 - now.floor(),
            last: (now, now),
            is_paused: false,
        }
    }

    /// The clients' time.
    pub(super) fn time(&self, now: f64) -> f64 {
        let (last_now, last_time) = self.last;
        last_time + if self.is_paused { 0.0 } else { (now - last_now).clamp(0.0, LONGEST_GAP_MS) }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(super) fn pause(&mut self, now: f64) {
        (self.last, self.is_paused) = ((now, self.time(now)), true);
    }

    pub(super) fn resume(&mut self, now: f64) {
        (self.last, self.is_paused) = ((now, self.time(now)), false);
    }

    /// Carries messages both ways until there are no more.
    pub(super) fn exchange(&mut self, clients: &mut [Client], now: f64) {
        let time = self.time(now);
        self.last = (now.max(self.last.0), time);
        loop {
            let requests = |(connection, client): (Connection, &mut Client)| {
                client.take_requests().into_iter().map(move |request| (connection, request))
            };
            let requests: Vec<(Connection, Request)> =
                (0..).zip(clients.iter_mut()).flat_map(requests).collect();
            if requests.is_empty() {
                return;
            }
            for (connection, request) in requests {
                self.room.receive(connection, Ok(request), (time + self.offset) as u64);
            }
            for Outgoing { to, update } in self.room.take_outgoing() {
                to.into_iter()
                    .for_each(|connection| clients[connection as usize].receive(update.clone(), time));
            }
        }
    }
}
