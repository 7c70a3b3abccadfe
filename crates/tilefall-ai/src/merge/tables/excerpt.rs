//! Chooses the boards of an endgame table that go into the [`Book`](crate::merge::Book).
//!
//! It follows the chance that the best play meets each board, a layer at a time, and keeps the likely ones.

use rustc_hash::FxHashMap;
use tilefall_core::{merge::FourChance, random::Random};

use super::{Endgame, Puzzle, Sequel, Table, TableError};
use crate::merge::{
    Chapter,
    learned::{Packed, best_of},
};

/// Play enters a formation from many boards. So many random ones with a few small tiles stand for them.
const ENTRANCES: u32 = 2000;
/// Many rare boards lead to one likely board, so they are followed down to this share of the chance that is kept.
const FOLLOWED: f64 = 1.0 / 30.0;

/// The chance of meeting each board of a layer.
type Layer = FxHashMap<u64, f64>;

/// The boards after a move that the best play meets with at least this chance, each time that it passes the formation.
pub fn excerpt(table: &Table<Endgame>, least_chance: f64) -> Result<Chapter, TableError> {
    let (endgame, mut risks) = (table.puzzle(), Vec::new());
    let (mut layers, mut place) = (entrances(endgame), 0);
    while let Some(layer) = layers.get_mut(place).map(std::mem::take) {
        let mut played = FxHashMap::<u64, (f64, f64)>::default();
        for (board, chance) in likely_boards(layer, FOLLOWED * least_chance) {
            let values = table.moves(board)?.unwrap_or_default().map(|value| value.unwrap_or(0.0));
            let best = best_of(values.map(|value| (value - 1.0) as f32)).filter(|&best| values[best] > 0.0);
            if let Some(best) = best
                && let Sequel::Goes(after, _) = endgame.moves(board)[best]
                && !endgame.is_merged(after.0)
            {
                played.entry(after.0).or_insert((0.0, values[best])).0 += chance;
            }
        }
        for (word, (chance, value)) in played {
            risks.extend((chance >= least_chance).then_some((Packed(word), (1.0 - value) as f32)));
            deal(endgame, &mut layers, Packed(word), chance);
        }
        place += 1;
    }
    Ok(Chapter::new(endgame.formation(), risks))
}

/// The first layers, as they are before any board of theirs is played.
fn entrances(endgame: &Endgame) -> Vec<Layer> {
    let (mut layers, mut random) = (Vec::new(), Random::new(0, 0));
    for _ in 0..ENTRANCES {
        let start = endgame.formation().start();
        let board = (0..=random.below(5)).fold(start, |board, _| board.with_new_tile(&mut random));
        deal(endgame, &mut layers, board, 1.0 / f64::from(ENTRANCES));
    }
    layers
}

fn likely_boards(layer: Layer, least_chance: f64) -> impl Iterator<Item = (Packed, f64)> {
    let mut boards: Vec<_> = layer.into_iter().filter(|&(_, chance)| chance >= least_chance).collect();
    // Neighbours in this order lie near each other in the table.
    boards.sort_unstable_by_key(|&(word, _)| word.rotate_left(16));
    boards.into_iter().map(|(word, chance)| (Packed(word), chance))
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
