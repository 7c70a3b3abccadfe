//! An episode of 2048.

use tilefall_core::merge::{Board, Dealer, Direction, Game, Setup, Size};

use super::Episode;
use crate::merge::learned::{Packed, Slid, TOP_EXPONENT};

/// The actions are the indices of [`Direction::ALL`], the reward is points, and the observation is each cell's exponent,
/// row by row: 0 for an empty cell, 1 for a 2, 2 for a 4, and so on.
#[derive(Clone, Debug)]
pub struct MergeEpisode {
    grid: Grid,
    dealer: Dealer,
    /// Those that `game` does not have yet.
    moves: Vec<Direction>,
    is_legal: [bool; 4],
    setup: Setup,
    /// Made when it is first asked for.
    game: Option<Box<Game>>,
}

#[derive(Clone, Debug)]
enum Grid {
    /// With what each move makes of it.
    Packed(Packed, [Slid; 4]),
    /// Another size than 4×4, or tiles that are too large to merge in a packed board.
    Plain(Board),
}

impl MergeEpisode {
    /// Plays on from the present board of `game`. A game that was imported from another program starts anew from there.
    pub fn new(game: Game) -> Self {
        let (mut setup, mut moves) = (*game.setup(), &game.history()[..game.moves()]);
        if game.recording().is_some() {
            (setup, moves) = (setup.with_start(*game.board(), game.score()), &[]);
        }
        let (grid, dealer) = (Grid::Plain(*game.board()), Dealer::new(&setup));
        let mut episode = Self { grid, dealer, moves: Vec::new(), is_legal: [false; 4], setup, game: None };
        episode.restart(setup.seed());
        for &direction in moves {
            episode.step(direction as usize);
        }
        episode
    }

    /// The game so far, from which a replay can be written.
    pub fn game(&mut self) -> &Game {
        let game = self.game.get_or_insert_with(|| Box::new(Game::new(self.setup)));
        for direction in self.moves.drain(..) {
            game.play(direction);
        }
        game
    }

    #[inline(always)]
    fn deal_packed(&mut self, board: Packed) {
        let board = board.with_dealt_tile(&mut self.dealer);
        if board.exceeds(TOP_EXPONENT - 1) {
            return self.set_plain(Board::of_exponents(Size::default(), &board.exponents()));
        }
        let slides = board.slides();
        self.is_legal = slides.map(|slid| slid.board != board);
        self.grid = Grid::Packed(board, slides);
    }

    fn with_dealt_tile(&mut self, board: Board) -> Board {
        let (place, exponent) = self.dealer.deal(board.empty_indices().count());
        board.empty_indices().nth(place).map_or(board, |index| board.with_exponent(index, exponent))
    }

    fn set_plain(&mut self, board: Board) {
        self.is_legal = Direction::ALL.map(|direction| board.slide(direction).moved);
        self.grid = Grid::Plain(board);
    }
}

impl Episode for MergeEpisode {
    fn restart(&mut self, seed: u64) {
        self.setup.reseed(seed);
        (self.dealer, self.game) = (Dealer::new(&self.setup), None);
        self.moves.clear();
        if let Some((board, _)) = self.setup.start() {
            self.set_plain(board);
        } else if self.setup.size() == Size::default() {
            let first = Packed(0).with_dealt_tile(&mut self.dealer);
            self.deal_packed(first);
        } else {
            let board = (0..2).fold(Board::empty(self.setup.size()), |board, _| self.with_dealt_tile(board));
            self.set_plain(board);
        }
    }

    fn seed(&self) -> u64 {
        self.setup.seed()
    }

    #[inline]
    fn step(&mut self, action: usize) -> Option<u64> {
        let direction = Direction::ALL.get(action).filter(|_| self.is_legal[action])?;
        self.moves.push(*direction);
        match &self.grid {
            Grid::Packed(_, slides) => {
                let slid = slides[action];
                self.deal_packed(slid.board);
                Some(slid.gained.into())
            }
            Grid::Plain(board) => {
                let slide = board.slide(*direction);
                let board = self.with_dealt_tile(slide.board);
                self.set_plain(board);
                Some(slide.gained)
            }
        }
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.is_legal == [false; 4]
    }

    fn action_count(&self) -> usize {
        Direction::ALL.len()
    }

    #[inline]
    fn write_mask(&self, mask: &mut [i8]) {
        mask.copy_from_slice(&self.is_legal.map(i8::from));
    }

    fn observation_length(&self) -> usize {
        self.setup.size().rows() * self.setup.size().columns()
    }

    #[inline]
    fn write_observation(&self, observation: &mut [u8]) {
        match &self.grid {
            Grid::Packed(board, _) => observation.copy_from_slice(&board.exponents()),
            Grid::Plain(board) => observation.copy_from_slice(board.exponents()),
        }
    }
}

#[test]
fn a_packed_board_that_makes_32768_goes_on_by_the_plain_rules() {
    let mut episode = MergeEpisode::new(Game::new(Setup::new(1)));
    episode.deal_packed(Packed::new([14, 14, 14, 14]));
    assert!(matches!(episode.grid, Grid::Packed(..)));
    assert_eq!([episode.step(0), episode.step(0)].map(|points| points.unwrap() >> 16), [1, 1]);
    let mut observation = [0; 16];
    episode.write_observation(&mut observation);
    assert_eq!(observation[0], 16);
}
