//! An episode of Blocks.

use tilefall_core::blocks::{Event, Game, Kind, PieceSet, Placement, Rules, Setup, State};

use super::{Episode, landings::Landings};
use crate::{
    Error,
    blocks::{Board, Spot},
    simulate::{self, PIECE_MILLISECONDS},
};

/// The piece in play, the one in hold, five previews, the combo, and back to back.
const FACTS: usize = 9;
const NO_PIECE: u8 = Kind::ALL.len() as u8;

/// How placements are numbered.
///
/// `column` and `row` are those of the piece's leftmost and lowest cells, from 0. `facing` counts quarter turns to the
/// right; of two facings with the same shape, only the first is used. `hold` is 1 for the piece that a hold brings. Where
/// a T can reach the same cells with a spin and without, it spins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Actions {
    /// `(hold × 4 + facing) × columns + column`. The piece takes the highest place there, as if dropped from above.
    #[default]
    Drops,
    /// `((row × 2 + hold) × 4 + facing) × columns + column`, which includes tucks and spins. All rows above the field
    /// count as one.
    Tucks,
}

/// What a placement earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reward {
    /// The lines that it clears.
    #[default]
    Lines,
    /// Its points, without those for the height of the drop.
    Points,
    /// The rows of garbage that it would send to an opponent.
    Attack,
}

/// Each action is a placement, as [`simulate::place`] makes it.
///
/// The observation is the shown field from the top, with 1 for a filled cell, and then nine bytes. Those are the piece in
/// play, the piece in hold and the five previews, each as its index in [`Kind::ALL`] or 7 for none; the number of pieces
/// in a row that have cleared lines; and 1 if the last clear was a quad or a spin.
///
/// ```
/// use tilefall_ai::episode::{Actions, BlocksEpisode, Episode, Reward};
/// use tilefall_core::blocks::{Game, Mode, Rules, Setup};
///
/// let game = Game::new(Setup::new(42, Rules::Modern, Mode::Sprint)?);
/// let mut episode = BlocksEpisode::new(game, Actions::Drops, Reward::Lines)?;
/// assert_eq!(episode.step(0), Some(0)); // Against the left wall.
/// assert!(episode.game().state().field().get(0, 0).or(episode.game().state().field().get(0, 1)).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct BlocksEpisode {
    state: State,
    /// The same field as bitboards, under the modern rules.
    board: Option<Board>,
    landings: Landings,
    actions: Actions,
    reward: Reward,
    /// Those that `game` does not have yet.
    placed: Vec<Spot>,
    setup: Box<Setup>,
    /// After a restart, it is made when it is first asked for.
    game: Option<Box<Game>>,
}

impl BlocksEpisode {
    /// Plays on from the present moment of `game`. It fails where [`simulate::place`] would, and for other pieces than
    /// the usual seven.
    pub fn new(mut game: Game, actions: Actions, reward: Reward) -> Result<Self, Error> {
        simulate::check_playable(game.setup())?;
        if matches!(game.setup().rules(), Rules::Custom(custom) if custom.pieces != PieceSet::Seven) {
            return Err(Error::new("actions are numbered only for the usual seven pieces"));
        }
        game.take_over();
        let mut episode = Self {
            state: game.state().clone(),
            board: None,
            landings: Landings::new(game.state().field().size().columns(), actions == Actions::Tucks),
            actions,
            reward,
            placed: Vec::new(),
            setup: game.setup().clone().into(),
            game: Some(game.into()),
        };
        episode.read_field();
        Ok(episode)
    }

    /// The game so far, from which a replay can be written.
    pub fn game(&mut self) -> &Game {
        let game = self.game.get_or_insert_with(|| Game::new((*self.setup).clone()).into());
        for spot in self.placed.drain(..) {
            simulate::place(game, spot.into()).expect("it was legal in the same position");
        }
        game
    }

    /// What an action would do now, if it is legal.
    pub fn placement(&self, action: usize) -> Option<Placement> {
        self.spot(action).map(Placement::from)
    }

    /// The action that makes a placement now, if one does.
    pub fn action(&self, placement: Placement) -> Option<usize> {
        let (slot, row) = self.landings.slot_and_row(placement.into());
        let action = row.min(self.top_row()) * self.slots() + slot;
        self.placement(action).filter(|made| made.piece.cells().eq(placement.piece.cells())).map(|_| action)
    }

    fn slots(&self) -> usize {
        self.landings.rows().len()
    }

