//! The piece in play, with its gravity timer and its lock delay.

use super::{Move, Piece, Stack, timing::LOCK_DELAY};

const MAX_RESTARTS: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    pub(super) piece: Piece,
    pub(super) resting: bool,
    /// The index of the offset used, if the last successful action was a turn.
    pub(super) kick: Option<usize>,
    pub(super) entered_at: u64,
    /// Gravity counts from here.
    pub(super) fell_at: u64,
    /// Set from the first touch on this row. It runs on in the air, but only a resting piece locks.
    pub(super) lock_at: Option<u64>,
    restarts: u8,
    lowest: i32,
}

impl Falling {
    pub(super) fn new(piece: Piece, stack: &Stack, now: u64) -> Self {
        let resting = stack.moved(piece, Move::Down).is_none();
        let lock_at = resting.then_some(now + LOCK_DELAY);
        let lowest = piece.bottom();
        Self { piece, resting, kick: None, entered_at: now, fell_at: now, lock_at, restarts: 0, lowest }
    }

    /// Puts the piece a row lower.
    pub(super) fn fall(&mut self, to: Piece, stack: &Stack, now: u64) {
        self.fell_at = now;
        self.arrive(to, None, stack, now);
    }

    /// Puts the piece where a shift or turn took it. Without `lock_delay`, that buys no time.
    pub(super) fn steer(
        &mut self,
        to: Piece,
        kick: Option<usize>,
        stack: &Stack,
        now: u64,
        lock_delay: bool,
    ) {
        let (lifted, was_resting) = (to.y > self.piece.y, self.resting);
        let restarts = lock_delay && self.restarts < MAX_RESTARTS && (lifted || self.lock_at.is_some());
        if restarts {
            self.restarts += 1;
            self.lock_at = self.lock_at.map(|_| now + LOCK_DELAY);
        }
        self.arrive(to, kick, stack, now);
        // Otherwise a gravity step that was nearly due would undo the kick at once.
        if restarts && (lifted || was_resting) {
            self.fell_at = now;
        }
    }

    fn arrive(&mut self, to: Piece, kick: Option<usize>, stack: &Stack, now: u64) {
        let was_resting = self.resting;
        (self.piece, self.kick, self.resting) = (to, kick, stack.moved(to, Move::Down).is_none());
        if to.bottom() < self.lowest {
            (self.lowest, self.restarts, self.lock_at) = (to.bottom(), 0, None);
        }
        let lands_again = !was_resting && self.restarts < MAX_RESTARTS;
        if self.resting && (self.lock_at.is_none() || lands_again) {
            self.lock_at = Some(now + LOCK_DELAY);
        }
    }
}
