//! The quick player at the controls. It plays through the same inputs as a person, at a person's pace.

use tilefall_ai::blocks::advise;
use tilefall_core::blocks::{Game, Input, Move};

/// Milliseconds between inputs at the usual speed, on the lowest levels.
const STEP: f64 = 130.0;
/// Long enough to see where the piece will go, and the next one come.
const AROUND_A_DROP: f64 = 2.0;
const HERO_OPENING_ROWS: usize = 5;
/// The hero gets a row of garbage this often, so that it always has work.
const HERO_GARBAGE_EVERY: u32 = 6;
pub(super) const HERO_PIECES: u32 = 150;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pilot {
    /// On the game's clock.
    pub(super) next_at: u32,
    pub(super) hero: bool,
    ready_to_drop: bool,
}

impl Pilot {
    pub(super) fn new(time: u32, hero: bool) -> Self {
        Self { next_at: time + (STEP * AROUND_A_DROP) as u32, hero, ready_to_drop: false }
    }

    /// What to do now. It looks afresh each time, as gravity may have moved the piece.
    pub(super) fn inputs(&mut self, game: &Game, speed: f32) -> Vec<Input> {
        let state = game.state();
        let (mut inputs, mut wait) =
            (Vec::new(), STEP / f64::from(speed) / (1.0 + f64::from(state.level().pow(2)) / 30.0));
        let first = advise(state).map(|advice| advice.inputs.first().copied());
        let drops = std::mem::replace(&mut self.ready_to_drop, first == Some(None));
        match first {
            Some(Some(input)) => {
                inputs.push(input);
                wait /= if input == Input::Step(Move::Down) { 6.0 } else { 1.0 };
            }
            Some(None) if game.setup().rules().is_classic() => inputs.push(Input::Press(Move::Down)),
            Some(None) if drops => {
                inputs.extend(
                    (self.hero && state.tally().pieces.is_multiple_of(HERO_GARBAGE_EVERY))
                        .then_some(Input::Garbage(1)),
                );
                inputs.push(Input::HardDrop);
                (wait, self.ready_to_drop) = (wait * AROUND_A_DROP, false);
            }
            _ => {}
        }
        self.next_at = state.time() + (wait as u32).max(8);
        inputs
    }
}

/// Gives a new game a stack to work on.
pub fn mid_game(game: &mut Game) {
    for _ in 0..HERO_OPENING_ROWS.min(game.state().field().size().rows() / 4) {
        game.play(0, Input::Garbage(1));
    }
    for _ in 0..game.state().field().size().columns() / 2 {
        for input in
            advise(game.state()).into_iter().flat_map(|advice| advice.inputs).chain([Input::HardDrop])
        {
            game.play(0, input);
        }
    }
}
