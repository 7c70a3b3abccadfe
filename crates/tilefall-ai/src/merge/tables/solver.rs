//! One layer of the solver's work, forward or backward, shared among threads.
//!
//! A layer holds the boards that await a new tile. Only the next two layers can follow it, so three at a time
//! are all that is ever in memory.

use std::{sync::Mutex, thread};

use super::{
    layer::{self, Gathered, Group, Solved},
    puzzle::{Puzzle, Sequel},
};
use crate::merge::learned::Packed;

/// Threads take this many groups at a time.
const BATCH: usize = 2048;

/// How many boards there are, up to symmetry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Counts {
    /// With the player to move.
    pub states: u64,
    /// That await a new tile.
    pub afterstates: u64,
    /// States with no move.
    pub terminal: u64,
}

/// A layer, from the `starts` in it and the two layers before it, the nearer one first.
pub fn reach(
    puzzle: &impl Puzzle,
    starts: impl Iterator<Item = Packed>,
    before: [&[Group]; 2],
    threads: usize,
) -> (Vec<Group>, Counts) {
    let batches = before
        .iter()
        .zip([1, 2])
        .flat_map(|(layer, exponent)| layer.chunks(BATCH).map(move |batch| (batch, exponent)));
    let deal = |states: &mut Gathered, (batch, exponent): (&[Group], u64)| {
        for board in batch.iter().flat_map(Group::boards) {
            for cell in puzzle.empty_cells(board) {
                states.add(puzzle.canonical(Packed(board.0 | (cell * exponent))));
            }
        }
    };
    let mut parts = share(threads, batches, deal, Gathered::into_groups);
    let mut first = Gathered::default();
    starts.for_each(|board| first.add(puzzle.canonical(board)));
    parts.push(first.into_groups());
    let states = layer::join(&parts);

    let slide = |(reached, terminal): &mut (Gathered, u64), batch: &[Group]| {
        for board in batch.iter().flat_map(Group::boards) {
            let moves = puzzle.moves(board);
            *terminal += u64::from(moves == [Sequel::Barred; 4]);
            for sequel in moves {
                match sequel {
                    Sequel::Goes(after, _) if puzzle.admits(after) => reached.add(after),
                    _ => {}
                }
            }
        }
    };
    let finish = |(reached, terminal): (Gathered, u64)| (reached.into_groups(), terminal);
    let (parts, terminal): (Vec<_>, Vec<_>) =
        share(threads, states.chunks(BATCH), slide, finish).into_iter().unzip();
    let groups = layer::join(&parts);
    let [states, afterstates] = [&states, &groups].map(|groups| layer::count(groups) as u64);
    (groups, Counts { states, afterstates, terminal: terminal.iter().sum() })
}

/// The values of a layer's boards, from those of the two layers after it, the nearer one first.
pub fn solve(puzzle: &impl Puzzle, groups: &[Group], after: &[Solved; 2], threads: usize) -> Vec<u32> {
    let unit = puzzle.unit() as u64;
    let best = |board: u64, layer: &Solved| {
        let mut best = 0;
        for sequel in puzzle.moves(Packed(board)) {
            best = best.max(match sequel {
                Sequel::Barred => 0,
                Sequel::Won(gain) => u64::from(gain) * unit,
                Sequel::Goes(next, gain) => u64::from(gain) * unit + u64::from(layer.value(next)),
            });
        }
        best
    };
    let mut values = vec![0; layer::count(groups)];
    let mut rest = &mut values[..];
    let batches =
        groups.chunks(BATCH).filter_map(|batch| Some((batch, rest.split_off_mut(..layer::count(batch))?)));
    let work = |(): &mut (), (batch, values): (&[Group], &mut [u32])| {
        for (board, value) in batch.iter().flat_map(Group::boards).zip(values) {
            let (cells, mut twos, mut fours) = (puzzle.empty_cells(board), 0, 0);
            let count = cells.len() as f64;
            for cell in cells {
                twos += best(board.0 | cell, &after[0]);
                fours += best(board.0 | cell << 1, &after[1]);
            }
            // Halves are common, and rounding them all up would show in the fourth decimal of a game.
            *value = ((9 * twos + fours) as f64 / (10.0 * count)).round_ties_even() as u32;
        }
    };
    share(threads, batches, work, drop);
    values
}

/// Each thread takes jobs until none is left, and then finishes what it has made of them.
fn share<Job, Made: Default, Done: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(&mut Made, Job) + Sync,
    finish: impl Fn(Made) -> Done + Sync,
) -> Vec<Done> {
    let threads = threads.min(jobs.size_hint().1.unwrap_or(threads));
    let jobs = Mutex::new(jobs);
    let run = || {
        let mut made = Made::default();
        std::iter::from_fn(|| jobs.lock().ok()?.next()).for_each(|job| work(&mut made, job));
        finish(made)
    };
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(run)).collect();
        let joined = others.into_iter().map(|other| other.join().expect("a solver thread panicked"));
        std::iter::once(run()).chain(joined).collect()
    })
}
