//! What a person sees of a Modern game, which is all that the bot is told.

use tilefall_core::blocks::{Chain, Game, Key, Kind, Placement, Reach, Rules, Spin, State};

use super::{Bag, Board, Position, Question, Spot};

/// A game with a piece in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    /// The locked cells.
    pub board: Board,
    /// The piece in play, where it is now.
    pub piece: Spot,
    /// The piece in hold.
    pub hold: Option<Kind>,
    /// Whether hold may be used.
    pub can_hold: bool,
    /// The previews.
    pub queue: Vec<Kind>,
    /// What comes after them.
    pub bag: Bag,
    /// Combo and back to back.
    pub chain: Chain,
    /// Rows of attack that are about to rise.
    pub waiting: u8,
    /// The rows at the floor that are to be dug.
    pub buried: u8,
    /// Gravity takes the piece to the stack between any two inputs.
    pub falls_at_once: bool,
}

/// A [`Sight`] as the search takes it.
#[derive(Clone, Debug)]
pub struct Turn {
    position: Position,
    queue: Vec<Kind>,
    bag: Bag,
    pub(super) choices: Vec<Spot>,
}

impl Turn {
    /// What to search.
    pub fn question(&self) -> Question<'_> {
        Question { position: self.position, queue: &self.queue, bag: self.bag, choices: Some(&self.choices) }
    }
}

impl Sight {
    /// As `piece` enters, with nothing in hold or to come.
    pub fn new(board: Board, piece: Kind) -> Self {
        let (queue, bag, chain) = Default::default();
        let piece = board.entered(piece);
        Self {
            board,
            piece,
            hold: None,
            can_hold: true,
            queue,
            bag,
            chain,
            waiting: 0,
            buried: 0,
            falls_at_once: false,
        }
    }

    /// Of a moment of `game`. `None` if it has other rules, or no piece in play.
    pub fn of(game: &Game, state: &State) -> Option<Self> {
        let setup = Some(game.setup()).filter(|setup| setup.rules() == Rules::Modern)?;
        Some(Self {
            board: Board::of(state.field().stack()),
            piece: state.placement()?.into(),
            hold: state.hold(),
            can_hold: state.can_hold(),
            queue: state.queue().to_vec(),
            bag: Bag::of(state.bag()),
            chain: state.tally().chain,
            waiting: state.waiting_garbage() as u8,
            buried: setup.mode().dig_goal().map_or(0, |_| state.field().garbage_rows() as u8),
            falls_at_once: state.falls_at_once(),
        })
    }

    /// Lists the placements of the piece in play, and of the one that hold would bring.
    pub fn turn(&self) -> Turn {
        let (current, mut choices) = (self.piece.kind, Vec::new());
        let other =
            self.hold.or(self.queue.first().copied()).filter(|&other| self.can_hold && other != current);
        for start in [Some(self.piece), other.map(|kind| self.board.entered(kind))].into_iter().flatten() {
            if !self.falls_at_once {
                self.board.placements(start, &mut choices);
            } else if self.board.fits(start) {
                let (stack, start) = (self.board.stack(), Placement::from(start));
                let reach = Reach::new(&stack, stack.landing(start.piece).into(), Key::TAPS, true);
                choices.extend(reach.placements().into_iter().map(Spot::from));
            }
        }
        let mut queue = self.queue.clone();
        // A search needs a next piece, so with none in sight it imagines this one again.
        if self.hold.is_some() || queue.is_empty() {
            queue.insert(0, current);
        }
        let Self { board, chain, waiting, buried, bag, .. } = *self;
        Turn {
            position: Position { board, spare: self.hold.unwrap_or(current), chain, waiting, buried },
            queue,
            bag,
            choices,
        }
    }

    /// For the way from the page to its worker. It is never stored.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.piece.to_bytes().to_vec();
        let Self { hold, can_hold, bag, chain, waiting, buried, falls_at_once, .. } = *self;
        let (hold, streak) = (hold.map_or(u8::MAX, |kind| kind as u8), chain.streak as u8);
        bytes.extend_from_slice(&[
            hold,
            can_hold.into(),
            bag.0,
            streak,
            chain.hard.into(),
            waiting,
            buried,
            falls_at_once.into(),
        ]);
        bytes.extend_from_slice(bytemuck::cast_slice(&self.board.0));
        self.queue.iter().for_each(|&kind| bytes.push(kind as u8));
        bytes
    }

    /// Undoes [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (piece, rest) = bytes.split_first_chunk()?;
        let (&[hold, can_hold, bag, streak, hard, waiting, buried, falls_at_once], rest) =
            rest.split_first_chunk()?;
        let (board, queue) = rest.split_at_checked(size_of::<Board>())?;
        let kind = |number: u8| Kind::ALL.get(usize::from(number)).copied();
        Some(Self {
            board: Board(bytemuck::pod_read_unaligned(board)),
            piece: Spot::from_bytes(*piece)?,
            hold: kind(hold),
            can_hold: can_hold != 0,
            queue: queue.iter().copied().map(kind).collect::<Option<_>>()?,
            bag: Bag(bag),
            chain: Chain { streak: streak.into(), hard: hard != 0 },
            waiting,
            buried,
            falls_at_once: falls_at_once != 0,
        })
    }
}

impl Spot {
    /// As for [`Sight::to_bytes`].
    pub fn to_bytes(self) -> [u8; 5] {
        [self.kind as u8, self.facing, self.x as u8, self.y as u8, self.spin as u8]
    }

    /// Undoes [`Self::to_bytes`].
    pub fn from_bytes([kind, facing, x, y, spin]: [u8; 5]) -> Option<Self> {
        let (kind, spin) =
            (Kind::ALL.get(usize::from(kind))?, [Spin::None, Spin::Mini, Spin::Full].get(usize::from(spin))?);
        Some(Self { kind: *kind, facing, x: x as i8, y: y as i8, spin: *spin })
    }
}
