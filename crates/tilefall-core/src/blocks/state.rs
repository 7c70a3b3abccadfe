//! One moment of a game, and the life of a piece from entering to locking.

use super::{
    Ending, Event, Field, Handling, Kind, Mode, Move, Piece, Placement, Rules, Setup, Spin, Tally,
    controls::Keys,
    falling::Falling,
    finesse::Steering,
    garbage::Garbage,
    queue::Queue,
    timing::{Delay, LOCK_DELAY, MILLISECOND},
};

/// One moment of a game. It shows what a player can see, and no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) rules: Rules,
    pub(super) mode: Mode,
    start_level: u32,
    /// In microseconds, as gravity and Classic's frames do not fall on whole milliseconds.
    pub(super) now: u64,
    pub(super) field: Field,
    pub(super) falling: Option<Falling>,
    /// While no piece is falling, when the next one comes.
    pub(super) enters_at: u64,
    queue: Queue,
    hold: Option<Kind>,
    hold_used: bool,
    pub(super) garbage: Garbage,
    pub(super) handling: Handling,
    pub(super) keys: Keys,
    pub(super) steering: Steering,
    pub(super) tally: Tally,
    /// A recording says what happens.
    pub(super) is_recorded: bool,
    ending: Option<Ending>,
}

impl State {
    /// Before the first input.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn new(setup: &Setup) -> Self {
        let mut state = Self {
            rules: setup.rules(),
            mode: setup.mode(),
            start_level: setup.level(),
            now: 0,
            field: setup.field.clone(),
            falling: None,
            enters_at: 0,
            queue: Queue::new(setup),
            hold: setup.start.hold,
            hold_used: false,
            garbage: Garbage::new(setup),
            handling: Handling::default(),
            keys: Keys::default(),
            steering: Steering::default(),
            tally: Tally::from_score(setup.start.score),
            is_recorded: setup.recording().is_some(),
            ending: None,
        };
        let events = &mut Vec::new();
        if !state.is_recorded {
            state.raise_garbage(events);
        }
        state.advance(0, events);
        state
    }

    /// Milliseconds of play. They stop when the game ends.
    pub fn time(&self) -> u32 {
        self.now.div_ceil(MILLISECOND) as u32
    }

    /// Those of the game's setup.
    #[cfg(feature = "internals")]
    pub fn rules_and_mode(&self) -> (Rules, Mode) {
        (self.rules, self.mode)
    }

    /// The locked cells.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The piece in play. There is none after the end, or in Classic's pause between pieces.
    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    /// Where a hard drop would put the piece.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().filter(|_| !self.rules.is_classic()).map(|piece| self.field.stack().landing(piece))
    }

    /// The previews, the next piece first.
    pub fn queue(&self) -> &[Kind] {
        self.queue.previews()
    }

    /// The piece in hold.
    pub fn hold(&self) -> Option<Kind> {
        self.hold
    }

    /// Whether the piece in play may be held.
    pub fn can_hold(&self) -> bool {
        !self.hold_used && !self.rules.is_classic() && self.falling.is_some()
    }

    /// Score, lines and the other totals.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The keys that count for the finesse of the piece in play, so far.
    #[cfg(feature = "internals")]
    pub fn presses(&self) -> u32 {
        self.steering.presses
    }

    /// Combo and back to back.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn chain(&self) -> super::Chain {
        self.tally.chain
    }

    /// The level now.
    pub fn level(&self) -> u32 {
        self.level_at(self.tally.lines)
    }

    /// The lines, or in Dig the rows of garbage, that are still to clear, if the mode has such a goal.
    pub fn lines_left(&self) -> Option<u32> {
        let dig = self.mode.dig_goal().map(|_| self.garbage.left_to_dig(&self.field));
        dig.or(self.mode.line_goal().map(|goal| goal.saturating_sub(self.tally.lines)))
    }

    /// Rows of attack that will rise after the next lock that clears nothing.
    pub fn waiting_garbage(&self) -> u32 {
        self.garbage.waiting()
    }

    /// The handling in force.
    pub fn handling(&self) -> Handling {
        self.handling
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether the game was lost.
    pub fn has_topped_out(&self) -> bool {
        self.ending.is_some_and(|ending| !ending.is_win() && ending != Ending::Stopped)
    }

    /// The piece in play, with the spin that it has made.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn placement(&self) -> Option<Placement> {
        let Falling { piece, kick, .. } = self.falling?;
        Some(Placement { piece, spin: Spin::of(self.field.stack(), piece, kick) })
    }

    /// The game as it would be after a hold, or as it is if the piece may not be held.
    pub fn after_hold(&self) -> Self {
        let mut state = self.clone();
        state.apply(super::Input::Hold, &mut Vec::new());
        state
    }

    /// What is left in the bag after the previews, in no telling order. Anyone who counts knows it.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn bag(&self) -> &[Kind] {
        self.queue.bag()
    }

    /// How much of the lock delay has run, in thousandths, while the piece rests.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn lock_progress(&self) -> Option<u64> {
        Some(1000 - self.lock_due()?.saturating_sub(self.now) * 1000 / LOCK_DELAY)
    }

    /// The mode whose gravity, lock delay and time limit apply. A recording has none of those.
    pub(super) fn timing_mode(&self) -> Mode {
        if self.is_recorded { Mode::Zen } else { self.mode }
    }

    pub(super) fn lock_due(&self) -> Option<u64> {
        let has_delay = !self.rules.is_classic() && self.timing_mode() != Mode::Zen;
        self.falling.filter(|falling| falling.resting && has_delay)?.lock_at
    }

    fn level_at(&self, lines: u32) -> u32 {
        self.rules.level(self.start_level, if self.mode.levels_up() { lines } else { 0 })
    }

    /// Brings in `held`, or else the next piece.
    pub(super) fn enter(&mut self, held: Option<Kind>, events: &mut Vec<Event>) {
        let kind = held.unwrap_or_else(|| self.queue.take());
        if self.keys.entry_hold && !self.hold_used {
            return self.put_in_hold(kind, events);
        }
        let stack = self.field.stack();
        // In a recording a piece always enters, above the stack if it must.
        let lift = |piece: &Piece| self.is_recorded.then(|| piece.moved(0, 1));
        let Some(mut piece) =
            std::iter::successors(self.rules.entering(kind), lift).find(|&piece| stack.fits(piece))
        else {
            return self.end(Ending::BlockOut, events);
        };
        if self.rules.is_classic() {
            self.keys.thaw(self.now);
        } else {
            piece = stack.moved(piece, Move::Down).unwrap_or(piece);
        }
        if self.rules.is_classic() || !self.handling.soft_drop_carry {
            self.keys.end_soft_drop();
        }
        events.push(Event::Entered(piece));
        if let Some(turn) = self.keys.entry_turn
            && let Some((turned, _)) = stack.turned(piece, turn)
        {
            piece = turned;
            events.push(Event::Turned(turn));
        }
        self.falling = Some(Falling::new(piece, stack, self.now));
        self.steering = Steering::from(piece);
    }

    pub(super) fn swap_hold(&mut self, events: &mut Vec<Event>) {
        if let Some(piece) = self.piece().filter(|_| self.can_hold()) {
            self.put_in_hold(piece.kind, events);
        }
    }

    fn put_in_hold(&mut self, kind: Kind, events: &mut Vec<Event>) {
        self.hold_used = true;
        events.push(Event::Held(kind));
        let held = self.hold.replace(kind);
        self.enter(held, events);
    }

    pub(super) fn lock(&mut self, events: &mut Vec<Event>) {
        if let Some(placement) = self.placement() {
            self.lock_at(placement, events);
        }
    }

    pub(super) fn lock_at(
        &mut self,
        placement @ Placement { piece, spin }: Placement,
        events: &mut Vec<Event>,
    ) {
        let (level, has_time) = (self.level(), !self.rules.is_classic() && !self.falls_at_once());
        let wasted = if has_time { self.steering.wasted(self.field.stack(), placement) } else { 0 };
        self.falling = None;
        let rows = self.field.place(piece);
        let mut lock = if self.rules.is_classic() {
            self.keys.freeze(self.now);
            self.enters_at = Delay::classic_entry(self.now, piece.bottom(), rows != 0).after(self.now);
            self.tally.score_classic(piece, rows, self.level_at(self.tally.lines + rows.count_ones()))
        } else {
            self.tally.score_modern(piece, rows, spin, rows != 0 && self.field.stack().top() == 0, level)
        };
        (lock.sent, lock.wasted) = (self.garbage.cancel(lock.attack), wasted);
        self.tally.sent += lock.sent;
        self.tally.wasted += wasted;
        self.hold_used = false;
        events.push(Event::Locked(lock));

        if self.is_recorded {
            return;
        }
        if self.lines_left() == Some(0) {
            return self.end(Ending::Finished, events);
        }
        if piece.bottom() as usize >= self.field.size().rows() {
            return self.end(Ending::LockOut, events);
        }
        if self.level() > level {
            events.push(Event::LevelUp(self.level()));
        }
        if rows == 0 {
            self.raise_garbage(events);
        }
    }

    fn raise_garbage(&mut self, events: &mut Vec<Event>) {
        let rise = self.garbage.rise(&mut self.field);
        if rise.rows > 0 {
            events.push(Event::Rose(rise.rows));
        }
        if rise.overflowed {
            self.end(Ending::PushOut, events);
        }
    }

    pub(super) fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        (self.falling, self.ending) = (None, Some(ending));
        events.push(Event::Ended(ending));
    }
}
