//! One page of a fumen.

use super::{CELLS, COLUMNS, Cells, GARBAGE, KINDS, ROWS, comment::Comment, index, number};
use crate::blocks::{Block, Hand, Piece, Start, field};

/// A field, with a piece that is about to lock in it and a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub(super) cells: Cells,
    pub(super) piece: Option<Piece>,
    pub(super) comment: Comment,
    pub(super) flags: Flags,
}

/// What happens between a page and the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Flags {
    /// The row under the floor rises.
    pub(super) rises: bool,
    pub(super) mirrors: bool,
    /// Nothing does: the piece does not lock, and no line clears.
    pub(super) stays: bool,
}

impl Default for Page {
    fn default() -> Self {
        Self { cells: [0; CELLS], piece: None, comment: Comment::default(), flags: Flags::default() }
    }
}

impl Page {
    /// No more pages than this are read at once.
    pub const MOST: usize = 2000;

    /// Its position, before its piece is placed. Full rows are left out, as they would clear.
    pub fn start(&self) -> Start {
        let rows = self
            .all_rows()
            .filter(|row| row.contains('.'))
            .skip_while(|row| row.bytes().all(|cell| cell == b'.'));
        let field = rows.collect::<Vec<_>>().join("/");
        let Hand { hold, queue } = self.hand();
        Start { field, queue: queue.into_iter().take(Start::MAX_QUEUE).collect(), hold, score: 0 }
    }

    /// The pieces of its quiz, or else its own piece.
    pub fn hand(&self) -> Hand {
        let own = || Hand { hold: None, queue: self.piece.iter().map(|piece| piece.kind()).collect() };
        self.comment.hands.last().cloned().unwrap_or_else(own)
    }

    /// Makes these the pieces of its quiz.
    pub fn set_hand(&mut self, hand: Hand) {
        self.comment.hands.pop();
        self.comment.hands.extend(Some(hand).filter(|hand| *hand != Hand::default()));
    }

    /// Puts in a piece of any ruleset, unless it is too high for a page.
    pub fn set_piece(&mut self, piece: Piece) {
        // Classic's pieces face other ways, so the facing is found from the cells.
        let piece = Piece::covering(piece.kind(), piece.facing(), piece.cells().collect());
        self.piece = piece.filter(|piece| piece.cells().all(|(x, y)| index(x, y).is_some()));
    }

    /// Becomes the next page, as long as that changes nothing.
    pub fn go_on(&mut self) {
        let Flags { rises, mirrors, stays } = std::mem::take(&mut self.flags);
        let piece = self.piece.take();
        if stays {
            return;
        }
        if let Some(piece) = piece {
            self.stamp(piece);
            self.comment.take(piece.kind());
        }
        for start in (0..ROWS * COLUMNS).step_by(COLUMNS) {
            if !self.cells[start..start + COLUMNS].contains(&0) {
                self.cells.copy_within(..start, COLUMNS);
                self.cells[..COLUMNS].fill(0);
            }
        }
        if rises {
            self.cells.copy_within(COLUMNS.., 0);
            self.cells[ROWS * COLUMNS..].fill(0);
        }
        if mirrors {
            self.cells.chunks_mut(COLUMNS).take(ROWS).for_each(<[u8]>::reverse);
        }
    }

    fn all_rows(&self) -> impl Iterator<Item = String> {
        let rows = self.cells.chunks(COLUMNS).take(ROWS).skip_while(|row| row.iter().all(|&cell| cell == 0));
        rows.map(|row| row.iter().map(|&cell| field::letter(block(cell))).collect())
    }

    fn stamp(&mut self, piece: Piece) {
        for index in piece.cells().filter_map(|(x, y)| index(x, y)) {
            self.cells[index] = number(Block::Piece(piece.kind()));
        }
    }
}

/// For an editor.
#[cfg(feature = "internals")]
impl Page {
    /// Of its field.
    pub const COLUMNS: usize = COLUMNS;
    /// Of its field.
    pub const ROWS: usize = ROWS;

    /// The page that has this position.
    pub fn of(start: &Start) -> Self {
        let mut page = Self::default();
        for (y, row) in (0..).zip(start.field.rsplit('/')) {
            for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
                page.set(x, y, Some(letter.to_string().parse().map_or(Block::Garbage, Block::Piece)));
            }
        }
        page.set_hand(Hand { hold: start.hold, queue: start.queue.clone().into() });
        page
    }

    /// Its rows from the highest filled cell down, full ones too, as [`Start::field`] spells them.
    pub fn rows(&self) -> Vec<String> {
        self.all_rows().collect()
    }

    /// What fills a cell, not counting the piece.
    pub fn get(&self, x: i32, y: i32) -> Option<Block> {
        block(self.cells[index(x, y)?])
    }

    /// Fills or empties a cell. If the piece is on it, that first becomes part of the field.
    pub fn set(&mut self, x: i32, y: i32, block: Option<Block>) {
        if let Some(piece) = self.piece.take_if(|piece| piece.cells().any(|cell| cell == (x, y))) {
            self.stamp(piece);
        }
        if let Some(index) = index(x, y) {
            self.cells[index] = block.map_or(0, number);
        }
    }

    /// The piece that is about to lock.
    pub fn piece(&self) -> Option<Piece> {
        self.piece
    }

    /// Takes away its piece and its quiz.
    pub fn remove_pieces(&mut self) {
        (self.piece, self.comment.hands) = (None, Vec::new());
    }

    /// Its comment, without the quiz.
    pub fn words(&self) -> &str {
        &self.comment.words
    }

    /// Replaces those.
    pub fn set_words(&mut self, words: &str) {
        self.comment.words = words.into();
    }

    /// Swaps left and right, in the field and in every piece.
    pub fn mirror(&mut self) {
        self.cells.chunks_mut(COLUMNS).for_each(<[u8]>::reverse);
        for cell in &mut self.cells {
            if let Some(Block::Piece(kind)) = block(*cell) {
                *cell = number(Block::Piece(kind.mirrored()));
            }
        }
        self.piece = self.piece.and_then(|piece| {
            let cells = piece.cells().map(|(x, y)| (COLUMNS as i32 - 1 - x, y)).collect();
            Piece::covering(piece.kind().mirrored(), (4 - piece.facing()) % 4, cells)
        });
        for Hand { hold, queue } in &mut self.comment.hands {
            queue.iter_mut().chain(hold).for_each(|kind| *kind = kind.mirrored());
        }
    }
}

fn block(cell: u8) -> Option<Block> {
    match cell {
        0 => None,
        GARBAGE => Some(Block::Garbage),
        _ => Some(Block::Piece(KINDS[usize::from(cell) - 1])),
    }
}
