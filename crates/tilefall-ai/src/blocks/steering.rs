//! From a chosen placement to the inputs that make it.

use tilefall_core::blocks::{Event, Game, Input, Key, Placement, Reach, State};

/// The search from where the piece in play is now.
pub(super) fn reach<'a>(state: &'a State, keys: &'a [Key]) -> Option<Reach<'a>> {
    Some(Reach::new(state.field().stack(), state.placement()?, keys, state.falls_at_once()))
}

/// The fewest `keys` after which a hard drop makes `target`. If that is of another kind than the piece in play,
/// they are those after a hold.
pub fn route(state: &State, target: Placement, keys: &[Key]) -> Option<Vec<Key>> {
    if !takes_hold(state, target) {
        return reach(state, keys)?.route(target);
    }
    let held = state.after_hold();
    reach(&held, keys).filter(|_| !takes_hold(&held, target))?.route(target)
}

/// Whether `target` is of another kind than the piece in play.
pub fn takes_hold(state: &State, target: Placement) -> bool {
    state.piece().is_some_and(|piece| piece.kind() != target.piece.kind())
}

/// The hold, steps and turns after which the piece need only fall.
pub fn inputs_to(state: &State, target: Placement) -> Option<Vec<Input>> {
    let mut inputs: Vec<_> = route(state, target, Key::TAPS)?.into_iter().map(Key::input).collect();
    if takes_hold(state, target) {
        inputs.insert(0, Input::Hold);
    }
    Some(inputs)
}

/// Makes `target` through inputs, in no time. Gives what the hard drop did, or `None` if there is no way there.
pub fn place(game: &mut Game, target: Placement) -> Option<Vec<Event>> {
    for input in inputs_to(game.state(), target)? {
        game.play(0, input);
    }
    Some(game.play(0, Input::HardDrop))
}
