//! Writes a game as a fumen.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{CELLS, COLUMNS, Cells, Fumen, FumenError, GARBAGE, ROWS, code, number, quiz};
use crate::blocks::{Block, Event, Field, Game, Hand, Piece, PieceSet, Playback, Rules, State, queue::Queue};

/// A comment has at most 4095 letters.
const MOST_QUIZ_PIECES: usize = 4000;
const MOST_UNCHANGED: u8 = 63;
const GUIDELINE_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;

impl Fumen {
    /// A page for each piece that locked, and one for the field at the end. The pieces dealt are a quiz comment.
    pub fn write(game: &Game) -> Result<String, FumenError> {
        let (setup, end) = (game.setup(), game.state());
        check_fit(setup.rules())?;
        let (mut dealer, hold) = (Queue::new(setup), setup.start.hold);
        let beside = usize::from(end.piece().is_some()) + usize::from(end.hold().is_some() && hold.is_none());
        let dealt = (end.tally().pieces as usize + beside + end.queue().len()).min(MOST_QUIZ_PIECES);
        let hand = Hand { hold, queue: (0..dealt).map(|_| dealer.take()).collect() };

        let mut writer = Writer::new(&hand);
        let mut playback = Playback::new(game.clone());
        let mut cells = cells_of(playback.state().field());
        while let Some(events) = playback.step() {
            for event in events {
                if let Event::Locked(lock) = event {
                    writer.page(cells, Some(lock.piece));
                    cells = cells_of(playback.state().field());
                }
            }
        }
        writer.page(cells, None);
        Ok(code::to_text(&writer.digits))
    }

    /// One page: the field of a moment, with the piece in play, the hold and the previews as a quiz comment.
    pub fn write_position(state: &State) -> Result<String, FumenError> {
        check_fit(state.rules)?;
        let queue = state.piece().map(|piece| piece.kind()).into_iter().chain(state.queue().iter().copied());
        let mut writer = Writer::new(&Hand { hold: state.hold(), queue: queue.collect() });
        writer.page(cells_of(state.field()), None);
        Ok(code::to_text(&writer.digits))
    }
}

fn check_fit(rules: Rules) -> Result<(), FumenError> {
    let parts = rules.parts();
    let fits =
        parts.field.columns() == COLUMNS && parts.field.rows() <= 20 && parts.pieces == PieceSet::Seven;
    fits.then_some(()).ok_or(FumenError::Unfit)
}

fn cells_of(field: &Field) -> Cells {
    std::array::from_fn(|index| {
        field.get(index % COLUMNS, (ROWS - 1).wrapping_sub(index / COLUMNS)).map_or(0, number)
    })
}

/// The number for a piece and its place, unless it is too high for a page. Classic's pieces face other ways,
/// so the facing is found from the cells.
fn place_of(piece: Piece) -> Option<usize> {
    let shape = |piece: Piece| {
        let (left, bottom) = piece.cells().next().unwrap_or_default();
        piece.cells().map(move |(x, y)| (x - left, y - bottom))
    };
    let mut facings = (piece.facing()..).map(|facing| facing % 4).take(4);
    let facing =
        facings.find(|&facing| shape(Piece::in_box(piece.kind(), facing, (0, 0))).eq(shape(piece)))?;
    let places: Vec<_> = piece.cells().map(|(x, y)| super::index(x, y)).collect::<Option<_>>()?;
    let kind = number(Block::Piece(piece.kind()));
    Some(
        usize::from(kind + 8 * super::swap_facing(facing)) + 32 * places[super::anchor(piece.kind(), facing)],
    )
}

struct Writer {
    digits: Vec<u8>,
    /// What the last page left.
    left: Cells,
    /// While fields stay as they were left, the place of the digit that counts them.
    count_at: Option<usize>,
    /// For the first page.
    comment: Option<String>,
}

impl Writer {
    fn new(hand: &Hand) -> Self {
        Self { digits: Vec::new(), left: [0; CELLS], count_at: None, comment: Some(quiz::write(hand)) }
    }

    fn page(&mut self, cells: Cells, piece: Option<Piece>) {
        self.field(cells);
        let (place, comment) = (piece.and_then(place_of), self.comment.take());
        let flags = if comment.is_some() { GUIDELINE_COLOURS | HAS_COMMENT } else { 0 };
        code::put(&mut self.digits, place.unwrap_or(0) + 32 * CELLS * flags, 3);
        if let Some(comment) = comment {
            let letters = utf8_percent_encode(&comment, NON_ALPHANUMERIC).to_string();
            code::put(&mut self.digits, letters.len(), 2);
            for four in letters.as_bytes().chunks(4) {
                let four = four.iter().rev().fold(0, |sum, letter| sum * 96 + usize::from(letter - b' '));
                code::put(&mut self.digits, four, 5);
            }
        }
        self.left = cells;
        if let Some(piece) = piece.filter(|_| place.is_some()) {
            for index in piece.cells().filter_map(|(x, y)| super::index(x, y)) {
                self.left[index] = number(Block::Piece(piece.kind()));
            }
        }
        super::clear_lines(&mut self.left);
    }

    fn field(&mut self, cells: Cells) {
        let is_unchanged = cells == self.left;
        if let Some(at) = self.count_at.filter(|&at| is_unchanged && self.digits[at] < MOST_UNCHANGED) {
            self.digits[at] += 1;
            return;
        }
        let changes: Cells = std::array::from_fn(|index| GARBAGE + cells[index] - self.left[index]);
        for run in changes.chunk_by(u8::eq) {
            code::put(&mut self.digits, usize::from(run[0]) * CELLS + run.len() - 1, 2);
        }
        self.count_at = is_unchanged.then_some(self.digits.len());
        self.digits.extend(self.count_at.map(|_| 0));
    }
}
