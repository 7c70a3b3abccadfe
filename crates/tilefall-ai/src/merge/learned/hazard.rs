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

/// The chance of losing soon.
#[inline]
pub fn of(sum: f32) -> f32 {
    1.0 / (1.0 + two_to((sum / DOUBLING).clamp(-MOST_DOUBLINGS, MOST_DOUBLINGS)))
}

/// How far to move a sum that gave `hazard`, when `target` came of it.
#[inline]
pub fn error(hazard: f32, target: f32) -> f32 {
    let scale = two_to(RELATIVITY * (hazard.to_bits() as f32 / ONE_DOUBLING - BIAS));
    DOUBLING * (GAIN * (hazard - target) / scale).clamp(-LARGEST_ERROR, LARGEST_ERROR)
}
