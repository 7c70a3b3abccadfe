//! One fact about a board that speaks for a move. Each is read off the rules, so it is true whoever advises.

use tilefall_core::merge::{Board, Direction, Event, Game, Setup};

/// A difference in risk that is worth a sentence.
const CLEARLY_SAFER: f64 = 0.05;
const WINNING_EXPONENT: u8 = 11;
/// Tiles under 16 come and go.
const NOTABLE_EXPONENT: u8 = 4;

/// Tiles are given by their value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Reason {
    /// No other direction moves a tile.
    OnlyMove,
    /// Its `risk` of losing soon is below the `rival_risk` of the `rival`.
    Safer { risk: f64, rival: Direction, rival_risk: f64 },
    /// It makes this tile, and none larger.
    Makes { tile: u64 },
    /// The largest tile stays in a corner, which it would leave with the `rival`.
    KeepsCorner { tile: u64, rival: Direction },
    /// The largest tile goes into a corner.
    ReachesCorner { tile: u64 },
    /// Two of this tile can merge in the next move, which they cannot now.
    Pairs { tile: u64 },
    /// It leaves more cells free than the `rival`.
    MoreRoom { free: usize, rival: Direction, rival_free: usize },
    /// This tile and all larger ones stay put, and the `rival` would move it.
    Holds { tile: u64, rival: Direction },
    /// Nothing plain sets it apart.
    Leaves { free: usize },
}

impl Reason {
    /// Why `best` rather than its `closest` rival. Neither is blocked.
    pub fn find(board: &Board, best: Direction, closest: Direction, risks: &[Option<f64>; 4]) -> Self {
        let slid = |direction| board.slide(direction).board;
        let (after, top) = (slid(best), highest(board));
        let [risk, rival_risk] = [best, closest].map(|direction| risks[direction as usize].unwrap_or(1.0));
        if rival_risk - risk >= CLEARLY_SAFER {
            return Self::Safer { risk, rival: closest, rival_risk };
        }
        // A fact that holds for the rival too explains nothing, but a win is always worth saying.
        let made = Some(largest_made(board, best))
            .filter(|&made| made > largest_made(board, closest) || made > top && made == WINNING_EXPONENT);
        let makes = |least| made.filter(|&made| made >= least).map(|made| Self::Makes { tile: 1 << made });
        if let Some(makes) = makes(top.max(NOTABLE_EXPONENT)) {
            return makes;
        }
        if top >= NOTABLE_EXPONENT && is_cornered(&after, top) && !is_cornered(&slid(closest), top) {
            let tile = 1 << top;
            return if is_cornered(board, top) {
                Self::KeepsCorner { tile, rival: closest }
            } else {
                Self::ReachesCorner { tile }
            };
        }
        if let Some(makes) = makes(NOTABLE_EXPONENT) {
            return makes;
        }
        let (moved, rival_moved) = (largest_moved(board, best), largest_moved(board, closest));
        if rival_moved >= NOTABLE_EXPONENT && rival_moved > moved {
            return Self::Holds { tile: 1 << rival_moved, rival: closest };
        }
        let next = largest_next(&after);
        if next > NOTABLE_EXPONENT.max(largest_next(board)).max(largest_next(&slid(closest))) {
            return Self::Pairs { tile: 1 << (next - 1) };
        }
        let [free, rival_free] = [after, slid(closest)].map(|board| board.empty_indices().count());
        if free > rival_free {
            return Self::MoreRoom { free, rival: closest, rival_free };
        }
        makes(0).unwrap_or(Self::Leaves { free })
    }
}

fn highest(board: &Board) -> u8 {
    board.exponents().iter().copied().max().unwrap_or(0)
}

fn is_cornered(board: &Board, exponent: u8) -> bool {
    let (exponents, columns) = (board.exponents(), board.size().columns());
    [0, columns - 1, exponents.len() - columns, exponents.len() - 1]
        .iter()
        .any(|&cell| exponents[cell] >= exponent)
}

/// The highest exponent that `pick` finds among the events of a move, or 0.
fn largest(board: &Board, direction: Direction, pick: fn(Event) -> Option<u8>) -> u8 {
    let turn = Game::new(Setup::new(0).with_start(*board, 0)).play(direction);
    turn.and_then(|turn| turn.events.into_iter().filter_map(pick).max()).unwrap_or(0)
}

fn largest_made(board: &Board, direction: Direction) -> u8 {
    largest(
        board,
        direction,
        |event| if let Event::Merged { tile, .. } = event { Some(tile.step) } else { None },
    )
}

fn largest_moved(board: &Board, direction: Direction) -> u8 {
    largest(
        board,
        direction,
        |event| if let Event::Slid { tile, .. } = event { Some(tile.step) } else { None },
    )
}

fn largest_next(board: &Board) -> u8 {
    largest_made(board, Direction::Left).max(largest_made(board, Direction::Up))
}
