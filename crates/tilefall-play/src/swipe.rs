//! The swipe judge. Only a gesture's two end points and its duration count.

use tilefall_core::merge::Direction;

/// What makes a swipe, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judge {
    /// Anything at least this long counts.
    pub distance: f32,
    /// A shorter gesture counts as a flick if it is at least this long…
    pub flick_distance: f32,
    /// …and at least this fast, in pixels a second.
    pub flick_speed: f32,
    /// A gesture within this many degrees of a diagonal is refused.
    pub diagonal_margin: f32,
}

/// The judge's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case", tag = "kind", content = "direction")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Verdict {
    /// Long enough, and near an axis.
    Swipe(Direction),
    /// Short, but fast enough.
    Flick(Direction),
    /// A tap or a slip.
    Short,
    /// Too near a diagonal to tell what was meant.
    Diagonal,
}

impl Judge {
    /// Judges a gesture that went `dx` to the right and `dy` down.
    pub fn judge(&self, dx: f32, dy: f32, milliseconds: f32) -> Verdict {
        let length = (dx * dx + dy * dy).sqrt();
        let long = length >= self.distance;
        let flick = length >= self.flick_distance && length * 1000.0 >= self.flick_speed * milliseconds;
        if !long && !flick {
            return Verdict::Short;
        }
        // The difference of the two components is √2 × length × the sine of the angle from the diagonal.
        let lead = dx.abs() - dy.abs();
        if lead.abs() < std::f32::consts::SQRT_2 * length * self.diagonal_margin.to_radians().sin() {
            return Verdict::Diagonal;
        }
        let direction = match (lead >= 0.0, dx < 0.0, dy < 0.0) {
            (true, true, _) => Direction::Left,
            (true, false, _) => Direction::Right,
            (false, _, true) => Direction::Up,
            (false, _, false) => Direction::Down,
        };
        if long { Verdict::Swipe(direction) } else { Verdict::Flick(direction) }
    }
}
