//! What a person sees of a Modern game, which is all that the bot is told.

use tilefall_core::blocks::{Chain, Key, Kind, Placement, Reach, Rules, State};

use super::{Bag, Board, Position, Question, Spot};

/// A game with a piece in play.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Observation {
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

/// An [`Observation`] as the search takes it.
#[derive(Clone, Debug)]
pub struct Problem {
    position: Position,
    queue: Vec<Kind>,
    bag: Bag,
    /// The placements of the piece in play, and of the one that hold would bring.
    pub choices: Vec<Spot>,
}

impl Problem {
    /// What to search.
    pub fn question(&self) -> Question<'_> {
        Question { position: self.position, queue: &self.queue, bag: self.bag, choices: Some(&self.choices) }
    }
}

impl Observation {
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

    /// `None` if the game has other rules, or no piece in play.
    pub fn of(state: &State) -> Option<Self> {
        let (_, mode) = Some(state.rules_and_mode()).filter(|&(rules, _)| rules == Rules::Modern)?;
        Some(Self {
            board: Board::of(state.field().stack()),
            piece: state.placement()?.into(),
            hold: state.hold(),
            can_hold: state.can_hold(),
            queue: state.queue().to_vec(),
            bag: Bag::of(state.bag()),
            chain: state.chain(),
            waiting: state.waiting_garbage() as u8,
            buried: mode.dig_goal().map_or(0, |_| state.field().garbage_rows() as u8),
            falls_at_once: state.falls_at_once(),
        })
    }

    /// Lists the placements of the piece in play, and of the one that hold would bring.
    pub fn problem(&self) -> Problem {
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
        Problem {
            position: Position { board, spare: self.hold.unwrap_or(current), chain, waiting, buried },
            queue,
            bag,
            choices,
        }
    }
}
