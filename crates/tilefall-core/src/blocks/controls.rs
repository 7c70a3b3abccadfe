//! What inputs do, and the keys that are held.

use super::{
    Ending, Event, Input, Mode, Move, Rotation, State,
    timing::{CLASSIC_DAS, Delay, frame},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Keys {
    held: [bool; 3],
    newest: Move,
    /// When left and right next repeat. Each keeps its charge while the other overrules it.
    repeat_at: [u64; 2],
    /// Classic has one charge, which stands still between pieces and while no key is held: the frames it lacks.
    frozen: u64,
    pub(super) entry_turn: Option<Rotation>,
    pub(super) entry_hold: bool,
}

impl Default for Keys {
    fn default() -> Self {
        Self {
            held: [false; 3],
            newest: Move::Left,
            repeat_at: [0; 2],
            frozen: CLASSIC_DAS,
            entry_turn: None,
            entry_hold: false,
        }
    }
}

impl Keys {
    pub(super) fn is_held(&self, way: Move) -> bool {
        self.held[way as usize]
    }

    /// The direction in force, and when it repeats.
    pub(super) fn repeating(&self) -> Option<(Move, u64)> {
        let way = [self.newest, Move::Left, Move::Right].into_iter().find(|&way| self.is_held(way))?;
        Some((way, self.repeat_at[way as usize]))
    }

    pub(super) fn freeze(&mut self, now: u64) {
        if let Some((_, moment)) = self.repeating() {
            self.frozen = frame(moment).saturating_sub(frame(now));
        }
    }

    /// For a new piece of Classic.
    pub(super) fn thaw(&mut self, now: u64) {
        self.repeat_at = [Delay::Frames(self.frozen.max(1)).after(now); 2];
    }

    /// Soft drop needs a new press after this.
    pub(super) fn end_soft_drop(&mut self) {
        self.held[Move::Down as usize] = false;
    }
}

impl State {
    /// Whether `input` belongs in the replay. One that is merely blocked does, as it was a key press.
    pub(super) fn accepts(&self, input: Input) -> bool {
        self.ending().is_none()
            && match input {
                Input::Press(way) => !self.keys.is_held(way),
                Input::Release(way) => self.keys.is_held(way),
                Input::HardDrop if self.is_recorded => false,
                Input::Recorded(step) => self.accepts_recorded(step),
                Input::HardDrop | Input::Hold | Input::Turn(Rotation::Half) => !self.rules.is_classic(),
                Input::Garbage(rows) => rows > 0,
                Input::Handling(handling) => handling != self.handling,
                Input::Win => self.mode == Mode::Versus,
                Input::EntryTurn(turn) => turn != self.keys.entry_turn && !self.rules.is_classic(),
                Input::EntryHold(hold) => hold != self.keys.entry_hold && !self.rules.is_classic(),
                Input::Step(_) | Input::Turn(_) | Input::Stop => true,
            }
    }

    /// Carries out an accepted input now, with every step that it makes due at once.
    pub(super) fn apply(&mut self, input: Input, events: &mut Vec<Event>) {
        if input.is_press() {
            self.tally.keys += 1;
            self.steering.note(input);
        }
        match input {
            Input::Press(way) => self.press(way, events),
            Input::Release(way) => {
                if self.falling.is_some() {
                    self.keys.freeze(self.now);
                }
                self.keys.held[way as usize] = false;
            }
            Input::Step(Move::Down) => self.fall(true, events),
            Input::Step(way) => _ = self.shift(way, events),
            Input::Turn(turn) => self.turn(turn, events),
            Input::HardDrop => self.hard_drop(events),
            Input::Hold => self.swap_hold(events),
            Input::Garbage(rows) => {
                self.tally.received = self.tally.received.saturating_add(rows.into());
                self.garbage.receive(rows);
            }
            Input::Win => self.end(Ending::Won, events),
            Input::Stop => self.end(Ending::Stopped, events),
            Input::Handling(handling) => self.handling = handling,
            Input::EntryTurn(turn) => self.keys.entry_turn = turn,
            Input::EntryHold(hold) => self.keys.entry_hold = hold,
            Input::Recorded(step) => self.apply_recorded(step, events),
        }
        self.advance(self.time(), events);
    }

    fn press(&mut self, way: Move, events: &mut Vec<Event>) {
        self.keys.held[way as usize] = true;
        if way == Move::Down {
            return self.fall(true, events);
        }
        self.keys.newest = way;
        // In Classic, a press against a wall charges the repeat fully.
        let charged = !self.shift(way, events) && self.rules.is_classic();
        let [delay, _] = Delay::repeat(self.rules, self.handling);
        self.keys.repeat_at[way as usize] = if charged { self.now } else { delay.after(self.now) };
    }

    pub(super) fn repeat(&mut self, way: Move, events: &mut Vec<Event>) {
        self.shift(way, events);
        let [_, interval] = Delay::repeat(self.rules, self.handling);
        self.keys.repeat_at[way as usize] = interval.after(self.now);
    }

    fn shift(&mut self, way: Move, events: &mut Vec<Event>) -> bool {
        let (stack, Some(falling)) = (self.field.stack(), &mut self.falling) else { return false };
        let Some(to) = stack.moved(falling.piece, way) else { return false };
        falling.steer(to, None, stack, self.now, !self.rules.is_classic());
        events.push(Event::Moved(way));
        true
    }

    fn turn(&mut self, turn: Rotation, events: &mut Vec<Event>) {
        let (stack, Some(falling)) = (self.field.stack(), &mut self.falling) else { return };
        let Some((to, kick)) = stack.turned(falling.piece, turn) else { return };
        falling.steer(to, Some(kick), stack, self.now, !self.rules.is_classic());
        events.push(Event::Turned(turn));
    }

    pub(super) fn fall(&mut self, soft: bool, events: &mut Vec<Event>) {
        let (stack, Some(falling)) = (self.field.stack(), &mut self.falling) else { return };
        let Some(to) = stack.moved(falling.piece, Move::Down) else { return };
        falling.fall(to, stack, self.now);
        self.tally.score += u64::from(soft);
        events.push(if soft { Event::Moved(Move::Down) } else { Event::Fell });
        if falling.resting {
            events.push(Event::Landed);
        }
    }

    fn hard_drop(&mut self, events: &mut Vec<Event>) {
        let (stack, Some(falling)) = (self.field.stack(), &mut self.falling) else { return };
        let (from, to) = (falling.piece, stack.landing(falling.piece));
        if to != from {
            falling.fall(to, stack, self.now);
        }
        self.tally.score += 2 * (from.y - to.y) as u64;
        events.push(Event::Dropped(from));
        self.lock(events);
    }
}
