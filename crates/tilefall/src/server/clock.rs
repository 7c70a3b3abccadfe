//! The time that rooms go by.

use std::{
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Instant, SystemTime},
};

/// Milliseconds since 1970. It never runs backward, and unlike an `Instant` it counts the time that the host slept.
pub fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    static STARTED_AT: AtomicU64 = AtomicU64::new(0);
    let elapsed = START.elapsed().as_millis() as u64;
    read(&STARTED_AT, elapsed, SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}

fn read(started_at: &AtomicU64, elapsed: u64, wall_clock: u64) -> u64 {
    let start = wall_clock.saturating_sub(elapsed);
    started_at.fetch_max(start, Relaxed).max(start) + elapsed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_a_sleep_and_ignores_a_wall_clock_that_is_set_back() {
        let started_at = AtomicU64::new(0);
        let readings = [(0, 5000), (10, 5010), (20, 9000), (30, 2000), (40, 2010)];
        let times = readings.map(|(elapsed, wall_clock)| read(&started_at, elapsed, wall_clock));
        assert_eq!(times, [5000, 5010, 9000, 9010, 9020]);
    }
}
