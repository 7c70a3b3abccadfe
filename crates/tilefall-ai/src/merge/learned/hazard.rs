//! The scale of [`super::Aim::Safety`]: a network's sum is the logarithm of the odds against losing soon.
//!
//! Most boards are a thousand times safer than the worst. On a plain scale their differences drown in the
//! noise, though over the 30,000 moves of a game they add up to most of the losses.

/// A sum of weights that doubles the odds. It is of the order of a score, so all aims pack with like units.
const DOUBLING: f32 = 8192.0;
const MOST_DOUBLINGS: f32 = 40.0;
/// An error is divided by this power of the hazard. At a half or less, safe boards hardly learn.
const RELATIVITY: f32 = 0.85;
const GAIN: f32 = 6.0;
/// In doublings. A loss from a board that seemed safe would otherwise wreck its weights.
const LARGEST_ERROR: f32 = 10.0;

/// The bits of a float draw its logarithm with straight lines. Unlike `powf`, that is alike on every machine.
const ONE_DOUBLING: f32 = (1 << 23) as f32;
const BIAS: f32 = 127.0;

#[inline]
fn two_to(power: f32) -> f32 {
    f32::from_bits(((power + BIAS) * ONE_DOUBLING) as u32)
}

#[inline]
fn to_the(power: f32, number: f32) -> f32 {
    two_to(power * (number.to_bits() as f32 / ONE_DOUBLING - BIAS))
}

/// A hazard is that of play with no search. A search gets out of most small troubles and few large ones, so its
/// own chance of losing is about the cube. On that scale it no longer takes a real risk for a slightly neater board.
#[inline]
pub const fn with_search(hazard: f32) -> f32 {
    hazard * hazard * hazard
}

/// Nearly the inverse of [`with_search`].
pub fn without_search(risk: f32) -> f32 {
    to_the(1.0 / 3.0, risk)
}

/// The chance of losing soon.
#[inline]
pub fn of(sum: f32) -> f32 {
    1.0 / (1.0 + two_to((sum / DOUBLING).clamp(-MOST_DOUBLINGS, MOST_DOUBLINGS)))
}

/// How far to move a sum that gave `hazard`, when `target` came of it.
#[inline]
pub fn error(hazard: f32, target: f32) -> f32 {
    let scale = to_the(RELATIVITY, hazard);
    DOUBLING * (GAIN * (hazard - target) / scale).clamp(-LARGEST_ERROR, LARGEST_ERROR)
}
