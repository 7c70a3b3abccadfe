//! How sure a measured figure is.

/// For 95% intervals.
pub const Z: f64 = 1.96;

/// The Wilson interval of a `rate` that was seen in `count` tries.
pub fn of_rate(rate: f64, count: f64) -> [f64; 2] {
    let spread = Z * (rate * (1.0 - rate) / count + Z * Z / (4.0 * count * count)).sqrt();
    [-spread, spread]
        .map(|side| ((rate + Z * Z / (2.0 * count) + side) / (1.0 + Z * Z / count)).clamp(0.0, 1.0))
}
