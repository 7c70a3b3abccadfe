//! The collapse of a stuck board, and the drop of a new one.

use super::{Sprite, scene::PIXEL};
use crate::scatter::Scatter;

const GRAVITY: f32 = 1600.0 * PIXEL;
const RESTITUTION: f32 = 0.42;
const LONGEST_WAIT: f32 = 0.3;
/// Fallen tiles lie this much of a cell above those from the row below.
const PILE: f32 = 0.1;
pub(super) const COLLAPSE: f32 = 1.7;
const FADE: f32 = 0.25;
const DROP_HEIGHT: f32 = 120.0 * PIXEL;
const ROW_GAP: f32 = 0.035;
/// Long enough for the top row of the tallest board to come to rest.
pub(super) const DROP: f32 = 1.15;

/// The height above the floor of something let go from `height`, `seconds` ago.
fn bounce(height: f32, seconds: f32) -> f32 {
    // Each flight is counted from its top, and lasts `half` to either side.
    let (mut half, mut time) = ((2.0 * height / GRAVITY).sqrt(), seconds.max(0.0));
    for _ in 0..4 {
        if time < half {
            return GRAVITY / 2.0 * (half * half - time * time);
        }
        time -= half * (1.0 + RESTITUTION);
        half *= RESTITUTION;
    }
    0.0
}

pub(super) fn collapse(sprite: &mut Sprite, rows: usize, seconds: f32) {
    let mut scatter = Scatter::new(sprite.id.into());
    let falling = seconds - scatter.between(0.0, LONGEST_WAIT);
    let height = (rows as f32 - 1.0 - sprite.at[1]).max(0.0) * (1.0 - PILE);
    let tipped = (falling * 2.0).clamp(0.0, 1.0);
    sprite.at = [
        sprite.at[0] + scatter.between(-0.12, 0.12) * tipped,
        sprite.at[1] + height - bounce(height, falling),
    ];
    sprite.angle = scatter.between(-16.0, 16.0) * tipped;
    sprite.opacity = ((COLLAPSE - seconds) / FADE).clamp(0.0, 1.0);
}

pub(super) fn drop_in(sprite: &mut Sprite, rows: usize, seconds: f32) {
    let falling = seconds - ROW_GAP * (rows as f32 - 1.0 - sprite.at[1]);
    sprite.at[1] -= bounce(DROP_HEIGHT, falling);
    sprite.opacity = (falling / FADE).clamp(0.0, 1.0);
}
