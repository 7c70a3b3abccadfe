//! A file with every weight, and the sums of errors that training goes on from.

use std::{
    collections::HashMap,
    io::{self, Read, Write},
};

use safetensors::Dtype;

use super::header::{About, Header, WeightsError};
use crate::merge::learned::{Network, Trainer, indexer::Order, memory::Shared};

/// Rows are read and written this many at a time.
const CHUNK: usize = 1 << 16;

/// A table as a tensor: a row for each index.
struct Tensor<'a> {
    name: String,
    numbers: &'a [Shared],
    columns: usize,
    order: Order,
}

impl Tensor<'_> {
    fn rows(&self) -> usize {
        self.numbers.len() / self.columns
    }

    /// The numbers in the file's order.
    fn chunks(&self) -> impl Iterator<Item = impl Iterator<Item = &Shared>> {
        let row =
            move |row| &self.numbers[self.order.place(row as u32) as usize * self.columns..][..self.columns];
        (0..self.rows())
            .step_by(CHUNK)
            .map(move |start| (start..self.rows().min(start + CHUNK)).flat_map(row))
    }
}

/// Those of the weights, and those of the errors if there are any.
fn tensors<'a>(network: &'a Network, errors: &'a [[Shared; 2]]) -> Vec<Tensor<'a>> {
    let layout = network.layout();
    let mut tensors = Vec::new();
    for (name, numbers, columns) in [("weights", &*network.weights, 1), ("errors", errors.as_flattened(), 2)]
    {
        for (tuple, (cells, table)) in layout.tuples().iter().zip(layout.tables()).enumerate() {
            let Some(numbers) = numbers.get(table.start * columns..table.end * columns) else { continue };
            tensors.push(Tensor {
                name: format!("{name}.{tuple}"),
                numbers,
                columns,
                order: Order::of(cells.len()),
            });
        }
    }
    tensors
}

pub fn read(
    header: &Header,
    source: &mut impl Read,
    network: &Network,
    errors: &[[Shared; 2]],
) -> Result<(), WeightsError> {
    let tensors = tensors(network, errors);
    if let Some(tensor) = tensors.iter().find(|tensor| tensor.columns == 1 && !header.has(&tensor.name)) {
        return Err(WeightsError::Damaged(format!("the tensor {} is missing", tensor.name)));
    }
    let wanted: HashMap<_, _> = tensors.iter().map(|tensor| (tensor.name.as_str(), tensor)).collect();
    header.each_tensor(source, |name, info, bytes| {
        let Some(tensor) = wanted.get(name) else { return Ok(()) };
        let count = tensor.numbers.len();
        if info.dtype != Dtype::F32 || info.shape.iter().product::<usize>() != count {
            return Err(WeightsError::Damaged(format!("{name} must hold {count} numbers of type F32")));
        }
        let mut buffer = vec![[0; 4]; count.min(CHUNK * tensor.columns)];
        // Only the errors of a dropped weight are infinite.
        let highest = if tensor.columns == 1 { f32::MAX } else { f32::INFINITY };
        for chunk in tensor.chunks() {
            bytes.read_exact(buffer.as_flattened_mut())?;
            let numbers = buffer.iter().map(|&bytes| f32::from_le_bytes(bytes));
            if !numbers.clone().all(|number| (f32::MIN..=highest).contains(&number)) {
                return Err(WeightsError::Damaged(format!("{name} holds something that is no number")));
            }
            chunk.zip(numbers).for_each(|(place, number)| place.set(number));
        }
        Ok(())
    })
}

pub fn write(out: &mut impl Write, about: &About, trainer: &Trainer) -> io::Result<()> {
    let tensors = tensors(&trainer.network, &trainer.errors);
    let entry = |tensor: &Tensor| {
        (tensor.name.clone(), Dtype::F32, [tensor.rows(), tensor.columns][..tensor.columns].to_vec())
    };
    Header::write(out, about, tensors.iter().map(entry).collect())?;
    let mut bytes = Vec::new();
    for chunk in tensors.iter().flat_map(Tensor::chunks) {
        bytes.clear();
        chunk.for_each(|number| bytes.push(number.get().to_le_bytes()));
        out.write_all(bytes.as_flattened())?;
    }
    Ok(())
}
