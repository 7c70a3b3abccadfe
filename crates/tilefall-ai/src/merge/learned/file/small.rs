//! A packed file: layers of weights that are whole multiples of a unit.
//!
//! A layer tells for each weight how many places were skipped before it, and its size in units. The two kinds
//! of number lie in tensors of their own, where gzip finds a short code for each.

use std::{
    collections::BTreeMap,
    io::{self, Read, Write},
};

use flate2::{Compression, write::GzEncoder};
use safetensors::Dtype;

use super::{
    header::{About, Header, WeightsError},
    whole,
};
use crate::merge::learned::stages::Stages;

/// In bytes.
const LONGEST_NUMBER: usize = 5;
const KINDS: [&str; 2] = ["skips", "sizes"];

/// One that is not 0.
#[derive(Clone, Copy)]
pub struct Weight {
    pub tuple: u8,
    pub index: u32,
    pub value: i32,
}

/// The bytes of each kind of number, by tuple and unit.
#[derive(Default)]
pub struct Layers(BTreeMap<(u8, u16), Layer>);

#[derive(Default)]
struct Layer {
    streams: [Vec<u8>; 2],
    next: u32,
}

impl Layers {
    /// Indices must rise within a tuple.
    pub fn push(&mut self, tuple: u8, index: u32, unit: u16, size: i32) {
        let Layer { streams: [skips, sizes], next } = self.0.entry((tuple, unit)).or_default();
        push_number(skips, index - *next);
        push_number(sizes, (size << 1 ^ size >> 31) as u32);
        *next = index + 1;
    }

    pub fn to_file(&self, about: &About, stages: &Stages) -> io::Result<Vec<u8>> {
        let named = self.0.iter().flat_map(|((tuple, unit), layer)| {
            KINDS
                .iter()
                .zip(&layer.streams)
                .map(move |(kind, stream)| (format!("{kind}.{tuple}.{unit}"), stream))
        });
        let mut out = GzEncoder::new(Vec::new(), Compression::best());
        let entries = named.clone().map(|(name, stream)| (name, Dtype::U8, vec![stream.len()]));
        let stages = whole::stages(stages);
        Header::write(&mut out, about, stages.iter().map(whole::Tensor::entry).chain(entries).collect())?;
        stages.map_or(Ok(()), |stages| stages.write(&mut out))?;
        for (_, stream) in named {
            // A flush begins a new block, with a code of its own.
            out.flush()?;
            out.write_all(stream)?;
        }
        out.finish()
    }
}

/// Fills `stages`, and gives the weights.
pub fn read(header: &Header, source: &mut impl Read, stages: &Stages) -> Result<Vec<Weight>, WeightsError> {
    let tables: Vec<_> = header.about.layout.tables().collect();
    let mut layers = Layers::default();
    // A tiny gzip file can claim any length, but no place is filled twice.
    let mut room = 2 * LONGEST_NUMBER * header.about.layout.weights();
    let stages = whole::stages(stages);
    stages.iter().try_for_each(|stages| header.require(&stages.name))?;
    header.each_tensor(source, |name, info, bytes| {
        if let Some(stages) = stages.as_ref().filter(|stages| stages.name == name) {
            return stages.read(info, bytes);
        }
        let unknown =
            || WeightsError::Damaged(format!("the tensor {} is no layer", tilefall_core::text::quote(name)));
        let [kind, tuple, unit] = name.split('.').collect::<Vec<_>>()[..] else { return Err(unknown()) };
        let kind = KINDS.iter().position(|&known| known == kind).ok_or_else(unknown)?;
        let tuple = tuple.parse().ok().filter(|&tuple: &u8| usize::from(tuple) < tables.len());
        let layer = layers.0.entry(tuple.zip(unit.parse().ok()).ok_or_else(unknown)?).or_default();
        room = room.checked_sub(info.data_offsets.1 - info.data_offsets.0).ok_or_else(unknown)?;
        bytes.read_to_end(&mut layer.streams[kind])?;
        Ok(())
    })?;
    let mut weights = Vec::new();
    for ((tuple, unit), Layer { streams, mut next }) in layers.0 {
        let damaged = || WeightsError::Damaged(format!("the layer {tuple}.{unit} does not fit its table"));
        let ([mut skips, mut sizes], places) =
            (streams.each_ref().map(Vec::as_slice), tables[usize::from(tuple)].len() as u32);
        while skips.len() + sizes.len() > 0 {
            let (skip, size) = number(&mut skips).zip(number(&mut sizes)).ok_or_else(damaged)?;
            let index = next.checked_add(skip).filter(|&index| index < places).ok_or_else(damaged)?;
            let value =
                ((size >> 1) as i32 ^ -((size & 1) as i32)).checked_mul(unit.into()).ok_or_else(damaged)?;
            weights.push(Weight { tuple, index, value });
            next = index + 1;
        }
    }
    Ok(weights)
}

fn number(bytes: &mut &[u8]) -> Option<u32> {
    leb128::read::unsigned(bytes).ok()?.try_into().ok()
}

fn push_number(bytes: &mut Vec<u8>, number: u32) {
    leb128::write::unsigned(bytes, number.into()).expect("a vector takes any bytes");
}
