//! `tilefall._native`. It only converts; `tilefall/_native.pyi` has its types, and docs/python.md is its manual.

mod afterstates;
mod arguments;
mod batch;
mod blocks;
mod interrupts;
mod merge;
mod placement;
mod players;
mod replays;
mod results;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        afterstates::afterstates,
        batch::Batch,
        blocks::Blocks,
        merge::Game2048,
        placement::Placement,
        players::play_out,
        replays::{from_replay, load},
        results::{mean_of, rate_of},
    };
}
