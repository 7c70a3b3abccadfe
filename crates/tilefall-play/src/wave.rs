//! A sine that is small in wasm: the standard one is 4 KB, most of it for angles that motion never has.

use std::f32::consts::{PI, TAU};

/// Within 0.00001 for angles of up to a few turns.
pub(crate) fn sin(radians: f32) -> f32 {
    let around = radians - TAU * (radians / TAU + 0.5).floor();
    let x = around.min(PI - around).max(-PI - around);
    x * [72.0, 42.0, 20.0, 6.0].iter().fold(1.0, |sum, divisor| 1.0 - sum * x * x / divisor)
}

#[test]
fn it_matches_the_standard_sine() {
    for angle in (-4000..4000).map(|step| step as f32 / 100.0) {
        assert!((sin(angle) - angle.sin()).abs() < 1e-5, "{angle}");
    }
}
