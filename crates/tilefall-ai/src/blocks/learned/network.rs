//! The value of a position: the rows of its patterns are summed, cut off at zero, and weighed.
//!
//! It is all whole numbers, so every processor gives the same answer.

use tilefall_core::blocks::Kind;

use super::features::{self, FEATURES, Flaws, Sink};
use crate::blocks::{Bag, Position, Style, style::Aim};

pub(super) const UNITS: usize = 32;
/// What 1 is stored as, in a pattern's row and in the output's.
pub(super) const ROW_SCALE: f32 = 128.0;
pub(super) const OUTPUT_SCALE: f32 = 1024.0;

/// A line of the cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(in crate::blocks) struct Row(pub(super) [i16; UNITS]);

/// The weights of one style.
#[derive(Clone, Debug)]
pub struct Weights {
    pub(super) style: Style,
    pub(in crate::blocks) aim: Aim,
    pub(super) rows: Box<[Row; FEATURES]>,
    pub(super) output: Row,
}

struct Sum<'a> {
    rows: &'a [Row; FEATURES],
    sum: Row,
}

#[allow(clippy::needless_range_loop, reason = "a plain loop is vectorised even where a zip is not inlined")]
impl Sink for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, feature: usize) {
        let row = &self.rows[feature].0;
        for unit in 0..UNITS {
            self.sum.0[unit] = self.sum.0[unit].wrapping_add(row[unit]);
        }
    }
}

impl Weights {
    pub(super) fn zeroed(style: Style) -> Self {
        Self { style, aim: style.aim(), rows: bytemuck::zeroed_box(), output: Row([0; UNITS]) }
    }

    /// What they were tuned for.
    pub fn style(&self) -> Style {
        self.style
    }

    /// The part of the sum that the pieces to come give.
    pub(in crate::blocks) fn queue_sum(&self, queue: &[Kind], bag: Bag) -> Row {
        let mut sum = Sum { rows: &self.rows, sum: Row([0; UNITS]) };
        features::of_queue(queue, bag, &mut sum);
        sum.sum
    }

    #[inline(always)]
    pub(in crate::blocks) fn value(&self, position: &Position, queue_sum: &Row) -> (f32, Flaws) {
        let mut sum = Sum { rows: &self.rows, sum: *queue_sum };
        let flaws = features::of_position(position, &mut sum);
        let mut total = 0i32;
        for unit in 0..UNITS {
            total = total.wrapping_add(i32::from(sum.sum.0[unit].max(0)) * i32::from(self.output.0[unit]));
        }
        (total as f32 / (ROW_SCALE * OUTPUT_SCALE), flaws)
    }
}
