//! An earlier game of the same deal, to race against.
//!
//! A ghost knows only where each piece locked, and when. So its size does not depend on how many keys its player
//! pressed, and every Sprint fits in a link.

use serde::{Deserialize, Serialize};
use tilefall_core::blocks::{Event, Game, Mode, Piece, Placement, Playback, Rotation, Setup, Spin, State};

use super::{Scene, Style, effects::Effects};
use crate::settings::Look;

/// A piece's box may reach this far outside the field.
const MARGIN: i8 = 4;
/// The share of a piece's time after which it has reached its column.
const STEERING: f32 = 0.6;

/// One piece of a ghost. Links hold these, so their fields and order never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GhostPiece {
    /// Twice the column of its box, plus 1 if a hold came first.
    column_and_hold: u8,
    /// Four times the row of its box, plus its facing.
    row_and_facing: u8,
    /// Since the piece before it locked.
    milliseconds: u32,
    /// What it added to the score. In a race it is 0.
    points: u32,
}

impl GhostPiece {
    /// Those of a game. `None` if it has no clock, or if its seed does not give all that came to it.
    pub fn all_of(game: &Game) -> Option<Vec<Self>> {
        let mode = game.setup().mode();
        if matches!(mode, Mode::Zen | Mode::Versus) || game.origin().is_some() {
            return None;
        }
        let mut playback = Playback::new(game.clone());
        let (mut pieces, mut held, mut time, mut score) =
            (Vec::new(), false, 0, playback.state().tally().score);
        while let Some(events) = playback.step() {
            let state = playback.state();
            for event in events {
                held |= matches!(event, Event::Held(_));
                let Event::Locked(lock) = event else { continue };
                let (x, y) = lock.piece.corner();
                let points = state.tally().score - std::mem::replace(&mut score, state.tally().score);
                pieces.push(Self {
                    column_and_hold: 2 * (x + MARGIN) as u8 + u8::from(std::mem::take(&mut held)),
                    row_and_facing: 4 * (y + MARGIN) as u8 + lock.piece.facing(),
                    milliseconds: state.time() - std::mem::replace(&mut time, state.time()),
                    points: if mode.is_race() { 0 } else { points.try_into().ok()? },
                });
            }
        }
        (game.state().tally().received == 0).then_some(pieces)
    }

    /// `state` after this piece's hold, if it has one.
    fn begin(self, state: &State) -> State {
        if self.column_and_hold % 2 == 1 { state.after_hold() } else { state.clone() }
    }

    /// The piece in play, turned and moved to where it locks.
    fn target(self, mut piece: Piece) -> Piece {
        while piece.facing() != self.row_and_facing % 4 {
            piece = piece.turned(Rotation::Right);
        }
        let (x, y) = piece.corner();
        let [column, row] = [self.column_and_hold / 2 % 32, self.row_and_facing / 4].map(|place| place as i8);
        piece.moved(column - MARGIN - x, row - MARGIN - y)
    }

    /// Locks it, and lets the next piece enter. `None` if there is no room for it.
    fn play(self, state: &mut State, events: &mut Vec<Event>) -> Option<()> {
        *state = self.begin(state);
        let (piece, stack) = (self.target(state.piece()?), state.field().stack());
        let [columns, rows] = [state.field().size().columns(), stack.height()].map(|side| side as i32);
        let is_inside = piece.cells().all(|(x, y)| (0..columns).contains(&x) && (0..rows).contains(&y));
        (is_inside && stack.fits(piece)).then_some(())?;
        state.place_unchecked(Placement { piece, spin: Spin::None }, 0, events);
        // Classic pauses between pieces.
        if let Some(time) = state.next_change().filter(|_| state.piece().is_none()) {
            state.advance(time, events);
        }
        Some(())
    }
}

/// A ghost at one moment of its race.
#[derive(Clone, Debug)]
pub struct Ghost {
    pieces: Vec<GhostPiece>,
    start: State,
    state: State,
    /// How many pieces have locked, when the last of them did, and the score then.
    locked: usize,
    locked_at: u32,
    score: u64,
    time: u32,
    effects: Effects,
}

impl Ghost {
    /// `None` unless the pieces fit the game that `setup` deals.
    pub fn new(setup: &Setup, pieces: Vec<GhostPiece>) -> Option<Self> {
        let (start, mut end) = (State::new(setup), State::new(setup));
        pieces.iter().try_for_each(|piece| piece.play(&mut end, &mut Vec::new()))?;
        Some(Self::at_start(start, pieces))
    }

    fn at_start(start: State, pieces: Vec<GhostPiece>) -> Self {
        let (state, score) = (start.clone(), start.tally().score);
        Self { pieces, start, state, locked: 0, locked_at: 0, score, time: 0, effects: Effects::default() }
    }

    /// Goes to `time` on the game's clock, earlier or later.
    pub fn follow(&mut self, time: u32, now: f64) {
        if time < self.locked_at {
            *self = Self::at_start(self.start.clone(), std::mem::take(&mut self.pieces));
        }
        let mut events = Vec::new();
        while let Some(piece) = self.next().filter(|piece| piece.milliseconds <= time - self.locked_at) {
            events.clear();
            piece.play(&mut self.state, &mut events);
            self.locked += 1;
            self.locked_at += piece.milliseconds;
            self.score += u64::from(piece.points);
        }
        self.effects.note(&events, now);
        self.time = time;
    }

    fn next(&self) -> Option<GhostPiece> {
        self.pieces.get(self.locked).copied()
    }

    /// By how many lines or, outside a race, points the player's game is ahead.
    pub fn lead_of(&self, player: &State) -> i64 {
        match player.lines_left().zip(self.state.lines_left()).filter(|_| player.rules_and_mode().1.is_race())
        {
            Some((own, ghosts)) => i64::from(ghosts) - i64::from(own),
            None => player.tally().score as i64 - self.score as i64,
        }
    }

    /// What to draw at `now`. The piece in play is shown on its way to its column.
    pub fn scene(&self, look: Look, now: f64) -> Scene {
        let mut scene = self.effects.scene(&self.state, look, now);
        let Some((next, entered)) =
            self.next().and_then(|next| Some((next, next.begin(&self.state).piece()?)))
        else {
            return scene;
        };
        let target = next.target(entered);
        let share = ((self.time - self.locked_at) as f32 / next.milliseconds as f32 / STEERING).min(1.0);
        let [across, down] = [target.corner().0 - entered.corner().0, target.corner().1 - entered.corner().1];
        let piece = match share {
            ..0.5 => entered,
            _ => target.moved(-(f32::from(across) * (2.0 - 2.0 * share)).round() as i8, -down),
        };
        scene.add_piece(piece, Style::Block, 1.0);
        scene
    }
}
