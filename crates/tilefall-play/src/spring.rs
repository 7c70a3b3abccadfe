//! Damped springs in closed form, so that motion depends on time and not on frames.

/// An underdamped spring of unit mass, kicked from rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spring {
    pub(crate) stiffness: f32,
    pub(crate) damping: f32,
    /// The starting velocity, in units a second.
    pub(crate) kick: f32,
}

/// A swing smaller than this is a fraction of a pixel.
const STILL: f32 = 0.004;

impl Spring {
    fn decay(self) -> f32 {
        self.damping / 2.0
    }

    fn frequency(self) -> f32 {
        (self.stiffness - self.decay() * self.decay()).sqrt()
    }

    /// The distance from rest, `seconds` after the kick.
    pub(crate) fn offset(self, seconds: f32) -> f32 {
        if seconds <= 0.0 || seconds >= self.duration() {
            return 0.0;
        }
        self.kick / self.frequency() * (-self.decay() * seconds).exp() * (self.frequency() * seconds).sin()
    }

    /// The seconds after which it is at rest.
    pub(crate) fn duration(self) -> f32 {
        (self.kick.abs() / self.frequency() / STILL).ln() / self.decay()
    }
}
