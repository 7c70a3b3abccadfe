//! The safetensors header of a file of weights. docs/formats.md gives the format.

use std::{
    collections::HashMap,
    io::{self, ErrorKind, Read, Write},
};

use safetensors::{
    Dtype,
    tensor::{Metadata, TensorInfo},
};

use crate::{
    merge::learned::{Aim, Layout, Progress},
    tensor_header,
};

const FORMAT: &str = "tilefall-2048-ntuple";
const VERSION: u32 = 1;

/// Why a file gave no weights.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    /// Not safetensors.
    #[error("this is not a safetensors file")]
    Foreign,
    /// Another program's tensors.
    #[error("this safetensors file holds no 2048 weights: its metadata lacks \"format\": \"{FORMAT}\"")]
    OtherModel,
    /// Of a later release.
    #[error("these weights have format version {0}, from a newer Tilefall; this one reads version {VERSION}")]
    Newer(u32),
    /// It ends too soon.
    #[error("the file is cut short")]
    Cut,
    /// It contradicts itself.
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// It holds no training.
    #[error("these weights are packed, for play; give the file that they were packed from")]
    Packed,
    /// No room.
    #[error("there is not enough memory for these tuples")]
    Memory,
    /// It could not be read.
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for WeightsError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::UnexpectedEof => Self::Cut,
            ErrorKind::InvalidInput => Self::Damaged(error.to_string()),
            _ => Self::Io(error),
        }
    }
}

/// A tensor's name, type and shape.
pub type Entry = (String, Dtype, Vec<usize>);

/// What the metadata says.
#[derive(Clone, Debug, PartialEq)]
pub struct About {
    pub layout: Layout,
    pub aim: Aim,
    pub progress: Progress,
    /// Whether it holds only some weights, rounded.
    pub packed: bool,
}

pub struct Header {
    pub about: About,
    tensors: Metadata,
}

impl Header {
    pub fn read(source: &mut impl Read) -> Result<Self, WeightsError> {
        let tensors = tensor_header::read(source)?.ok_or(WeightsError::Foreign)?;
        let field = |name: &str| tensors.metadata().as_ref()?.get(name).map(String::as_str);
        if field("format") != Some(FORMAT) {
            return Err(WeightsError::OtherModel);
        }
        match field("version").and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(WeightsError::Newer(version)),
            _ => return Err(WeightsError::Damaged("its metadata has no version".into())),
        }
        let layout = field("tuples")
            .unwrap_or("")
            .parse()
            .map_err(|error| WeightsError::Damaged(format!("{error}")))?;
        let count = |name| field(name).and_then(|count| count.parse().ok()).unwrap_or(0);
        let progress = Progress { games: count("games"), moves: count("moves") };
        let aim = Aim::ALL.into_iter().find(|aim| field("aim") == Some(aim.name()));
        let aim = aim.ok_or_else(|| WeightsError::Damaged("its metadata has no known aim".into()))?;
        let packed = field("packed") == Some("true");
        Ok(Self { about: About { layout, aim, progress, packed }, tensors })
    }

    pub fn write(out: &mut impl Write, about: &About, entries: Vec<Entry>) -> io::Result<()> {
        let fields = [
            ("format", FORMAT.into()),
            ("version", VERSION.to_string()),
            ("tuples", about.layout.to_string()),
            ("aim", about.aim.name().into()),
            ("packed", about.packed.to_string()),
            ("games", about.progress.games.to_string()),
            ("moves", about.progress.moves.to_string()),
        ];
        let mut end = 0;
        let place = |(name, dtype, shape): Entry| {
            let start = end;
            end += shape.iter().product::<usize>() * dtype.bitsize() / 8;
            (name, TensorInfo { dtype, shape, data_offsets: (start, end) })
        };
        let fields = HashMap::from(fields.map(|(name, value)| (name.into(), value)));
        let tensors = Metadata::new(Some(fields), entries.into_iter().map(place).collect());
        let mut json = serde_json::to_value(tensors.map_err(io::Error::other)?)?;
        // The same weights should make the same file.
        json.sort_all_objects();
        let mut json = serde_json::to_vec(&json)?;
        json.resize(json.len().next_multiple_of(8), b' ');
        out.write_all(&(json.len() as u64).to_le_bytes())?;
        out.write_all(&json)
    }

    /// Hands each tensor's bytes to `take`, in the file's order, and skips what it leaves.
    pub fn each_tensor(
        &self,
        source: &mut impl Read,
        mut take: impl FnMut(&str, &TensorInfo, &mut dyn Read) -> Result<(), WeightsError>,
    ) -> Result<(), WeightsError> {
        for name in self.tensors.offset_keys() {
            let Some(info) = self.tensors.info(&name) else { continue };
            let mut bytes = source.take((info.data_offsets.1 - info.data_offsets.0) as u64);
            take(&name, info, &mut bytes)?;
            io::copy(&mut bytes, &mut io::sink())?;
            if bytes.limit() > 0 {
                return Err(WeightsError::Cut);
            }
        }
        // At its end, gzip checks its sum.
        match source.read(&mut [0])? {
            0 => Ok(()),
            _ => Err(WeightsError::Damaged("it goes on after its last tensor".into())),
        }
    }

    pub fn require(&self, name: &str) -> Result<(), WeightsError> {
        self.tensors
            .info(name)
            .map(drop)
            .ok_or_else(|| WeightsError::Damaged(format!("the tensor {name} is missing")))
    }
}
