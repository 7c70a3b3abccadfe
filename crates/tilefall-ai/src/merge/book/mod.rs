//! What the endgame tables say of the boards that good play meets most. docs/formats.md gives the format.
//!
//! The tables take gigabytes, but the best play makes 99 moves in 100 on about one in a thousand of their boards. A search
//! that knows those boards finds its way back to them from the others.

mod guided;

use std::{
    collections::BTreeMap,
    io::{self, ErrorKind, Read, Write},
};

use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use safetensors::{Dtype, SafeTensors, tensor::TensorView};

pub(super) use self::guided::{BookSearcher, decides};
use super::{Formation, learned::Packed};

/// The one entry of the metadata.
const MARK: (&str, &str) = ("tilefall-2048-book", "1");
/// A risk is kept as its square root, in these parts of 1, so that small risks are kept most exactly.
const PARTS: f32 = 2000.0;

/// A chapter for each formation, by its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book(BTreeMap<String, Chapter>);

/// Boards after a move, as they lie in a formation's table, each with its chance of missing the formation's goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    /// In rising order. See [`number`].
    numbers: Vec<u64>,
    roots: Vec<u16>,
    /// The median.
    usual_risk: f32,
}

impl Chapter {
    /// From boards and their risks.
    pub fn new(formation: &Formation, risks: impl IntoIterator<Item = (Packed, f32)>) -> Self {
        let entry =
            |(board, risk): (_, f32)| Some((number(formation, board)?, (risk.sqrt() * PARTS).round() as u16));
        let sorted: BTreeMap<_, _> = risks.into_iter().filter_map(entry).collect();
        let (numbers, roots) = sorted.into_iter().unzip();
        Self::of_parts(numbers, roots)
    }

    fn of_parts(numbers: Vec<u64>, roots: Vec<u16>) -> Self {
        let median = (!roots.is_empty()).then(|| *roots.clone().select_nth_unstable(roots.len() / 2).1);
        Self { numbers, roots, usual_risk: risk(median.unwrap_or(0)) }
    }

    /// How many boards it holds.
    pub fn boards(&self) -> usize {
        self.numbers.len()
    }

    /// At the usual odds of a 4, if it holds this board.
    pub fn risk(&self, formation: &Formation, board: Packed) -> Option<f32> {
        Some(risk(self.roots[self.numbers.binary_search(&number(formation, board)?).ok()?]))
    }

    fn read(mut gaps: &[u8], mut changes: &[u8]) -> Result<Self, leb128::read::Error> {
        let (mut numbers, mut roots, mut number, mut root) = (Vec::new(), Vec::new(), 0, 0);
        while !gaps.is_empty() {
            number += leb128::read::unsigned(&mut gaps)?;
            root += leb128::read::signed(&mut changes)?;
            numbers.push(number);
            roots.push(root as u16);
        }
        Ok(Self::of_parts(numbers, roots))
    }

    /// The gaps between the numbers, and the changes between the roots.
    fn write(&self) -> io::Result<[Vec<u8>; 2]> {
        let (mut gaps, mut changes, mut before) = (Vec::new(), Vec::new(), (0, 0));
        for (&number, &root) in self.numbers.iter().zip(&self.roots) {
            leb128::write::unsigned(&mut gaps, number - before.0)?;
            leb128::write::signed(&mut changes, i64::from(root) - before.1)?;
            before = (number, root.into());
        }
        Ok([gaps, changes])
    }
}

impl Book {
    /// Sets the chapter of a formation.
    pub fn insert(&mut self, formation: &Formation, chapter: Chapter) {
        self.0.insert(formation.name.into(), chapter);
    }

    /// The chapter of a formation, if it has one.
    pub fn chapter(&self, formation: &Formation) -> Option<&Chapter> {
        self.0.get(formation.name)
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn read(gzipped: &[u8]) -> io::Result<Self> {
        let mut bytes = Vec::new();
        GzDecoder::new(gzipped).read_to_end(&mut bytes)?;
        let (file, mut book) = (SafeTensors::deserialize(&bytes).map_err(damaged)?, Self::default());
        for (name, gaps) in file.iter() {
            let Some(name) = name.strip_prefix("boards.") else { continue };
            let changes = file.tensor(&format!("risks.{name}")).map_err(damaged)?;
            book.0.insert(name.into(), Chapter::read(gaps.data(), changes.data()).map_err(damaged)?);
        }
        Ok(book)
    }

    /// The file, gzipped.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let chapters = self.0.values().map(Chapter::write).collect::<io::Result<Vec<_>>>()?;
        let mut tensors = Vec::new();
        for (name, parts) in self.0.keys().zip(&chapters) {
            for (kind, bytes) in ["boards", "risks"].into_iter().zip(parts) {
                let tensor =
                    TensorView::new(Dtype::U8, vec![bytes.len()], bytes).map_err(io::Error::other)?;
                tensors.push((format!("{kind}.{name}"), tensor));
            }
        }
        let about = [(MARK.0.into(), MARK.1.into())];
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&safetensors::serialize(tensors, Some(about.into())).map_err(io::Error::other)?)?;
        packed.finish()
    }
}

/// A digit for the exponent in each cell that has no large tile, unless one of them is too large for the formation. The
/// cells beside the large tiles come first: they change least, so the boards of good play get numbers that lie close.
fn number(formation: &Formation, board: Packed) -> Option<u64> {
    let (large_cells, base) = (formation.large_cells(), u64::from(formation.exponent) + 1);
    let free_cells = (0..64).step_by(4).filter(|shift| large_cells >> shift & 1 == 0);
    let fits = !Packed(board.0 & !large_cells).exceeds(formation.exponent);
    fits.then(|| free_cells.fold(0, |number, shift| number * base + (board.0 >> shift & 15)))
}

fn risk(root: u16) -> f32 {
    let root = f32::from(root) / PARTS;
    root * root
}

fn damaged(cause: impl ToString) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.to_string())
}