    /// The last row that actions tell apart.
    fn top_row(&self) -> usize {
        if self.actions == Actions::Tucks { self.state.field().size().rows() } else { 0 }
    }

    /// A bit for each row of the field that a row of the actions stands for.
    fn rows_of(&self, row: usize) -> u64 {
        if row == self.top_row() { u64::MAX << row } else { 1 << row }
    }

    fn spot(&self, action: usize) -> Option<Spot> {
        let row = Some(action / self.slots()).filter(|&row| row <= self.top_row())?;
        self.landings.highest(action % self.slots(), self.rows_of(row))
    }

    fn read_field(&mut self) {
        self.board = (self.setup.rules() == Rules::Modern).then(|| Board::of(self.state.field().stack()));
        self.landings.find(&self.state, self.board.as_ref());
    }
}

impl Episode for BlocksEpisode {
    fn restart(&mut self, seed: u64) {
        self.setup.reseed(seed);
        (self.state, self.game) = (State::new(&self.setup), None);
        self.placed.clear();
        self.read_field();
    }

    fn seed(&self) -> u64 {
        self.setup.seed()
    }

    fn step(&mut self, action: usize) -> Option<u64> {
        let spot = self.spot(action)?;
        let mut events = Vec::with_capacity(8);
        self.state.place_unchecked(spot.into(), PIECE_MILLISECONDS, &mut events);
        self.placed.push(spot);
        if events.iter().any(|event| matches!(event, Event::Rose(_))) {
            self.read_field();
        } else {
            self.board.iter_mut().for_each(|board| _ = board.place(spot));
            self.landings.find(&self.state, self.board.as_ref());
        }
        simulate::lock_among(&events).map(|lock| match self.reward {
            Reward::Lines => lock.lines().into(),
            Reward::Points => lock.points,
            Reward::Attack => lock.attack.into(),
        })
    }

    fn is_over(&self) -> bool {
        self.state.ending().is_some()
    }

    fn action_count(&self) -> usize {
        (self.top_row() + 1) * self.slots()
    }

    fn write_mask(&self, mask: &mut [i8]) {
        assert_eq!(mask.len(), self.action_count());
        for (row, mask) in mask.chunks_exact_mut(self.slots()).enumerate() {
            let wanted = self.rows_of(row);
            mask.iter_mut()
                .zip(self.landings.rows())
                .for_each(|(flag, rows)| *flag = i8::from(rows & wanted != 0));
        }
    }

    fn observation_length(&self) -> usize {
        let size = self.state.field().size();
        size.rows() * size.columns() + FACTS
    }

    fn write_observation(&self, observation: &mut [u8]) {
        let (state, size) = (&self.state, self.state.field().size());
        let (field, facts) = observation.split_at_mut(size.rows() * size.columns());
        for (y, row) in field.rchunks_exact_mut(size.columns()).enumerate() {
            write_bits(state.field().stack().row_bits(y), row);
        }
        let number = |kind: Option<Kind>| kind.map_or(NO_PIECE, |kind| kind as u8);
        let [a, b, c, d, e] = std::array::from_fn(|place| number(state.queue().get(place).copied()));
        let (in_play, hold) = (number(state.piece().map(|piece| piece.kind())), number(state.hold()));
        let (combo, back_to_back) =
            (state.chain().combo.min(u8::MAX.into()) as u8, state.chain().back_to_back);
        facts.copy_from_slice(&[in_play, hold, a, b, c, d, e, combo, back_to_back.into()]);
    }
}

/// Writes each of the low bits as a byte.
#[inline(always)]
fn write_bits(bits: u32, bytes: &mut [u8]) {
    /// Each bit of the index, as a byte.
    static SPREAD: [[u8; 8]; 256] = {
        let (mut spread, mut index) = ([[0; 8]; 256], 0);
        while index < 256 * 8 {
            spread[index / 8][index % 8] = ((index / 8) >> (index % 8) & 1) as u8;
            index += 1;
        }
        spread
    };
    let mut spread = [[0; 8]; 4];
    spread.iter_mut().zip(bits.to_le_bytes()).for_each(|(eight, byte)| *eight = SPREAD[usize::from(byte)]);
    // A copy of a known length needs no call.
    match bytes.len() {
        10 => bytes.copy_from_slice(&spread.as_flattened()[..10]),
        length => bytes.copy_from_slice(&spread.as_flattened()[..length]),
    }
}
