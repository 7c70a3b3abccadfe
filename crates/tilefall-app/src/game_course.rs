//! How a game of 2048 has gone so far: its room on the board, and its latest moves.

use serde::Serialize;
use tilefall_core::merge::{Direction, Event, Game};

const MOST_POINTS: usize = 120;
const LATEST_MOVES: usize = 12;

/// The course of a game, up to the board that it shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MergeCourse {
    /// The share of the cells that were empty, from the opening on. In a long game each is the mean of several boards.
    pub room: Vec<f64>,
    /// The latest first.
    pub moves: Vec<CourseMove>,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CourseMove {
    /// Counted from 1.
    pub number: usize,
    /// Which way.
    pub direction: Direction,
    /// Its points.
    pub gained: u64,
    /// The largest tile that it made, or 0.
    pub made: u64,
}

/// Follows whatever game it is shown, and plays only the moves that it has not seen.
#[derive(Debug, Default)]
pub struct CourseTracker {
    game: Option<Game>,
    moves: Vec<CourseMove>,
    /// For each `n`, the empty cells of the first `n` boards together.
    room_sums: Vec<u32>,
}

impl CourseTracker {
    /// The course of `game`.
    pub fn course(&mut self, game: &Game) -> MergeCourse {
        self.follow(game);
        let (boards, cells) = (game.moves() + 1, game.board().exponents().len());
        let points = boards.min(MOST_POINTS);
        let share = |point: usize| {
            let (from, to) = (point * boards / points, (point + 1) * boards / points);
            f64::from(self.room_sums[to] - self.room_sums[from]) / ((to - from) * cells) as f64
        };
        let moves = self.moves.iter().rev().take(LATEST_MOVES).copied().collect();
        MergeCourse { room: (0..points).map(share).collect(), moves }
    }

    fn follow(&mut self, game: &Game) {
        let room =
            |game: &Game| game.board().exponents().iter().filter(|&&exponent| exponent == 0).count() as u32;
        self.game.take_if(|own| own.setup() != game.setup() || own.recording() != game.recording());
        let own = self.game.get_or_insert_with(|| {
            let opening = Game::with_recording(*game.setup(), game.recording().cloned());
            self.room_sums = vec![0, room(&opening)];
            opening
        });
        let (seen, wanted) = (&own.history()[..own.moves()], &game.history()[..game.moves()]);
        let shared = seen.iter().zip(wanted).take_while(|(one, other)| one == other).count();
        if shared < own.moves() {
            own.seek(shared);
        }
        self.moves.truncate(shared);
        self.room_sums.truncate(shared + 2);
        for &direction in &wanted[shared..] {
            let turn = own.play(direction).expect("the same setup and moves give the same game");
            let made = |event: &Event| if let Event::Merged { tile, .. } = event { tile.value() } else { 0 };
            let made = turn.events.iter().map(made).max().unwrap_or(0);
            self.moves.push(CourseMove { number: own.moves(), direction, gained: turn.gained, made });
            self.room_sums.push(self.room_sums[own.moves()] + room(own));
        }
    }
}
