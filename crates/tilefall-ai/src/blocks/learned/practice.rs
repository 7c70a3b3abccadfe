//! The endless game that the tuner learns from, with the troubles that each style must be ready for.

use tilefall_core::{blocks::Kind, random::Random};

use crate::blocks::{Bag, Line, Position, Spot, Style, board::COLUMNS};

/// The piece in play and five previews.
const QUEUE: usize = 6;
/// The rows of an opponent's attacks, after cancelling. Each is as likely.
const ATTACKS: [u32; 12] = [1, 1, 2, 2, 3, 4, 4, 5, 5, 5, 6, 7];
/// In a hundred pieces. Each game has a rate of its own below this.
const MOST_ATTACKS: u32 = 20;
/// A game starts again about this often, so that openings are learned too.
const GAME_PIECES: u32 = 300;

pub(super) struct Practice {
    style: Style,
    pub(super) random: Random,
    pub(super) position: Position,
    pub(super) queue: Vec<Kind>,
    pub(super) bag: Bag,
    /// In this game: attacks in a hundred pieces, or the rows of garbage that are kept up.
    pressure: u32,
    /// From 0, where no attack comes, to 1.
    pub(super) hardness: f32,
}

impl Practice {
    pub(super) fn new(style: Style, random: Random) -> Self {
        let position = Position::new(Kind::I);
        let mut practice = Self {
            style,
            random,
            position,
            queue: Vec::new(),
            bag: Bag::default(),
            pressure: 0,
            hardness: 0.0,
        };
        practice.restart();
        practice
    }

    pub(super) fn restart(&mut self) {
        (self.queue, self.bag) = Default::default();
        self.deal(0);
        self.position = Position::new(self.queue[0]);
        self.deal(1);
        self.pressure = match self.style {
            Style::Versus => self.random.below(MOST_ATTACKS),
            Style::Dig => 10.min(1 + self.random.below(20)),
            _ => 0,
        };
    }

    fn deal(&mut self, used: usize) {
        self.queue.drain(..used);
        while self.queue.len() < QUEUE {
            let index = self.random.below(self.bag.kinds().count() as u32);
            let kind = self.bag.kinds().nth(index as usize).unwrap_or(Kind::I);
            self.bag.remove(kind);
            self.queue.push(kind);
        }
    }

    pub(super) fn chance(&mut self, percent: u32) -> bool {
        self.random.below(100) < percent
    }

    /// Lets the garbage of `pieces` pieces rise. Says whether the game goes on.
    pub(super) fn raise_garbage(&mut self, pieces: usize) -> bool {
        let columns = COLUMNS as u32;
        if self.style == Style::Dig {
            while u32::from(self.position.buried) < self.pressure && self.position.chain.combo == 0 {
                let last = self.position.board.0.iter().position(|column| column & 1 == 0).unwrap_or(0);
                self.position
                    .board
                    .raise(1, Some((last + 1 + self.random.below(columns - 1) as usize) % COLUMNS));
                self.position.buried += 1;
            }
        } else {
            for _ in 0..pieces {
                if self.chance((self.pressure as f32 * self.hardness) as u32) {
                    let rows = ATTACKS[self.random.below(ATTACKS.len() as u32) as usize];
                    self.position.board.raise(rows, Some(self.random.below(columns) as usize));
                }
            }
        }
        !self.position.board.blocks_entry()
    }

    /// Plays the first `pieces` placements of `line`.
    pub(super) fn follow(&mut self, line: &Line, pieces: usize) {
        for &spot in line.spots().iter().take(pieces) {
            if !self.place(spot) {
                return;
            }
        }
    }

    /// Drops pieces anywhere, as the search must also know what a bad stack is worth, and people make them.
    pub(super) fn blunder(&mut self) {
        let mut spots = Vec::new();
        self.position.board.placements(Spot::entering(self.queue[0]), &mut spots);
        let index = self.random.below(spots.len().max(1) as u32);
        if spots.get(index as usize).is_some_and(|&spot| self.place(spot)) && self.chance(40) {
            self.blunder();
        }
    }

    /// Says whether the same game goes on.
    fn place(&mut self, spot: Spot) -> bool {
        let goes_on = !self.position.play(spot, self.queue[0]).fatal && self.random.below(GAME_PIECES) > 0;
        if goes_on {
            self.deal(1)
        } else {
            self.restart()
        }
        goes_on
    }
}
