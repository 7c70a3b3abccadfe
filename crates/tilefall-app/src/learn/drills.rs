//! Playing on from one board to a goal, again and again.

use serde::Serialize;
use tilefall_ai::merge::is_cornered;
use tilefall_core::merge::{Board, Game};
use tilefall_play::{say, words::Words};

use super::{known_board, name_of};
use crate::{
    Profile, Storage,
    progress::{Progress, Topic},
};

/// The goal on a player's own board whose next large tile is far off.
const OWN_MOVES: usize = 40;
/// The next large tile is near if it takes no more than this in new tiles, which is about a hundred moves.
const NEAR: u64 = 220;
const LISTED_OWN_DRILLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    /// Make this tile.
    Tile(u64),
    /// Have the largest tile in a corner within so many moves.
    Corner(usize),
    /// Last so many moves.
    Last(usize),
}

/// Each with its name and the key of its title.
const STANDARD: [(&str, &str, &str, Goal); 6] = [
    ("to-256", "drillFirst", "0 0 0 0 / 0 0 0 0 / 4 2 0 0 / 128 32 16 8", Goal::Tile(256)),
    ("to-512", "drillSecond", "0 0 0 0 / 0 0 0 2 / 2 4 8 4 / 256 64 32 16", Goal::Tile(512)),
    ("recover", "drillRecover", "0 0 0 0 / 0 0 2 0 / 4 16 8 4 / 2 256 64 32", Goal::Corner(60)),
    ("crowded", "drillCrowded", "0 2 4 2 / 4 16 8 4 / 8 64 32 16 / 512 128 4 2", Goal::Last(40)),
    ("to-1024", "drillThird", "0 0 0 0 / 2 0 0 0 / 4 8 4 16 / 512 256 64 32", Goal::Tile(1024)),
    ("to-2048", "drillLast", "0 0 0 0 / 0 0 2 2 / 4 8 16 32 / 1024 512 256 64", Goal::Tile(2048)),
];

/// A board and a goal.
#[derive(Clone, Debug)]
pub struct Drill {
    name: String,
    title: &'static str,
    /// Where each try starts.
    pub board: Board,
    goal: Goal,
}

/// A drill in words, with the player's tally.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DrillRow {
    /// As in addresses.
    pub name: String,
    /// A few words.
    pub title: String,
    /// What to do.
    pub goal: String,
    /// The successes, the tries and the rate. Empty before the first try.
    pub tally: String,
    /// As rows of tiles.
    pub board: Vec<Vec<u64>>,
}

impl Drill {
    /// A standard drill by its name, or one from a board in any form. The error names the cause.
    pub fn named(name: &str) -> Result<Self, String> {
        if let Some(&(name, title, rows, goal)) = STANDARD.iter().find(|(own, ..)| *own == name) {
            return Ok(Self { name: name.into(), title, board: known_board(rows), goal });
        }
        let board = name.parse::<Board>().map_err(|error| error.to_string())?;
        if !board.can_move() {
            return Err("no tile can move".into());
        }
        let (next, sum) = (2 * board.largest(), board.to_rows().concat().into_iter().sum::<u64>());
        let goal = if next >= 64 && next <= sum + NEAR { Goal::Tile(next) } else { Goal::Last(OWN_MOVES) };
        Ok(Self { name: name_of(&board), title: "drillOwn", board, goal })
    }

    /// Whether a try has succeeded or failed. `None` while it goes on.
    pub fn result(&self, game: &Game) -> Option<bool> {
        let (is_reached, is_too_late) = match self.goal {
            Goal::Tile(tile) => (game.board().largest() >= tile, false),
            Goal::Corner(moves) => (is_cornered(game.board()), game.moves() >= moves),
            Goal::Last(moves) => (game.moves() >= moves, false),
        };
        (is_reached || is_too_late || game.is_over()).then_some(is_reached)
    }

    /// The moves that are left, if its goal counts them.
    pub fn moves_left(&self, game: &Game) -> Option<usize> {
        let (Goal::Corner(moves) | Goal::Last(moves)) = self.goal else { return None };
        Some(moves.saturating_sub(game.moves()))
    }
}

impl Progress {
    fn drill_row(&self, drill: &Drill, words: &Words) -> DrillRow {
        DrillRow {
            name: drill.name.clone(),
            title: say!(words, drill.title),
            goal: match drill.goal {
                Goal::Tile(tile) => say!(words, "goalTile", tile = tile.to_string()),
                Goal::Corner(moves) => {
                    say!(words, "goalCorner", tile = drill.board.largest().to_string(), count = moves)
                }
                Goal::Last(moves) => say!(words, "goalLast", count = moves),
            },
            tally: self.tell_tally(Topic::Drill, &drill.name, words),
            board: drill.board.to_rows(),
        }
    }

    pub(super) fn drill_rows(&self, words: &Words) -> Vec<DrillRow> {
        let own = self.own_drills(Topic::Drill, '/').take(LISTED_OWN_DRILLS);
        let drills =
            STANDARD.into_iter().map(|(name, ..)| name).chain(own).filter_map(|name| Drill::named(name).ok());
        drills.map(|drill| self.drill_row(&drill, words)).collect()
    }
}

impl<S: Storage> Profile<S> {
    /// As the stored progress has it.
    pub fn describe_drill(&self, drill: &Drill, words: &Words) -> DrillRow {
        self.progress().drill_row(drill, words)
    }

    /// Counts one try.
    pub fn note_try(&self, drill: &Drill, has_won: bool) {
        let (tries, system) = ([1, has_won.into()], self.games.system);
        self.note_practice(|progress| progress.add_tries(Topic::Drill, &drill.name, tries, &[], system));
    }
}
