//! Solved boards against a plain solver, and reviews against that truth.

use std::collections::BTreeMap;

use tempfile::TempDir;
use tilefall_ai::{
    Grade,
    merge::{
        Coach, Measure, Networks, Oracle, Review, Reviewer,
        tables::{Counts, SmallBoard, Table, TableSet},
    },
};
use tilefall_core::{
    merge::{Board, Direction, FourChance, Game, Setup, Size},
    random::Random,
};

use crate::{Known, board, scale, tables_of, try_all};

fn solve(size: Size) -> (TableSet, TempDir) {
    tables_of(&SmallBoard::new(size).unwrap(), &[])
}

fn assert_published(size: &str, [states, afterstates, terminal]: [u64; 3], score: &str) {
    let size = size.parse().unwrap();
    let ((tables, _folder), puzzle) = (solve(size), SmallBoard::new(size).unwrap());
    let table = Table::open(puzzle.clone(), &tables.path(&puzzle)).unwrap();
    assert_eq!(table.counts(), Counts { states, afterstates, terminal });
    assert_eq!(format!("{:.4}", table.expected_score().unwrap()), score);
}

#[test]
fn the_known_counts_and_scores_come_out() {
    assert_published("2x2", [110, 67, 36], "66.9641");
    if scale() > 1 {
        assert_published("3x3", [48_713_519, 31_431_374, 7_388_502], "5468.4868");
    }
}

fn plain(board: Board, known: &mut Known) -> f64 {
    try_all(board, known, |_, _, points| (points as f64, true))
}

#[test]
fn one_table_has_every_value_of_a_size_and_of_that_size_turned() {
    let (tables, _folder) = solve("2x3".parse().unwrap());
    for start in ["2 0 0 / 0 0 4", "0 2 / 2 0 / 0 0"] {
        let mut known = Known::new();
        plain(board(start), &mut known);
        assert!(known.len() > 50_000);
        for (board, values) in known.into_values() {
            let found = tables.advise(&board, FourChance::default()).unwrap();
            let is_near =
                |way: usize| (found.values[way].unwrap_or(-1.0) - values[way].unwrap_or(-1.0)).abs() < 1e-4;
            assert!((0..4).all(is_near), "{board}: {found:?}, {values:?}");
        }
    }
}

#[test]
fn other_odds_and_boards_that_no_game_reaches_fall_to_the_quick_player() {
    let (tables, _folder) = solve("2x3".parse().unwrap());
    let mut coach = Coach::new(Networks::built_in()).knowing(&tables);
    for (rows, odds, measure) in [
        ("2 0 0 / 0 8 4", "0.1", Measure::Solved),
        ("2 0 0 / 0 8 4", "0.5", Measure::Marks),
        ("2 0 0 / 0 8 65536", "0.1", Measure::Marks),
        ("64 64 64 / 64 64 2", "0.1", Measure::Marks),
        ("2 0 / 0 8", "0.1", Measure::Marks),
    ] {
        assert_eq!(coach.advise(&board(rows), odds.parse().unwrap()).measure, measure, "{rows}");
    }
    assert!(tables.trouble().is_none());
}

/// A perfect player's game, but for some random moves in a hundred, and the points that each move threw away.
fn play(tables: &TableSet, size: Size, seed: u64, slips: u32) -> (Game, Vec<f64>) {
    let (mut game, mut random) = (Game::new(Setup::new(seed).with_size(size)), Random::new(seed, 7));
    let mut regrets = Vec::new();
    while !game.is_over() {
        let advice = tables.advise(game.board(), FourChance::default()).unwrap();
        let best = advice.best().unwrap();
        let way = if random.below(100) < slips { Direction::ALL[random.below(4) as usize] } else { best };
        if game.play(way).is_some() {
            regrets.push(advice.values[best as usize].unwrap() - advice.values[way as usize].unwrap());
        }
    }
    (game, regrets)
}

fn review(game: &Game, coach: &mut Coach) -> Review {
    let mut reviewer = Reviewer::new(game.clone());
    while reviewer.step(coach) {}
    reviewer.review()
}

#[test]
fn a_review_with_the_table_gives_each_move_its_true_cost() {
    let size = "2x3".parse().unwrap();
    let (tables, _folder) = solve(size);
    let (mut coach, mut lucks) = (Coach::new(Networks::built_in()).knowing(&tables), Vec::new());
    for (seed, slips) in (0..300).zip([0, 10, 50].repeat(100)) {
        let (game, regrets) = play(&tables, size, seed, slips);
        let review = review(&game, &mut coach);
        assert_eq!(review.measure, Measure::Solved);
        assert!(slips > 0 || review.accuracy() == 100.0);
        for (one, regret) in review.moves.iter().zip(regrets) {
            assert!((one.points_lost.unwrap() - regret).abs() < 1e-3, "{one:?}, {regret}");
            assert!(one.loss <= one.outlook + 1e-6, "{one:?}");
            lucks.push(one.luck);
        }
    }
    let spread = lucks.iter().map(|luck| luck * luck).sum::<f64>().sqrt();
    assert!(spread > 1.0 && lucks.iter().sum::<f64>().abs() < 3.0 * spread);
}

#[test]
fn a_review_that_meets_a_damaged_layer_does_not_claim_to_be_exact() {
    let size = "2x3".parse().unwrap();
    let (tables, folder) = solve(size);
    let (mut game, _) = play(&tables, size, 1, 0);
    game.seek(12);
    let whole = std::fs::read(folder.path().join("2x3.table")).unwrap();
    let sound = review(&game, &mut Coach::new(Networks::built_in()).knowing(&tables));
    // The values of the first layers are the end of the file.
    let rough = (whole.len() * 9 / 10..whole.len()).step_by(400).filter(|&place| {
        let (mut damaged, folder) = (whole.clone(), tempfile::tempdir().unwrap());
        damaged[place] ^= 1;
        std::fs::write(folder.path().join("2x3.table"), damaged).unwrap();
        let tables = TableSet::new(folder.path().into());
        let review = review(&game, &mut Coach::new(Networks::built_in()).knowing(&tables));
        assert!(review.measure == Measure::Marks || review == sound, "{place}");
        review != sound
    });
    assert!(rough.count() > 2);
}

#[test]
fn without_the_table_a_worse_grade_is_truly_a_costlier_move() {
    let size = if scale() > 1 { "3x3" } else { "2x3" }.parse().unwrap();
    let ((tables, _folder), mut coach) = (solve(size), Coach::new(Networks::built_in()));
    let mut by_grade: BTreeMap<Grade, Vec<f64>> = BTreeMap::new();
    for seed in 0..20 * scale() {
        let (game, regrets) = play(&tables, size, seed, 30);
        for (one, regret) in review(&game, &mut coach).moves.iter().zip(regrets) {
            by_grade.entry(one.grade.min(Grade::Mistake)).or_default().push(regret);
        }
    }
    let costs = by_grade.iter().map(|(grade, regrets)| {
        let cost = regrets.iter().sum::<f64>() / regrets.len() as f64;
        println!("{size} {grade:?}: {} moves, which threw away a mean of {cost:.1} points", regrets.len());
        cost
    });
    let [_forced, best, good, inaccuracy, mistake] = costs.collect::<Vec<_>>().try_into().unwrap();
    // The quick player cannot tell a good move from an inaccuracy.
    assert!(2.0 * best < inaccuracy && 2.0 * good.max(inaccuracy) < mistake);
}
