//! The bot's weights as a safetensors file, gzipped or not.

use std::io::{self, BufRead, Read, Write};

use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use safetensors::{Dtype, SafeTensors, tensor::TensorView};

use super::{
    Weights,
    features::FEATURES,
    network::{Row, UNITS},
};
use crate::{blocks::Style, tensor_header};

/// The one entry of the metadata. Its value is the version and the style.
const MARK: &str = "tilefall-blocks";
const VERSION: u64 = 1;
const TENSORS: [(&str, usize); 2] = [("patterns", FEATURES), ("output", 1)];
const MAX_BYTES: u64 = 4 << 20;

/// Why a file of the bot's weights was refused.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    /// It is something else.
    #[error("it is not a file of Blocks weights")]
    Foreign,
    /// It lacks its end, or is otherwise broken.
    #[error("it is cut short or damaged")]
    Damaged,
    /// It is from a later release.
    #[error("it has version {0} of the format, and this release reads up to {VERSION}")]
    Newer(u64),
}

impl Weights {
    /// Reads what [`Self::to_bytes`] wrote, as it was or unpacked.
    pub fn read(mut source: impl BufRead) -> Result<Self, WeightsError> {
        let is_gzip = source.fill_buf().is_ok_and(|start| start.starts_with(&[0x1f, 0x8b]));
        let source: Box<dyn Read> = if is_gzip { Box::new(GzDecoder::new(source)) } else { Box::new(source) };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES).read_to_end(&mut bytes).map_err(|_| WeightsError::Damaged)?;
        let header = match tensor_header::read(&mut bytes.as_slice()) {
            Ok(header) => header.ok_or(WeightsError::Foreign)?,
            Err(_) if bytes.get(8) == Some(&b'{') => return Err(WeightsError::Damaged),
            Err(_) => return Err(WeightsError::Foreign),
        };
        let about = header.metadata().as_ref().and_then(|all| all.get(MARK)?.split_once(' '));
        let (version, style) = about.ok_or(WeightsError::Foreign)?;
        if let Some(version) = version.parse().ok().filter(|&version| version > VERSION) {
            return Err(WeightsError::Newer(version));
        }
        let style = Style::ALL.into_iter().find(|known| known.name() == style);
        style.and_then(|style| Self::of_tensors(style, &bytes)).ok_or(WeightsError::Damaged)
    }

    fn of_tensors(style: Style, bytes: &[u8]) -> Option<Self> {
        let (file, mut weights) = (SafeTensors::deserialize(bytes).ok()?, Self::zeroed(style));
        let parts = [&mut weights.rows[..], std::slice::from_mut(&mut weights.output)];
        for ((name, rows), part) in TENSORS.into_iter().zip(parts) {
            let tensor = file
                .tensor(name)
                .ok()
                .filter(|one| one.dtype() == Dtype::I16 && one.shape() == [rows, UNITS])?;
            for (weight, pair) in bytemuck::cast_slice_mut(part).iter_mut().zip(tensor.data().as_chunks().0) {
                *weight = i16::from_le_bytes(*pair);
            }
        }
        Some(weights)
    }

    /// The file, gzipped.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let bytes =
            |rows: &[Row]| rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect::<Vec<_>>();
        let (parts, mut tensors) = ([bytes(&self.rows[..]), bytes(&[self.output])], Vec::new());
        for ((name, rows), part) in TENSORS.into_iter().zip(&parts) {
            tensors.push((
                name,
                TensorView::new(Dtype::I16, vec![rows, UNITS], part).map_err(io::Error::other)?,
            ));
        }
        let about = [(MARK.into(), format!("{VERSION} {}", self.style.name()))];
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&safetensors::serialize(tensors, Some(about.into())).map_err(io::Error::other)?)?;
        packed.finish()
    }
}
