//! A game: its inputs so far, and the state that they led to.

use super::{Event, Input, Mode, Move, Recorded, Setup, State};

/// One state in this many inputs is kept, so that seeking and undo stay instant in a game of any length.
const CHECKPOINT_EVERY: usize = 1024;

/// A game of Blocks. Its clock starts at 0, and stands still for as long as it is not advanced.
///
/// ```
/// use tilefall_core::blocks::{Event, Game, Mode, Rules, Setup};
///
/// let setup = Setup::new(7, Rules::Modern, Mode::Marathon)?;
/// let (mut at_once, mut by_frames) = (Game::new(setup.clone()), Game::new(setup));
/// assert_eq!(at_once.advance(3000), [Event::Fell; 3]);
/// for time in (0..=3000).step_by(8) {
///     by_frames.advance(time);
/// }
/// assert_eq!(at_once, by_frames);
/// # Ok::<(), tilefall_core::ValueError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    history: Vec<(u32, Input)>,
    state: State,
    checkpoints: Vec<State>,
}

impl Game {
    /// Deals the first piece.
    pub fn new(setup: Setup) -> Self {
        let state = State::new(&setup);
        Self { setup, history: Vec::new(), checkpoints: vec![state.clone()], state }
    }

    /// What the game was started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Where it was played, if not here.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn origin(&self) -> Option<&crate::Origin> {
        self.setup.recording().map(|recording| &recording.origin)
    }

    /// The game now.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Every input, with its time.
    pub fn history(&self) -> &[(u32, Input)] {
        &self.history
    }

    /// Lets the clock run to `time`, in milliseconds. It never runs backward.
    pub fn advance(&mut self, time: u32) -> Vec<Event> {
        let mut events = Vec::new();
        self.state.advance(time, &mut events);
        events
    }

    /// Lets the clock run to `time`, and then carries out `input`. One that the rules lack, one that
    /// changes no key, and any after the end are ignored. A `time` that has passed, such as 0, means now.
    pub fn play(&mut self, time: u32, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.play_into(time, input, &mut events);
        events
    }

    /// Lets go of every held key.
    pub fn release_keys(&mut self) {
        // The overruled direction goes first, or it would move the piece on being left alone.
        let in_force = self.state.keys.repeating().map(|(way, _)| way);
        for way in Move::ALL.into_iter().filter(|&way| Some(way) != in_force).chain(in_force) {
            self.play(0, Input::Release(way));
        }
        self.play(0, Input::EntryTurn(None));
        self.play(0, Input::EntryHold(false));
    }

    /// Makes a game ready to be played on: no key is held, and an imported game is under our own rules.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn take_over(&mut self) {
        self.release_keys();
        self.play(0, Input::Recorded(Recorded::TakeOver));
    }

    /// In Zen, takes back the last piece and the time since it entered. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        // Pieces of a recording stay.
        let ends_piece = |input| matches!(input, Input::HardDrop | Input::Recorded(Recorded::TakeOver));
        let mut drops = (0..self.history.len()).rev().filter(|&index| ends_piece(self.history[index].1));
        if self.setup.mode() != Mode::Zen
            || drops.next().is_none_or(|index| self.history[index].1 != Input::HardDrop)
        {
            return false;
        }
        let (kept, handling) = (drops.next().map_or(0, |index| index + 1), self.state.handling);
        self.rewind(kept, 0);
        self.play(0, Input::Handling(handling));
        true
    }

    /// Goes back to `time`, with only the first `inputs` inputs made and no key held.
    pub(super) fn rewind(&mut self, inputs: usize, time: u32) {
        self.state = self.state_after(inputs);
        self.history.truncate(inputs);
        self.checkpoints.truncate(inputs / CHECKPOINT_EVERY + 1);
        self.advance(time);
        self.take_over();
    }

    /// A count of inputs after which fewer than `pieces` had locked, or else 0.
    pub(super) fn inputs_before(&self, pieces: u32) -> usize {
        let earlier = self.checkpoints.partition_point(|state| state.tally().pieces < pieces);
        earlier.saturating_sub(1) * CHECKPOINT_EVERY
    }

    /// [`Self::play`] with no allocation. Says whether the input was recorded.
    pub(super) fn play_into(&mut self, time: u32, input: Input, events: &mut Vec<Event>) -> bool {
        self.state.advance(time, events);
        if !self.state.accepts(input) {
            return false;
        }
        self.history.push((self.state.time(), input));
        self.state.apply(input, events);
        if self.history.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.state.clone());
        }
        true
    }

    /// The state just after the first `inputs` inputs.
    pub(super) fn state_after(&self, inputs: usize) -> State {
        let checkpoint = inputs / CHECKPOINT_EVERY;
        let (mut state, events) = (self.checkpoints[checkpoint].clone(), &mut Vec::new());
        for &(time, input) in &self.history[checkpoint * CHECKPOINT_EVERY..inputs] {
            state.advance(time, events);
            state.apply(input, events);
            events.clear();
        }
        state
    }
}
