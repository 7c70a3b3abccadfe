//! What a move did, tile by tile.

use super::{Cell, Direction, board::value_of};

/// Names one tile for as long as it exists. A merge makes a new tile; undo brings the old names back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TileId(pub(super) u32);

impl From<TileId> for u32 {
    fn from(id: TileId) -> Self {
        id.0
    }
}

/// A tile in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// Which tile it is.
    pub id: TileId,
    /// The base-2 logarithm of its value.
    pub step: u8,
    /// Where it is.
    pub cell: Cell,
}

impl Tile {
    /// The number on the tile.
    pub fn value(&self) -> u64 {
        value_of(self.step)
    }
}

/// One thing that happened in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A tile changed cells. If it then merged, a [`Event::Merged`] follows.
    Slid {
        /// The tile, where it arrived.
        tile: Tile,
        /// Where it was.
        from: Cell,
    },
    /// Two tiles became one.
    Merged {
        /// The tile that was made.
        tile: Tile,
        /// The tiles that it replaced, the one nearer the wall first.
        parents: [TileId; 2],
    },
    /// The new tile appeared. This is the last event of every turn.
    Spawned {
        /// A 2 or a 4.
        tile: Tile,
    },
}

/// A move that changed the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The direction played.
    pub direction: Direction,
    /// In order, line by line from the wall outward.
    pub events: Vec<Event>,
    /// The sum of the tiles made.
    pub gained: u64,
}
