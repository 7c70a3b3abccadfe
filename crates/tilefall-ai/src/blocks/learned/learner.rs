//! The network in real numbers, and one step of gradient descent on it.

use tilefall_core::random::Random;

use super::{
    features::FEATURES,
    network::{OUTPUT_SCALE, ROW_SCALE, UNITS, Weights},
};
use crate::blocks::Style;

type Row = [f32; UNITS];

/// Errors beyond this pull no harder, so that a rare top-out does not upset the rest.
const LARGEST_ERROR: f32 = 12.0;
/// How long the size of a weight's gradients is remembered.
const MEMORY: f32 = 0.999;

/// The last row is the output's.
pub(super) struct Learner {
    rows: Vec<Row>,
    /// The running mean of each weight's squared gradient, which sets the size of its steps.
    squares: Vec<Row>,
}

impl Learner {
    pub(super) fn new(random: &mut Random) -> Self {
        let mut rows = vec![[0.0; UNITS]; FEATURES + 1];
        for weight in rows[..FEATURES].as_flattened_mut() {
            *weight = (random.below(5) as f32 - 1.8) / ROW_SCALE;
        }
        rows[FEATURES] = std::array::from_fn(|unit| if unit % 4 == 0 { 0.25 } else { -0.25 });
        Self::of_rows(rows)
    }

    pub(super) fn of(weights: &Weights) -> Self {
        let rows = weights.rows.iter().map(|row| row.0.map(|weight| f32::from(weight) / ROW_SCALE));
        Self::of_rows(rows.chain([weights.output.0.map(|weight| f32::from(weight) / OUTPUT_SCALE)]).collect())
    }

    fn of_rows(rows: Vec<Row>) -> Self {
        Self { squares: vec![[0.05; UNITS]; rows.len()], rows }
    }

    pub(super) fn weights(&self, style: Style) -> Weights {
        let mut weights = Weights::zeroed(style);
        for (whole, row) in weights.rows.iter_mut().zip(&self.rows) {
            whole.0 = row.map(|weight| (weight * ROW_SCALE + 0.5f32.copysign(weight)) as i16);
        }
        weights.output.0 = self.rows[FEATURES].map(|weight| (weight * OUTPUT_SCALE).round() as i16);
        weights
    }

    /// Moves the value of `features` toward `target`, and gives how far off it was.
    pub(super) fn learn(&mut self, features: &[u16], target: f32, rate: f32) -> f32 {
        let (mut sum, output) = ([0.0; UNITS], self.rows[FEATURES]);
        for &feature in features {
            let row = &self.rows[usize::from(feature)];
            sum = std::array::from_fn(|unit| sum[unit] + row[unit]);
        }
        let units: Row = sum.map(|unit: f32| unit.max(0.0));
        let error = target - units.iter().zip(output).map(|(unit, weight)| unit * weight).sum::<f32>();
        let pull = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        // A unit that is cut off still learns a little, or it might never come back.
        let gradient =
            std::array::from_fn(|unit| pull * output[unit] * if sum[unit] > 0.0 { 1.0 } else { 0.01 });
        for &feature in features {
            self.descend(feature.into(), &gradient, rate);
        }
        self.descend(FEATURES, &units.map(|unit| pull * unit), rate / 8.0);
        error
    }

    fn descend(&mut self, row: usize, gradient: &Row, rate: f32) {
        let (weights, squares) = (&mut self.rows[row], &mut self.squares[row]);
        for unit in 0..UNITS {
            squares[unit] =
                MEMORY * squares[unit] + (1.0 - MEMORY) * (gradient[unit] * gradient[unit] + 1e-3);
            weights[unit] += rate * gradient[unit] / squares[unit].sqrt();
        }
    }
}
