//! For programs that play: where the piece can go, and the inputs that take it there.

use super::{Event, Game, Input, Key, Placement, Reach, State, falling::Falling};

impl State {
    /// Every place where the piece in play can lock, tucks and spins included. For the piece that a hold would
    /// bring, ask [`Self::after_hold`].
    pub fn placements(&self) -> Vec<Placement> {
        self.reach(Key::TAPS).map(Reach::placements).unwrap_or_default()
    }

    /// The hold, steps and turns after which the piece need only fall to make `target`, if there is a way.
    pub fn inputs_to(&self, target: Placement) -> Option<Vec<Input>> {
        let steering = self.route(target, Key::TAPS)?.into_iter().map(Key::input);
        Some(self.takes_hold(target).then_some(Input::Hold).into_iter().chain(steering).collect())
    }

    /// Whether making `target` would lose the game: by locking above the field, by garbage that rises, or by leaving
    /// no room for the next piece.
    pub fn tops_out(&self, target: Placement) -> bool {
        let (mut state, events) =
            (if self.takes_hold(target) { self.after_hold() } else { self.clone() }, &mut Vec::new());
        state.is_recorded = false;
        if state.falling.is_some() {
            state.falling = Some(Falling::new(target.piece, state.field().stack(), state.now));
            state.lock(events);
        }
        if state.ending().is_none() {
            state.enter(None, events);
        }
        state.has_topped_out()
    }

    /// What [`Game::place`] and then `milliseconds` of play would do, but with no inputs, and so with no points for the
    /// drop. `target` must be among the placements, as it is not checked.
    #[cfg(feature = "internals")]
    pub fn place_unchecked(&mut self, target: Placement, milliseconds: u32, events: &mut Vec<Event>) {
        if self.takes_hold(target) {
            self.swap_hold(events);
        }
        self.lock_at(target, events);
        self.advance(self.time().saturating_add(milliseconds), events);
    }

    /// The fewest `keys` after which a hard drop makes `target`, not counting a hold before them.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn route(&self, target: Placement, keys: &[Key]) -> Option<Vec<Key>> {
        if !self.takes_hold(target) {
            return self.reach(keys)?.route(target);
        }
        let held = self.after_hold();
        held.reach(keys).filter(|_| !held.takes_hold(target))?.route(target)
    }

    /// Whether `target` is of another kind than the piece in play.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn takes_hold(&self, target: Placement) -> bool {
        self.piece().is_some_and(|piece| piece.kind() != target.piece.kind())
    }

    fn reach<'a>(&'a self, keys: &'a [Key]) -> Option<Reach<'a>> {
        Some(Reach::new(self.field().stack(), self.placement()?, keys, self.falls_at_once()))
    }
}

impl Game {
    /// Holds if need be, steers the piece to `target` and hard-drops it, in no time. Gives what the drop did, or `None`
    /// if there is no way there. Classic has no hard drop, so there the piece locks once the clock has run.
    ///
    /// ```
    /// use tilefall_core::blocks::{Game, Mode, Rules, Setup};
    ///
    /// let mut game = Game::new(Setup::new(42, Rules::Modern, Mode::Zen)?);
    /// let lowest = game.state().placements().into_iter().min_by_key(|one| one.piece.cells().last()).unwrap();
    /// let (foreseen, _lines) = game.state().field().after(lowest.piece);
    /// game.place(lowest);
    /// assert_eq!(*game.state().field(), foreseen);
    /// # Ok::<(), tilefall_core::ValueError>(())
    /// ```
    pub fn place(&mut self, target: Placement) -> Option<Vec<Event>> {
        for input in self.state().inputs_to(target)? {
            self.play(0, input);
        }
        Some(self.play(0, Input::HardDrop))
    }
}
