//! The file of a table: chunks that each carry a checksum. docs/formats.md gives the format.
//!
//! Chunks are only ever added, so a kill leaves a sound file with at most one cut chunk at its end.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::Path,
};

use bytemuck::{Pod, Zeroable, bytes_of};

use super::{TableError, puzzle::Puzzle, solver::Counts};

const FORMAT: &str = "tilefall-2048-table";
const VERSION: u32 = 1;
const LONGEST_TITLE: usize = 4096;
const HEAD: usize = size_of::<Head>();

/// What comes before a chunk's bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    length: u64,
    /// Of a chunk of boards.
    counts: Counts,
    /// Of the chunk's bytes.
    checksum: u32,
    /// Of all that is above.
    own_checksum: u32,
}

impl Head {
    fn own_checksum(&self) -> u32 {
        crc32fast::hash(&bytes_of(self)[..HEAD - 4])
    }
}

/// Where a chunk lies in its file.
#[derive(Clone, Debug)]
pub struct Chunk {
    pub bytes: Range<usize>,
    counts: Counts,
    checksum: u32,
}

impl Chunk {
    /// `None` if it is cut or its head is damaged.
    fn at(mut file: &File, place: usize) -> io::Result<Option<Self>> {
        let (mut head, start) = (Head::zeroed(), place + HEAD);
        let Some(room) = file.metadata()?.len().checked_sub(start as u64) else { return Ok(None) };
        file.seek(SeekFrom::Start(place as u64))?;
        file.read_exact(bytemuck::bytes_of_mut(&mut head))?;
        let Head { length, counts, checksum, own_checksum } = head;
        let is_sound = own_checksum == head.own_checksum() && length <= room / 8 * 8;
        Ok(is_sound.then(|| Self { bytes: start..start + length as usize, counts, checksum }))
    }

    pub fn holds(&self, bytes: &[u8]) -> bool {
        crc32fast::hash(bytes) == self.checksum
    }

    /// Where the next chunk begins.
    fn end(&self) -> usize {
        self.bytes.end.next_multiple_of(8)
    }

    /// `None` if it is damaged.
    pub fn read<T: Pod>(&self, mut file: &File) -> io::Result<Option<Vec<T>>> {
        let mut items = vec![T::zeroed(); self.bytes.len() / size_of::<T>()];
        file.seek(SeekFrom::Start(self.bytes.start as u64))?;
        file.read_exact(bytemuck::cast_slice_mut(&mut items))?;
        Ok(self.holds(bytemuck::cast_slice(&items)).then_some(items))
    }

    /// Writes a chunk at the end of a file.
    pub fn append<T: Pod>(mut file: &File, items: &[T], counts: Counts) -> io::Result<Self> {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        let checksum = crc32fast::hash(bytes);
        let mut head = Head { length: bytes.len() as u64, counts, checksum, own_checksum: 0 };
        head.own_checksum = head.own_checksum();
        let start = file.seek(SeekFrom::End(0))? as usize + HEAD;
        let chunk = Self { bytes: start..start + bytes.len(), counts, checksum };
        file.write_all(bytes_of(&head))?;
        file.write_all(bytes)?;
        file.write_all(&[0; 8][..chunk.end() - chunk.bytes.end])?;
        Ok(chunk)
    }
}

/// The chunks of a file.
#[derive(Clone, Debug)]
pub struct Contents {
    /// Names the format and the puzzle.
    title: Chunk,
    /// One for each layer, from the first. Two empty ones end them.
    pub boards: Vec<Chunk>,
    /// One for each layer, from the last.
    pub values: Vec<Chunk>,
}

impl Contents {
    /// Empties a file, and gives it the title of a puzzle.
    pub fn begin(file: &File, puzzle: &impl Puzzle) -> io::Result<Self> {
        file.set_len(0)?;
        let title = Chunk::append(file, title(puzzle).as_bytes(), Counts::default())?;
        Ok(Self { title, boards: Vec::new(), values: Vec::new() })
    }

    /// Lists chunks up to the first that is cut or damaged. Unless it is `thorough` it reads only their heads.
    /// `None` if the file is not of this puzzle.
    pub fn read(file: &File, puzzle: &impl Puzzle, thorough: bool) -> io::Result<Option<Self>> {
        let Some((title, _)) = read_title(file)?.filter(|(_, text)| *text == title(puzzle)) else {
            return Ok(None);
        };
        let mut contents = Self { title, boards: Vec::new(), values: Vec::new() };
        while !contents.is_whole() {
            match Chunk::at(file, contents.end())? {
                Some(chunk) if !thorough || chunk.read::<u8>(file)?.is_some() => contents.push(chunk),
                _ => break,
            }
        }
        Ok(Some(contents))
    }

    pub fn push(&mut self, chunk: Chunk) {
        if self.has_all_boards() { self.values.push(chunk) } else { self.boards.push(chunk) }
    }

    pub fn has_all_boards(&self) -> bool {
        let last = self
            .boards
            .last_chunk()
            .map(|last: &[Chunk; 3]| last.each_ref().map(|chunk| chunk.bytes.is_empty()));
        last == Some([false, true, true])
    }

    pub fn is_whole(&self) -> bool {
        self.has_all_boards() && self.values.len() == self.boards.len()
    }

    /// The boards and the values of a layer that is solved.
    pub fn layer(&self, layer: usize) -> Option<[&Chunk; 2]> {
        Some([self.boards.get(layer)?, self.values.get(self.boards.len() - 1 - layer)?])
    }

    /// Of all the layers that are listed.
    pub fn counts(&self) -> Counts {
        let sum = |count: fn(&Counts) -> u64| self.boards.iter().map(|chunk| count(&chunk.counts)).sum();
        Counts {
            states: sum(|c| c.states),
            afterstates: sum(|c| c.afterstates),
            terminal: sum(|c| c.terminal),
        }
    }

    /// Where the next chunk goes.
    pub fn end(&self) -> usize {
        self.values.last().or(self.boards.last()).unwrap_or(&self.title).end()
    }
}

fn title(puzzle: &impl Puzzle) -> String {
    format!("{FORMAT} {VERSION}: {}", puzzle.rules())
}

fn read_title(file: &File) -> io::Result<Option<(Chunk, String)>> {
    let Some(title) = Chunk::at(file, 0)?.filter(|title| title.bytes.len() <= LONGEST_TITLE) else {
        return Ok(None);
    };
    Ok(title.read(file)?.and_then(|bytes| String::from_utf8(bytes).ok()).map(|text| (title, text)))
}

/// Why a file is not the whole table of a puzzle.
pub fn fault(file: &File, path: &Path, puzzle: &impl Puzzle) -> io::Result<TableError> {
    let text = read_title(file)?.map(|(_, text)| text).filter(|text| *text != title(puzzle));
    let version =
        text.and_then(|text| text.strip_prefix(FORMAT)?.split_once(':')?.0.trim().parse::<u32>().ok());
    Ok(match version {
        None => TableError::Damaged(path.into()),
        Some(..=VERSION) => TableError::Outdated(path.into()),
        Some(_) => TableError::Newer(path.into()),
    })
}
