//! A small endgame table against trying everything under the plain rules.

use tilefall_ai::merge::{
    Coach, FORMATIONS, Formation, Goal, Measure, Networks, Oracle,
    tables::{Endgame, Puzzle},
};
use tilefall_core::merge::{Board, FourChance};

use crate::{Known, board, tables_of, try_all};

pub const TINY: Formation = Formation {
    name: "tiny",
    large: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    exponent: 6,
    goal: Goal::Merge,
    settled: 10,
    repeats: 2,
    spare: 12,
    far: &[12],
    astray: &[13],
    bytes: 0,
};
const START: &str = "131072 65536 32768 16384 / 1024 2048 4096 8192 / 512 64 2 0 / 0 0 0 2";

fn small_sum(board: &Board) -> u32 {
    board.exponents()[10..].iter().filter(|&&step| step > 0).map(|step| 1 << step).sum()
}

fn is_within_limits(board: &Board) -> bool {
    let small = &board.exponents()[10..];
    let repeats = |step| small.iter().filter(|&&other| other == step).count().saturating_sub(1);
    repeats(4) + 2 * repeats(5) <= 2
        && small_sum(board) <= 64 + 12
        && board.exponents()[12] < 6
        && board.exponents()[13] != 6
}

fn judge(before: &Board, after: &Board, _points: u64) -> (f64, bool) {
    match after.exponents() {
        steps if steps[..9] != before.exponents()[..9] || steps[9] < before.exponents()[9] => (0.0, false),
        steps if steps[9] == 7 && small_sum(after) >= 10 => (1.0, false),
        _ => (0.0, is_within_limits(after)),
    }
}

/// The board with each cell taken from another.
fn moved(board: Board, from: impl Fn(usize) -> usize) -> Board {
    (0..16).fold(board, |image, cell| image.with_exponent(cell, board.exponents()[from(cell)]))
}

#[test]
fn its_chances_are_exact_in_every_symmetry() {
    let ((tables, _folder), mut known) = (tables_of(&Endgame::new(TINY), &[TINY]), Known::new());
    let chance = try_all(board(START), &mut known, judge);
    assert!((0.01..0.99).contains(&chance) && known.len() > 1000, "{chance}");
    // After the merge a board belongs to the next table.
    for (mut board, mut chances) in known.into_values().filter(|(board, _)| board.exponents()[9] == 6) {
        let is_hopeless = chances.iter().flatten().all(|&chance| chance == 0.0);
        for is_mirrored in [true, false].repeat(4) {
            let [left, up, right, down] = chances;
            (board, chances) = match is_mirrored {
                true => (moved(board, |cell| cell ^ 3), [right, up, left, down]),
                false => (moved(board, |cell| cell % 4 * 4 + cell / 4), [up, left, down, right]),
            };
            let found = tables.advise(&board, FourChance::default());
            assert_eq!(found.is_none(), is_hopeless, "{board}");
            for (found, chance) in found.iter().flat_map(|found| found.values).zip(chances) {
                assert!((found.unwrap_or(-1.0) - chance.unwrap_or(-1.0)).abs() < 1e-7, "{board}");
            }
        }
    }
}

#[test]
fn the_chances_of_a_tile_that_joins_the_large_ones_are_exact() {
    fn judge(before: &Board, after: &Board, _points: u64) -> (f64, bool) {
        match after.exponents() {
            steps if steps[..10] != before.exponents()[..10] => (0.0, false),
            steps if steps[10] == 6 && small_sum(after) >= 64 + 10 => (1.0, false),
            _ => (0.0, is_within_limits(after)),
        }
    }
    let joining = Formation { goal: Goal::Join(10), ..TINY };
    let ((tables, _folder), mut known) = (tables_of(&Endgame::new(joining), &[joining]), Known::new());
    let chance = try_all(board(START).with_exponent(9, 8), &mut known, judge);
    assert!((0.01..0.99).contains(&chance) && known.len() > 1000, "{chance}");
    for (board, chances) in known.into_values() {
        let found = tables.advise(&board, FourChance::default()).map_or([None; 4], |found| found.values);
        for (found, chance) in found.into_iter().zip(chances) {
            assert!((found.unwrap_or(0.0) - chance.unwrap_or(0.0)).abs() < 1e-7, "{board}");
        }
    }
    assert_eq!(tables.advise(&board(START), FourChance::default()), None);
}

#[test]
fn the_strong_player_takes_over_outside_the_formation() {
    let (tables, _folder) = tables_of(&Endgame::new(TINY), &[TINY]);
    let (mut coach, start) = (Coach::new(Networks::built_in()).knowing(&tables), board(START));
    assert_eq!(coach.advise(&start, FourChance::default()).measure, Measure::Chance { tile: 64 });
    assert_eq!(coach.advise(&start, "0.2".parse().unwrap()).measure, Measure::Safety);
    // Two large tiles that can merge, one too few, one too many, the last not the least, and the last too large.
    for (cell, step) in [(8, 10), (9, 2), (15, 7), (8, 5), (9, 8)] {
        let board = start.with_exponent(cell, step);
        assert_eq!(coach.advise(&board, FourChance::default()).measure, Measure::Safety, "{board}");
    }
}

/// A stored table starts with this text, and one with any other is made anew.
#[test]
fn the_released_tables_keep_their_rules() {
    let five = "repeats 3 spare 48 far [12, 13, 14, 15] astray [9]";
    for (name, rules) in [
        (
            "six-large",
            "large [0, 1, 2, 4, 5, 6] step 9 settled 0 repeats 6 spare 64 far [12] astray []".into(),
        ),
        ("five-large", format!("large [0, 1, 2, 4, 5] step 9 settled 112 {}", five.replace("48", "96"))),
        ("five-large-256", format!("large [0, 1, 2, 4, 5] step 8 settled 64 {five}")),
        ("five-large-128", format!("large [0, 1, 2, 4, 5] step 7 settled 64 {five}")),
    ] {
        let formation = FORMATIONS.into_iter().find(|formation| formation.name == name).unwrap();
        assert_eq!(Endgame::new(formation).rules(), rules);
    }
}
