//! A file with every weight, and the sums of errors that training goes on from.

use std::io::{self, Read, Write};

use safetensors::{Dtype, tensor::TensorInfo};

use super::header::{About, Entry, Header, WeightsError};
use crate::merge::learned::{Network, Trainer, indexer::Order, memory::Shared, stages::Stages};

/// Rows are read and written this many at a time.
const CHUNK: usize = 1 << 16;

/// A table as a tensor: a row for each index.
pub struct Tensor<'a> {
    pub name: String,
    numbers: &'a [Shared],
    columns: usize,
    order: Order,
}

impl Tensor<'_> {
    pub fn entry(&self) -> Entry {
        (self.name.clone(), Dtype::F32, [self.rows(), self.columns][..self.columns].to_vec())
    }

    pub fn read(&self, info: &TensorInfo, bytes: &mut dyn Read) -> Result<(), WeightsError> {
        let name = &self.name;
        let count = self.numbers.len();
        if info.dtype != Dtype::F32 || info.shape.iter().product::<usize>() != count {
            return Err(WeightsError::Damaged(format!("{name} must hold {count} numbers of type F32")));
        }
        let mut buffer = vec![[0; 4]; count.min(CHUNK * self.columns)];
        // Only the errors of a dropped weight are infinite.
        let highest = if self.columns == 1 { f32::MAX } else { f32::INFINITY };
        for chunk in self.chunks() {
            bytes.read_exact(buffer.as_flattened_mut())?;
            let numbers = buffer.iter().map(|&bytes| f32::from_le_bytes(bytes));
            if !numbers.clone().all(|number| (f32::MIN..=highest).contains(&number)) {
                return Err(WeightsError::Damaged(format!("{name} holds something that is no number")));
            }
            chunk.zip(numbers).for_each(|(place, number)| place.set(number));
        }
        Ok(())
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut bytes = Vec::new();
        for chunk in self.chunks() {
            bytes.clear();
            chunk.for_each(|number| bytes.push(number.get().to_le_bytes()));
            out.write_all(bytes.as_flattened())?;
        }
        Ok(())
    }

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
    tensors.extend(stages(&network.stages));
    tensors
}

/// The levels, if there are any. They are whole in a packed file too.
pub fn stages(stages: &Stages) -> Option<Tensor<'_>> {
    (!stages.0.is_empty()).then(|| Tensor {
        name: "stages".into(),
        numbers: &stages.0,
        columns: 1,
        order: Order::of(1),
    })
}

pub fn read(
    header: &Header,
    source: &mut impl Read,
    network: &Network,
    errors: &[[Shared; 2]],
) -> Result<(), WeightsError> {
    let tensors = tensors(network, errors);
    tensors
        .iter()
        .filter(|tensor| tensor.columns == 1)
        .try_for_each(|tensor| header.require(&tensor.name))?;
    header.each_tensor(source, |name, info, bytes| {
        tensors.iter().find(|tensor| tensor.name == name).map_or(Ok(()), |tensor| tensor.read(info, bytes))
    })
}

pub fn write(out: &mut impl Write, about: &About, trainer: &Trainer) -> io::Result<()> {
    let tensors = tensors(&trainer.network, &trainer.errors);
    Header::write(out, about, tensors.iter().map(Tensor::entry).collect())?;
    tensors.iter().try_for_each(|tensor| tensor.write(out))
}
