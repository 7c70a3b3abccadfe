//! Finesse: the presses that a piece took beyond the fewest that would have put it in the same place.

use super::{Input, Key, Move, Piece, Placement, Reach, Stack};

/// How the piece in play has been steered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Steering {
    entered: Option<Piece>,
    presses: u32,
    last: Option<Input>,
}

impl Steering {
    pub(super) fn from(entered: Piece) -> Self {
        Self { entered: Some(entered), ..Self::default() }
    }

    /// A run of steps one way is one press: a finger's drag, or a key that a terminal repeats.
    pub(super) fn note(&mut self, input: Input) {
        let last = self.last.replace(input);
        self.presses += u32::from(match input {
            Input::Step(way) => way != Move::Down && last != Some(input),
            Input::Press(way) => way != Move::Down,
            _ => matches!(input, Input::Turn(_)),
        });
    }

    /// Only a piece that could have been dropped straight into its place is judged, so no tuck or spin is.
    pub(super) fn wasted(&self, stack: &Stack, locked: Placement) -> u32 {
        let Some(entered) = self.entered.filter(|_| self.presses > 0) else { return 0 };
        let outline = |piece: Piece| piece.cells().map(move |(x, y)| (x, y - piece.bottom()));
        let mut reach = Reach::new(stack, entered.into(), &Key::ALL[..Key::ALL.len() - 2], false);
        match reach.find(|above| outline(above.piece).eq(outline(locked.piece))) {
            Some(above) if locked == stack.landing(above.piece).into() => {
                self.presses.saturating_sub(reach.path().len() as u32)
            }
            _ => 0,
        }
    }
}
