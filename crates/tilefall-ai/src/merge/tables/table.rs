//! A finished table, mapped into memory.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use memmap2::Mmap;

use super::{
    TableError,
    chunks::{self, Contents},
    layer::{self, Group},
    puzzle::{Puzzle, Sequel},
    solver::Counts,
};
use crate::merge::learned::Packed;

/// Opening it reads only the heads of its chunks. A layer's checksums are tested when it is first used.
pub struct Table<P> {
    puzzle: P,
    path: PathBuf,
    bytes: Mmap,
    contents: Contents,
    is_sound: Box<[OnceLock<bool>]>,
}

/// A game reads a few pages of each layer, and reading them all first would take gigabytes for every process.
#[allow(unsafe_code)]
fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: Tilefall never changes a finished table. It makes a new file, and gives it the old one's name.
    unsafe { Mmap::map(file) }
}

impl<P: Puzzle> Table<P> {
    /// The table of `puzzle` at `path`.
    pub fn open(puzzle: P, path: &Path) -> Result<Self, TableError> {
        let failed = |error: io::Error| match error.kind() {
            ErrorKind::NotFound => TableError::Missing(path.into()),
            _ => TableError::Io(path.into(), error),
        };
        let file = File::open(path).map_err(failed)?;
        let contents = Contents::read(&file, &puzzle, false).map_err(failed)?.filter(Contents::is_whole);
        let Some(contents) = contents else {
            return Err(chunks::fault(&file, path, &puzzle).map_err(failed)?);
        };
        let is_sound = contents.boards.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { puzzle, path: path.into(), bytes: map(&file).map_err(failed)?, contents, is_sound })
    }

    /// What it solves.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// Of the whole puzzle.
    pub fn counts(&self) -> Counts {
        self.contents.counts()
    }

    /// Tests every checksum.
    pub fn verify(&self) -> Result<(), TableError> {
        (0..self.is_sound.len()).try_for_each(|layer| self.layer(layer).map(drop))
    }

    /// The worth of left, up, right and down with the best play after them, where a move that is barred or
    /// not admitted has none. `None` if the table does not know where some other move leads.
    pub fn moves(&self, board: Packed) -> Result<Option<[Option<f64>; 4]>, TableError> {
        let (groups, values) = self.layer(self.puzzle.layer(board))?;
        let mut worths = [None; 4];
        for (worth, sequel) in worths.iter_mut().zip(self.puzzle.moves(board)) {
            *worth = match sequel {
                Sequel::Won(gain) => Some(gain.into()),
                Sequel::Goes(after, gain) if self.puzzle.admits(after) => {
                    let Some(&value) = layer::search(groups, after).and_then(|place| values.get(place))
                    else {
                        return Ok(None);
                    };
                    Some(f64::from(gain) + f64::from(value) / self.puzzle.unit())
                }
                _ => None,
            };
        }
        Ok(Some(worths))
    }

    /// The highest value in a layer, if the two that can follow it are sound too.
    pub(super) fn highest(&self, layer: usize) -> Result<f64, TableError> {
        self.layer(layer + 1).and(self.layer(layer + 2))?;
        Ok(f64::from(self.layer(layer)?.1.iter().copied().max().unwrap_or(0)) / self.puzzle.unit())
    }

    fn layer(&self, layer: usize) -> Result<(&[Group], &[u32]), TableError> {
        let Some(chunks) = self.contents.layer(layer) else { return Ok((&[], &[])) };
        let [groups, values] = chunks.map(|chunk| &self.bytes[chunk.bytes.clone()]);
        let is_sound =
            self.is_sound[layer].get_or_init(|| chunks[0].holds(groups) && chunks[1].holds(values));
        match (is_sound, bytemuck::try_cast_slice(groups), bytemuck::try_cast_slice(values)) {
            (true, Ok(groups), Ok(values)) => Ok((groups, values)),
            _ => Err(TableError::Damaged(self.path.clone())),
        }
    }
}

#[test]
fn the_map_holds_what_reading_gives() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/2x2-1.table");
    assert_eq!(map(&File::open(path).unwrap()).unwrap()[..], std::fs::read(path).unwrap());
}
