//! The room's time, as a client can know it.

use std::collections::VecDeque;

/// Older readings are dropped, as two clocks drift apart.
const READINGS: usize = 8;

/// A reading is late by the time that it travelled, so the greatest is the best, and none is ahead of the room.
#[derive(Debug, Default)]
pub(super) struct RoomClock {
    /// The room's time less the client's.
    offsets: VecDeque<f64>,
}

impl RoomClock {
    pub(super) fn note(&mut self, room_time: u64, now: f64) {
        self.offsets.push_front(room_time as f64 - now);
        self.offsets.truncate(READINGS);
    }

    /// The client's time at which the room's clock reads `room_time`.
    pub(super) fn local(&self, room_time: u64) -> f64 {
        room_time as f64 - self.offsets.iter().copied().fold(f64::MIN, f64::max)
    }
}
