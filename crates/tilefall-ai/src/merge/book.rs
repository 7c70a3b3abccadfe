//! The best move of the endgame tables, on the boards where it matters most. docs/formats.md gives the format.
//!
//! The tables take gigabytes, but good play keeps to few of their boards, and a search finds the best move on most of
//! those. The book holds the rest.

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind, Read, Write},
};

use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use safetensors::{Dtype, SafeTensors, tensor::TensorView};

use super::{Formation, learned::Packed};

/// The one entry of the metadata.
const MARK: (&str, &str) = ("tilefall-2048-book", "1");
const WAYS: u64 = 4;

/// Boards are as they lie in a formation's table. A move is left, up, right or down, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// By the formation's name, in rising order: a board's [`number`] times four, plus its move.
    entries: BTreeMap<String, Vec<u64>>,
}

impl Book {
    /// Sets the boards of a formation, each with its move.
    pub fn insert(&mut self, formation: &Formation, moves: impl IntoIterator<Item = (Packed, usize)>) {
        let entry = |(board, way)| number(formation, board) * WAYS + way as u64;
        let mut entries: Vec<_> = moves.into_iter().map(entry).collect();
        entries.sort_unstable();
        self.entries.insert(formation.name.into(), entries);
    }

    /// How many boards it holds.
    pub fn boards(&self) -> usize {
        self.entries.values().map(Vec::len).sum()
    }

    /// The best move at the usual odds of a 4, if it holds this board.
    pub fn best(&self, formation: &Formation, board: Packed) -> Option<usize> {
        let entries = self.entries.get(formation.name)?;
        let place = entries.binary_search_by_key(&number(formation, board), |entry| entry / WAYS).ok()?;
        Some((entries[place] % WAYS) as usize)
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn read(gzipped: &[u8]) -> io::Result<Self> {
        let mut bytes = Vec::new();
        GzDecoder::new(gzipped).read_to_end(&mut bytes)?;
        let mut book = Self::default();
        for (name, tensor) in SafeTensors::deserialize(&bytes).map_err(damaged)?.iter() {
            let (mut gaps, entries) = (tensor.data(), book.entries.entry(name.into()).or_default());
            let mut before = 0;
            while !gaps.is_empty() {
                let entry = before + leb128::read::unsigned(&mut gaps).map_err(damaged)?;
                entries.push(entry);
                before = entry - entry % WAYS;
            }
        }
        Ok(book)
    }

    /// The file, gzipped.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let gaps_of = |entries: &Vec<u64>| {
            let (mut gaps, mut before) = (Vec::new(), 0);
            for entry in entries {
                leb128::write::unsigned(&mut gaps, entry - before)?;
                before = entry - entry % WAYS;
            }
            Ok(gaps)
        };
        let gaps = self.entries.values().map(gaps_of).collect::<io::Result<Vec<_>>>()?;
        let mut tensors = Vec::new();
        for (name, gaps) in self.entries.keys().zip(&gaps) {
            tensors
                .push((name, TensorView::new(Dtype::U8, vec![gaps.len()], gaps).map_err(io::Error::other)?));
        }
        let about = [(MARK.0.into(), MARK.1.into())];
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&safetensors::serialize(tensors, Some(about.into())).map_err(io::Error::other)?)?;
        packed.finish()
    }
}

/// A digit for the exponent in each cell that has no large tile. The cells beside the large tiles come first: they
/// change least, so the boards of good play get numbers that lie close together.
fn number(formation: &Formation, board: Packed) -> u64 {
    let (exponents, base) = (board.exponents(), u64::from(formation.step) + 1);
    let free_cells = (0..exponents.len()).filter(|cell| !formation.large.contains(cell));
    free_cells.fold(0, |number, cell| number * base + u64::from(exponents[cell]))
}

fn damaged(cause: impl ToString) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.to_string())
}
