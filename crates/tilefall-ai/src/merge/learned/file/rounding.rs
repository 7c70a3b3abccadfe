//! Rounds weights until their file is small enough.
//!
//! Near moves differ by tens of points in a value of 200,000, so one coarse unit for all ruins the play. An
//! error costs by its square times the weight's use, so each weight gets a unit by how much it is used.

use std::io;

use super::{header::About, small::Layers};
use crate::merge::learned::{Trainer, indexer::Order};

/// Every unit is a multiple of this.
pub const FINEST: i32 = 4;
const UNITS: [u16; 6] = [4, 16, 64, 256, 1024, 4096];
/// The tolerance is sought between these powers of two.
const TOLERANCES: (f32, f32) = (0.0, 64.0);
const TRIES: usize = 14;

struct Used {
    tuple: u8,
    index: u32,
    value: f32,
    uses: f32,
}

pub fn pack(trainer: &Trainer, about: &About, most_bytes: usize) -> io::Result<Option<Vec<u8>>> {
    let mut weights = Vec::new();
    for (tuple, (cells, table)) in (0..).zip(about.layout.tuples().iter().zip(about.layout.tables())) {
        let order = Order::of(cells.len());
        for index in 0..table.len() as u32 {
            let place = table.start + order.place(index) as usize;
            let value = trainer.network.weights[place].get();
            if value != 0.0 {
                weights.push(Used { tuple, index, value, uses: trainer.errors[place][1].get() });
            }
        }
    }
    let ((mut low, mut high), mut best) = (TOLERANCES, None);
    for _ in 0..TRIES {
        let middle = (low + high) / 2.0;
        let file = round(&weights, middle.exp2()).to_file(about, &trainer.network.stages)?;
        if file.len() <= most_bytes { (high, best) = (middle, Some(file)) } else { low = middle }
    }
    Ok(best)
}

fn round(weights: &[Used], tolerance: f32) -> Layers {
    let mut layers = Layers::default();
    for &Used { tuple, index, value, uses } in weights {
        let is_fine = |unit: &&u16| f32::from(**unit).powi(2) * uses <= tolerance;
        let unit = *UNITS.iter().rfind(is_fine).unwrap_or(&UNITS[0]);
        let size = (value / f32::from(unit)).round() as i32;
        // A weight that is hardly used is not worth the bits that say where it is.
        if size != 0 && value.powi(2) * uses > tolerance / 4.0 {
            layers.push(tuple, index, unit, size);
        }
    }
    layers
}
