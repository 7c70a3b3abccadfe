//! Chooses the boards of an endgame table that go into the [`Book`](crate::merge::Book).
//!
//! It follows the chance of meeting each board, a layer at a time, for a player who has the book so far and a search.
//! A board goes in if that chance, times what the search would lose there, is large enough.

use rustc_hash::FxHashMap;
use tilefall_core::{merge::FourChance, random::Random};

use super::{Endgame, Puzzle, Sequel, Table, TableError};
use crate::merge::{
    Networks,
    formation::LARGE,
    learned::{Packed, Reach, Searcher, best_of},
};

/// Play enters a formation from many boards. So many random ones with a few small tiles stand for them.
const ENTRANCES: u32 = 2000;
/// A board is passed over if it would not go in even with this loss.
const LARGE_LOSS: f64 = 0.03;

/// The chance of meeting each board of a layer.
type Layer = FxHashMap<u64, f64>;

/// The boards, with their best moves, that each add at least `least_gain` to the chance of passing the formation once.
pub fn excerpt(
    table: &Table<Endgame>,
    networks: &Networks,
    least_gain: f64,
) -> Result<Vec<(Packed, usize)>, TableError> {
    let (endgame, mut searcher, mut moves) = (table.puzzle(), Searcher::default(), Vec::new());
    let (mut layers, mut place) = (entrances(endgame), 0);
    while let Some(layer) = layers.get_mut(place).map(std::mem::take) {
        let mut played = Layer::default();
        for (board, chance) in likely_boards(layer, least_gain / LARGE_LOSS) {
            let values = table.moves(board)?.unwrap_or_default().map(|value| value.unwrap_or(0.0));
            let Some(best) = best_of(values.map(|value| value as f32)).filter(|&best| values[best] > 0.0)
            else {
                continue;
            };
            let risks = network_risks(&mut searcher, networks, board);
            let mut shares = shares_of_search(risks);
            // The table counts a move past its limits as lost, but the search plays on from there at its usual risk.
            let loss_of = |way: usize| shares[way] * (values[best] - values[way]).min(risks[way]);
            if chance * (0..4).map(loss_of).sum::<f64>() >= least_gain {
                moves.push((board, best));
                shares = std::array::from_fn(|way| f64::from(way == best));
            }
            for (sequel, share) in endgame.moves(board).into_iter().zip(shares) {
                if let Sequel::Goes(after, _) = sequel
                    && share > 0.0
                    && !endgame.is_reached(after.0)
                {
                    *played.entry(after.0).or_default() += chance * share;
                }
            }
        }
        played.into_iter().for_each(|(word, chance)| deal(endgame, &mut layers, Packed(word), chance));
        place += 1;
    }
    Ok(moves)
}

/// The first layers, as they are before any board of theirs is played.
fn entrances(endgame: &Endgame) -> Vec<Layer> {
    let (mut layers, mut random) = (Vec::new(), Random::new(0, 0));
    for _ in 0..ENTRANCES {
        let board = (0..=random.below(5)).fold(endgame.start(), |board, _| board.with_new_tile(&mut random));
        deal(endgame, &mut layers, board, 1.0 / f64::from(ENTRANCES));
    }
    layers
}

/// Those with at least this chance. Play on the others soon comes back to these, so they get that chance too.
fn likely_boards(layer: Layer, least_chance: f64) -> impl Iterator<Item = (Packed, f64)> {
    let whole: f64 = layer.values().sum();
    let mut boards: Vec<_> = layer.into_iter().filter(|&(_, chance)| chance >= least_chance).collect();
    // Neighbours in this order lie near each other in the table.
    boards.sort_unstable_by_key(|&(word, _)| word.rotate_left(16));
    let scale = whole / boards.iter().map(|(_, chance)| chance).sum::<f64>();
    boards.into_iter().map(move |(word, chance)| (Packed(word), chance * scale))
}

/// Shares the `chance` of a board among those that its new tile can make.
fn deal(endgame: &Endgame, layers: &mut Vec<Layer>, board: Packed, chance: f64) {
    let (place, each) = (endgame.layer(board), chance / board.empty_cells().len() as f64);
    let fours = FourChance::default().probability();
    layers.resize_with(layers.len().max(place + 3), Layer::default);
    for cell in board.empty_cells() {
        *layers[place + 1].entry(board.0 | cell).or_default() += (1.0 - fours) * each;
        *layers[place + 2].entry(board.0 | cell << 1).or_default() += fours * each;
    }
}

/// The network's chance of losing after each move on a board of a table; infinite where the move is blocked.
fn network_risks(searcher: &mut Searcher, networks: &Networks, board: Packed) -> [f64; 4] {
    // The network needs large tiles that differ, and fall away from the corner.
    let mut sizes = (0..=LARGE).rev();
    let board = Packed::new(board.exponents().map(|exponent| match exponent {
        LARGE => sizes.next().unwrap_or(0),
        _ => exponent,
    }));
    let fours = FourChance::default().probability() as f32;
    let found = searcher.search(networks.strong(), board.open_slides(), fours, Reach::Depth(1));
    found.values.map(|value| -f64::from(value))
}

/// How often the player's search makes each move. It is too slow to run on millions of boards, so this is a guess.
fn shares_of_search(risks: [f64; 4]) -> [f64; 4] {
    let weights = risks.map(|risk| 1.0 / (risk * risk));
    weights.map(|weight| weight / weights.iter().sum::<f64>())
}
