//! The state between two moves.

use std::sync::Arc;

use super::{Board, Dealer, Direction, Event, Recording, Setup, Tile, TileId, grid::MAX_CELLS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) board: Board,
    pub(super) score: u64,
    ids: [TileId; MAX_CELLS],
    next_id: u32,
    dealer: Dealer,
    pub(super) recording: Option<Arc<Recording>>,
    /// How many new tiles have come.
    dealt: usize,
}

impl Position {
    pub(super) fn opening(setup: &Setup, recording: Option<Recording>) -> Self {
        let mut position = Self {
            board: setup.board,
            score: setup.score,
            ids: std::array::from_fn(|index| TileId(index as u32)),
            next_id: MAX_CELLS as u32,
            dealer: Dealer::new(setup),
            recording: recording.map(Arc::new),
            dealt: 0,
        };
        if setup.start().is_none() {
            position.spawn();
            position.spawn();
        }
        position
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> {
        (0..self.board.size().area()).map(|index| self.tile(index)).filter(|tile| tile.step != 0)
    }

    /// Plays a move and gives its gain, or changes nothing if it is blocked.
    pub(super) fn advance(&mut self, direction: Direction, mut emit: impl FnMut(Event)) -> Option<u64> {
        let (board, before) = (self.board, self.ids);
        let size = board.size();
        let slide = board.slide_with(direction, |travel| {
            let tile = Tile {
                id: before[travel.from],
                step: board.exponents[travel.from],
                cell: size.cell(travel.to),
            };
            if travel.from != travel.to {
                emit(Event::Slid { tile, from: size.cell(travel.from) });
            }
            let nearer = std::mem::replace(&mut self.ids[travel.to], tile.id);
            if travel.merged {
                let id = self.name_tile(travel.to);
                emit(Event::Merged {
                    tile: Tile { id, step: tile.step + 1, ..tile },
                    parents: [nearer, tile.id],
                });
            }
        });
        if !slide.moved {
            return None;
        }
        self.board = slide.board;
        self.score += slide.gained;
        emit(Event::Spawned { tile: self.spawn() });
        Some(slide.gained)
    }

    fn spawn(&mut self) -> Tile {
        let given = self.recording.as_ref().and_then(|recording| recording.tiles.get(self.dealt));
        let given = given.map(|tile| (usize::from(tile.index), tile.exponent));
        let given = given.filter(|&(index, _)| self.board.exponents().get(index) == Some(&0));
        let (index, exponent) = given.unwrap_or_else(|| self.deal());
        self.dealt += 1;
        self.board.exponents[index] = exponent;
        self.name_tile(index);
        self.tile(index)
    }

    /// An empty cell, and the exponent of its new tile.
    fn deal(&mut self) -> (usize, u8) {
        let mut empty = [0; MAX_CELLS];
        let mut count = 0;
        for (index, &exponent) in self.board.exponents().iter().enumerate() {
            empty[count] = index as u8;
            count += usize::from(exponent == 0);
        }
        let (cell, exponent) = self.dealer.deal(count);
        (empty[cell].into(), exponent)
    }

    fn name_tile(&mut self, index: usize) -> TileId {
        self.ids[index] = TileId(self.next_id);
        self.next_id = self.next_id.wrapping_add(1);
        self.ids[index]
    }

    fn tile(&self, index: usize) -> Tile {
        Tile { id: self.ids[index], step: self.board.exponents[index], cell: self.board.size().cell(index) }
    }
}
