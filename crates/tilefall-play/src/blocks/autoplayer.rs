//! A program at the controls. It plays through the same inputs as a person, at a person's pace.

use tilefall_ai::blocks::quick_choice;
use tilefall_core::blocks::{Event, Game, Input, Mode, Move};

use super::plan::Plan;

/// Milliseconds between inputs at the usual speed, on the lowest levels.
const STEP: f32 = 130.0;
/// Long enough to see where the piece will go, and the next one come.
const AROUND_A_DROP: u32 = 2;
/// After a long frame, an autoplayer makes up no more than this.
const CATCH_UP_MS: u32 = 50;
/// The milliseconds that the opponent takes for a piece, at each level.
const RIVAL_PIECE_MS: [u16; Mode::VERSUS_LEVELS as usize] =
    [3000, 2400, 1900, 1500, 1150, 900, 700, 500, 330, 200];
const HERO_OPENING_ROWS: usize = 5;
/// The hero gets a row of garbage this often, so that it always has work.
const HERO_GARBAGE_EVERY: u32 = 6;
pub(super) const HERO_PIECES: u32 = 150;

/// Milliseconds between inputs, and at least between drops.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    step: u32,
    piece: u32,
}

impl Pace {
    /// It quickens with the level, to keep ahead of gravity.
    pub(super) fn of_autoplay(game: &Game, speed: f32) -> Self {
        Self { step: (STEP / speed / (1.0 + game.state().level().pow(2) as f32 / 30.0)) as u32, piece: 0 }
    }

    pub(super) fn of_rival(level: u32) -> Self {
        let piece = u32::from(RIVAL_PIECE_MS[level as usize - 1]);
        Self { step: piece / 14, piece }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Autoplayer {
    pub(super) hero: bool,
    /// These are on the game's clock.
    next_at: u32,
    dropped_at: u32,
    pieces: u32,
    ready_to_drop: bool,
}

impl Autoplayer {
    pub(super) fn new(game: &Game, hero: bool) -> Self {
        let (time, pieces) = (game.state().time(), game.state().tally().pieces);
        Self {
            hero,
            next_at: time.saturating_add(STEP as u32 * AROUND_A_DROP),
            dropped_at: time,
            pieces,
            ready_to_drop: false,
        }
    }

    /// Plays `game` up to `time`, toward the plan for each piece. It waits while there is none.
    pub(super) fn play_until(
        &mut self,
        game: &mut Game,
        plan: &mut Plan,
        pace: Pace,
        time: u32,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        // The clock itself stops at its last millisecond.
        while self.next_at <= time.min(u32::MAX - 1) && game.state().ending().is_none() {
            events.extend(game.advance(self.next_at.max(time.saturating_sub(CATCH_UP_MS))));
            // A piece that locked by itself before its time leaves the rest of that to the next.
            if std::mem::replace(&mut self.pieces, game.state().tally().pieces) < self.pieces {
                let came_at = game.state().time().saturating_sub(pace.step * AROUND_A_DROP);
                self.dropped_at = came_at.max(self.dropped_at.saturating_add(pace.piece));
            }
            let (input, wait) = self.next_input(game, plan, pace);
            if input == Some(Input::HardDrop)
                && self.hero
                && game.state().tally().pieces.is_multiple_of(HERO_GARBAGE_EVERY)
            {
                game.play(0, Input::Garbage(1));
            }
            events.extend(input.map(|input| game.play(0, input)).unwrap_or_default());
            self.next_at = game.state().time().saturating_add(wait.max(3));
        }
        events.extend(game.advance(time));
        events
    }

    /// It finds its way afresh each time, as gravity may have moved the piece.
    fn next_input(&mut self, game: &Game, plan: &mut Plan, pace: Pace) -> (Option<Input>, u32) {
        let (state, was_ready) = (game.state(), std::mem::take(&mut self.ready_to_drop));
        let Some(inputs) = plan.target(state).and_then(|target| state.inputs_to(target)) else {
            plan.forget();
            return (None, 0);
        };
        match inputs.first() {
            Some(&Input::Step(Move::Down)) => (Some(Input::Step(Move::Down)), pace.step / 6),
            Some(&input) => (Some(input), pace.step),
            None if game.setup().rules().is_classic() => (Some(Input::Press(Move::Down)), pace.step),
            None if was_ready => (Some(Input::HardDrop), pace.step * AROUND_A_DROP),
            None => {
                self.ready_to_drop = true;
                (None, pace.step.max(self.dropped_at.saturating_add(pace.piece).saturating_sub(state.time())))
            }
        }
    }
}

/// Gives a new game a stack to work on.
pub(super) fn mid_game(game: &mut Game) {
    // In Versus, garbage comes from the opponent alone.
    let rows = if game.setup().mode() == Mode::Versus { 0 } else { game.state().field().size().rows() / 4 };
    for _ in 0..HERO_OPENING_ROWS.min(rows) {
        game.play(0, Input::Garbage(1));
    }
    for _ in 0..game.state().field().size().columns() / 2 {
        quick_choice(game.state()).and_then(|target| game.place(target));
    }
}
