//! What happens by itself as time passes.
//!
//! The next step and its moment follow from the state alone. That is why the way in which time is sliced
//! cannot matter, and why an hour in which nothing is due costs nothing.

use super::{
    Ending, Event, Move, State,
    timing::{Delay, MILLISECOND},
};

#[derive(Clone, Copy)]
enum Step {
    Enter,
    Fall,
    Repeat(Move),
    Lock,
    TimeUp,
}

impl State {
    /// Takes every step that is due up to and at `time`.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn advance(&mut self, time: u32, events: &mut Vec<Event>) {
        let until = self.now.max(u64::from(time) * MILLISECOND);
        while self.ending().is_none() {
            let Some((moment, step)) = self.next_step().filter(|&(moment, _)| moment <= until) else {
                self.now = until;
                return;
            };
            self.now = moment;
            match step {
                Step::Enter => self.enter(None, events),
                Step::Fall if self.falling.is_some_and(|falling| falling.resting) => self.lock(events),
                Step::Fall => self.fall(self.keys.is_held(Move::Down), events),
                Step::Repeat(way) => self.repeat(way, events),
                Step::Lock => self.lock(events),
                Step::TimeUp => self.end(Ending::TimeUp, events),
            }
        }
    }

    /// The millisecond by which something next happens with no input, if anything does.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn next_change(&self) -> Option<u32> {
        let (moment, _) = self.next_step().filter(|_| self.ending().is_none())?;
        moment.div_ceil(MILLISECOND).try_into().ok()
    }

    /// Whether gravity takes the piece to the stack between any two inputs.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn falls_at_once(&self) -> bool {
        matches!(Delay::fall(self.rules, self.timing_mode(), self.level(), None), Some(Delay::Micros(0)))
    }

    /// Of steps that are due together, the first listed goes first.
    fn next_step(&self) -> Option<(u64, Step)> {
        let time_up =
            self.timing_mode().time_limit().map(|limit| (u64::from(limit) * MILLISECOND, Step::TimeUp));
        let enter = (self.falling.is_none() && !self.is_recorded).then_some((self.enters_at, Step::Enter));
        let (fall, repeat) = (self.fall_due().map(|moment| (moment, Step::Fall)), self.repeat_due());
        // With instant gravity a sliding piece drops into the first gap; in Classic it shifts first.
        let [first, second] = if self.rules.is_classic() { [repeat, fall] } else { [fall, repeat] };
        let lock = self.lock_due().map(|moment| (moment, Step::Lock));
        let mut next: Option<(u64, Step)> = None;
        for &(moment, step) in [enter, first, second, lock, time_up].iter().flatten() {
            let moment = moment.max(self.now);
            if next.is_none_or(|(soonest, _)| moment < soonest) {
                next = Some((moment, step));
            }
        }
        next
    }

    /// Classic has no lock delay: there the step that cannot be made locks the piece.
    fn fall_due(&self) -> Option<u64> {
        let falling = self.falling.as_ref().filter(|falling| !falling.resting || self.rules.is_classic())?;
        let soft = self.keys.is_held(Move::Down).then_some(self.handling);
        Some(Delay::fall(self.rules, self.timing_mode(), self.level(), soft)?.after(falling.fell_at))
    }

    /// A repeat that is blocked waits, fully charged, until there is room.
    fn repeat_due(&self) -> Option<(u64, Step)> {
        let (falling, (way, charged_at)) = (self.falling.as_ref()?, self.keys.repeating()?);
        self.field.stack().moved(falling.piece, way)?;
        let pause = if self.rules.is_classic() { 0 } else { u64::from(self.handling.dcd) * MILLISECOND };
        Some((charged_at.max(falling.entered_at + pause), Step::Repeat(way)))
    }
}
