//! Touch: drag to move the piece cell by cell, tap to turn, flick down to drop, swipe up to hold.

use super::Action;

/// A finger that strays less than this many pixels, for less than this long, is a tap.
const TAP_SLOP: f32 = 10.0;
const TAP_MS: f64 = 350.0;
/// However small the cells, a finger needs this many pixels for each.
const LEAST_STEP: f32 = 18.0;
/// A flick is judged on the last stretch before the finger lifts: this long, this far, in pixels a millisecond.
const FLICK_MS: f64 = 100.0;
const FLICK_DISTANCE: f32 = 24.0;
const FLICK_SPEED: f32 = 0.55;
const HOLD_STEPS: f32 = 2.0;

/// Where a finger is.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Finger"))]
pub struct Touch {
    /// Pixels to the right of the middle of the field.
    pub x: f32,
    /// Pixels down, from anywhere.
    pub y: f32,
    /// When, in milliseconds.
    pub time: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Gesture {
    first: Touch,
    /// The piece moves when the finger is a step from here.
    anchor: [f32; 2],
    step: f32,
    /// Back to the last one that is older than a flick.
    recent: Vec<Touch>,
    strayed: bool,
    shifted: bool,
}

impl Gesture {
    pub(super) fn new(first: Touch, cell_pixels: f32) -> Self {
        let (anchor, step) = ([first.x, first.y], cell_pixels.max(LEAST_STEP));
        Self { first, anchor, step, recent: vec![first], strayed: false, shifted: false }
    }

    /// An action, and how many times the finger's travel asks for it.
    pub(super) fn moved(&mut self, touch: Touch) -> (Action, usize) {
        self.recent.push(touch);
        while self.recent[1].time < touch.time - FLICK_MS {
            self.recent.remove(0);
        }
        self.strayed |= (touch.x - self.first.x).abs().max((touch.y - self.first.y).abs()) > TAP_SLOP;

        // Travel along one axis forgets the drift along the other, so a flick down cannot shift the piece.
        let (across, down) = ((touch.x - self.anchor[0]) / self.step, (touch.y - self.anchor[1]) / self.step);
        if across.abs() >= 1.0 && across.abs() > down.abs() {
            self.anchor = [self.anchor[0] + across.trunc() * self.step, touch.y];
            self.shifted = true;
            (if across < 0.0 { Action::Left } else { Action::Right }, across.abs() as usize)
        } else if down >= 1.0 {
            self.anchor = [touch.x, self.anchor[1] + down.trunc() * self.step];
            (Action::SoftDrop, down as usize)
        } else {
            let rise = (self.first.y - touch.y) / self.step;
            (Action::Hold, usize::from(!self.shifted && rise >= HOLD_STEPS))
        }
    }

    /// What lifting the finger does. Call [`Self::moved`] with the same touch first.
    pub(super) fn lifted(&self, touch: Touch) -> Option<Action> {
        if !self.strayed {
            let turn = if touch.x < 0.0 { Action::TurnLeft } else { Action::TurnRight };
            return (touch.time - self.first.time < TAP_MS).then_some(turn);
        }
        let is_flick = |from: &Touch| {
            let (across, down) = ((touch.x - from.x).abs(), touch.y - from.y);
            down >= FLICK_DISTANCE.max(across).max(FLICK_SPEED * (touch.time - from.time) as f32)
        };
        self.recent.iter().any(is_flick).then_some(Action::HardDrop)
    }
}
