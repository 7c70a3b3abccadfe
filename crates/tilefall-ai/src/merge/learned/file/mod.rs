//! Weights as safetensors files: whole, with the state of their training, or packed small for play.

mod header;
mod rounding;
pub(super) mod small;
mod whole;

use std::io::{self, BufRead, Read, Write};

use flate2::bufread::GzDecoder;

use self::header::About;
pub use self::header::WeightsError;
pub(super) use self::{header::Header, rounding::FINEST};
use super::{Network, Progress, Trainer, Valuer, indexer::Order};

/// The header of a file, gzipped or not, and the rest of it.
pub(super) fn open<'a>(mut source: impl BufRead + 'a) -> Result<(Header, Box<dyn Read + 'a>), WeightsError> {
    let is_gzip = source.fill_buf()?.starts_with(&[0x1f, 0x8b, 8]);
    let mut source: Box<dyn Read> = if is_gzip { Box::new(GzDecoder::new(source)) } else { Box::new(source) };
    Ok((Header::read(&mut source)?, source))
}

impl Network {
    /// Reads the weights of a file, and leaves its training aside.
    pub fn read(source: impl BufRead) -> Result<(Self, Progress), WeightsError> {
        let (header, mut source) = open(source)?;
        let network = Self::new(header.about.layout.clone(), header.about.aim).ok_or(WeightsError::Memory)?;
        if header.about.packed {
            let (layout, tables) = (network.layout(), network.layout().tables().collect::<Vec<_>>());
            for small::Weight { tuple, index, value } in small::read(&header, &mut source, &network.stages)? {
                let place = Order::of(layout.tuples()[usize::from(tuple)].len()).place(index);
                network.weights[tables[usize::from(tuple)].start + place as usize].set(value as f32);
            }
        } else {
            whole::read(&header, &mut source, &network, &[])?;
        }
        Ok((network, header.about.progress))
    }

    fn about(&self, progress: Progress, packed: bool) -> About {
        About { layout: self.layout().clone(), aim: self.aim(), progress, packed }
    }
}

impl Trainer {
    /// Takes up the training of a file.
    pub fn read(source: impl BufRead) -> Result<(Self, Progress), WeightsError> {
        let (header, mut source) = open(source)?;
        let trainer = Self::new(header.about.layout.clone(), header.about.aim).ok_or(WeightsError::Memory)?;
        if header.about.packed {
            return Err(WeightsError::Packed);
        }
        whole::read(&header, &mut source, &trainer.network, &trainer.errors)?;
        Ok((trainer, header.about.progress))
    }

    /// A gzipped file for play, as exact as fits in `most_bytes`. `None` if not even the coarsest fits.
    pub fn pack(&self, progress: Progress, most_bytes: usize) -> io::Result<Option<Vec<u8>>> {
        rounding::pack(self, &self.network.about(progress, true), most_bytes)
    }

    /// Writes the weights, and all that [`Self::read`] needs to go on.
    pub fn write(&self, mut out: impl Write, progress: Progress) -> io::Result<()> {
        whole::write(&mut out, &self.network.about(progress, false), self)
    }
}
