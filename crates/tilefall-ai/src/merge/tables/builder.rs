//! Makes a table a layer at a time: forward to list the boards, and backward to value them.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use bytemuck::Pod;

use super::{
    TableError,
    chunks::{Chunk, Contents},
    layer::{Group, Solved},
    puzzle::Puzzle,
    solver::{self, Counts},
};

/// How far a table has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Built {
    /// Of its file.
    pub bytes: u64,
    /// Boards that are listed.
    pub listed: u64,
    /// Boards that have a value. Until all are listed, none has.
    pub solved: u64,
}

/// It writes to a draft, which takes the table's name when it is whole. It may be dropped or killed at any time.
pub struct Builder<'a, P> {
    puzzle: &'a P,
    path: &'a Path,
    draft: File,
    contents: Contents,
    /// The two layers that the next one needs, the nearer one first.
    before: [Vec<Group>; 2],
    after: [Solved; 2],
}

/// Where the table of this path lies while it is being made.
pub(super) fn draft_of(path: &Path) -> PathBuf {
    path.with_extension("draft")
}

impl<'a, P: Puzzle> Builder<'a, P> {
    /// Goes on from all that is sound in the draft.
    pub fn new(puzzle: &'a P, path: &'a Path) -> Result<Self, TableError> {
        let failed = |error| TableError::Io(draft_of(path), error);
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(failed)?;
        let draft = File::options().read(true).write(true).create(true).truncate(false).open(draft_of(path));
        let draft = draft.map_err(failed)?;
        match draft.try_lock() {
            Err(TryLockError::WouldBlock) => Err(TableError::Busy(path.into())),
            // A file system with no locks is no reason to stop.
            _ => Self::resume(puzzle, path, draft).map_err(failed),
        }
    }

    fn resume(puzzle: &'a P, path: &'a Path, draft: File) -> io::Result<Self> {
        let contents =
            Contents::read(&draft, puzzle, true)?.map_or_else(|| Contents::begin(&draft, puzzle), Ok)?;
        draft.set_len(contents.end() as u64)?;
        let (mut before, mut after): ([Vec<Group>; 2], [Solved; 2]) = Default::default();
        for (layer, chunk) in before.iter_mut().zip(contents.boards.iter().rev()) {
            *layer = read(chunk, &draft)?;
        }
        for (solved, layer) in after.iter_mut().zip(contents.boards.len() - contents.values.len()..) {
            if let Some([boards, values]) = contents.layer(layer) {
                *solved = Solved::new(&read(boards, &draft)?, read(values, &draft)?);
            }
        }
        Ok(Self { puzzle, path, draft, contents, before, after })
    }

    /// As it stands.
    pub fn built(&self) -> Built {
        let solved = self.contents.values.iter().map(|chunk| chunk.bytes.len() / size_of::<u32>());
        Built {
            bytes: self.contents.end() as u64,
            listed: self.contents.counts().afterstates,
            solved: solved.sum::<usize>() as u64,
        }
    }

    /// Does one layer, or gives `false` when the table is in its place. The file does not depend on the threads.
    pub fn step(&mut self, threads: usize) -> Result<bool, TableError> {
        let goes_on = !self.contents.is_whole();
        let done = match (goes_on, self.contents.has_all_boards()) {
            (true, false) => self.list(threads),
            (true, true) => self.solve(threads),
            (false, _) => self.finish(),
        };
        done.map(|()| goes_on).map_err(|error| TableError::Io(draft_of(self.path), error))
    }

    fn finish(&self) -> io::Result<()> {
        self.draft.sync_all()?;
        fs::rename(draft_of(self.path), self.path)?;
        // On Windows nobody can read a locked file, not even the program that locked it.
        let _ = self.draft.unlock();
        Ok(())
    }

    fn list(&mut self, threads: usize) -> io::Result<()> {
        let (puzzle, number) = (self.puzzle, self.contents.boards.len());
        let starts = puzzle.starts().into_iter().filter(|&board| puzzle.layer(board) == number);
        let (groups, counts) = solver::reach(puzzle, starts, [&self.before[0], &self.before[1]], threads);
        self.contents.push(Chunk::append(&self.draft, &groups, counts)?);
        self.before.swap(0, 1);
        self.before[0] = groups;
        Ok(())
    }

    fn solve(&mut self, threads: usize) -> io::Result<()> {
        let Contents { boards, values, .. } = &self.contents;
        let groups: Vec<Group> = read(&boards[boards.len() - 1 - values.len()], &self.draft)?;
        let values = solver::solve(self.puzzle, &groups, &self.after, threads);
        self.contents.push(Chunk::append(&self.draft, &values, Counts::default())?);
        self.after.swap(0, 1);
        self.after[0] = Solved::new(&groups, values);
        Ok(())
    }
}

fn read<T: Pod>(chunk: &Chunk, draft: &File) -> io::Result<Vec<T>> {
    chunk
        .read(draft)?
        .ok_or_else(|| io::Error::new(ErrorKind::InvalidData, "it was damaged while being made"))
}
