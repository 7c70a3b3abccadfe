//! The stated safety is the chance of lasting 500 moves by the hints. This test prints its figures.

use tilefall_ai::merge::{Coach, Measure, Networks};
use tilefall_core::merge::{Board, FourChance};

use crate::{
    board,
    hard_boards::{hard_board, lasts},
    scale,
};

fn stated(coach: &mut Coach, board: &Board) -> f64 {
    let (plain, advice) = (
        coach.advise(board, FourChance::default()),
        coach.calibrated_hint(board, FourChance::default()).advice,
    );
    assert!(advice.measure == Measure::Safety && advice.best() == plain.best());
    advice.values[advice.best().unwrap() as usize].unwrap()
}

/// The stated safety, and the share of runs that lasted.
fn stated_and_lasted(coach: &mut Coach, board: &Board) -> (f64, f64) {
    let (stated, runs) = (stated(coach, board), 30 * scale());
    let lasted = (0..runs).filter(|&seed| lasts(coach, board, seed)).count();
    println!("{board}: stated {:.0}%; lasted {lasted} of {runs}", 100.0 * stated);
    (stated, lasted as f64 / runs as f64)
}

#[test]
fn a_board_that_only_the_book_plays_well_is_stated_as_it_lasts() {
    let board = board("16384 8192 4096 4 / 2048 1024 512 8 / 128 64 16 2 / 2 4 0 0");
    let (stated, lasted) = stated_and_lasted(&mut Coach::new(Networks::built_in()), &board);
    assert!((stated - lasted).abs() < 0.2);
}

#[test]
fn a_board_that_the_network_overrates_is_stated_as_it_lasts() {
    let mut coach = Coach::new(Networks::built_in());
    let board = board("32768 16384 8192 4096 / 2048 1024 512 8 / 4 2 0 0 / 2 0 0 0");
    let guess = coach.advise(&board, FourChance::default()).values.into_iter().flatten().fold(0.0, f64::max);
    let (stated, lasted) = stated_and_lasted(&mut coach, &board);
    assert!(guess > lasted + 0.2 && (stated - lasted).abs() < 0.2, "{guess}");
}

#[test]
fn a_board_of_the_book_with_large_tiles_out_of_order_is_not_written_off() {
    let board = board("16384 8192 4096 2 / 1024 2048 512 8 / 4 2 0 0 / 2 0 0 0");
    let (stated, lasted) = stated_and_lasted(&mut Coach::new(Networks::built_in()), &board);
    assert!((stated - lasted).abs() < 0.3);
}

#[test]
fn boards_last_about_as_often_as_is_stated() {
    let mut coach = Coach::new(Networks::built_in());
    // The calibration was fitted to seeds under 2000.
    let trial = |seed| {
        let board = hard_board(seed);
        (stated(&mut coach, &board), f64::from(lasts(&mut coach, &board, seed)))
    };
    let trials: Vec<_> = (10_000..10_000 + 24 * scale() * scale()).map(trial).collect();
    for bin in [0.0..0.2, 0.2..0.5, 0.5..0.8, 0.8..0.95, 0.95..1.1] {
        let inside: Vec<_> = trials.iter().filter(|(stated, _)| bin.contains(stated)).collect();
        let count = inside.len() as f64;
        let (stated, lasted) =
            inside.iter().fold((0.0, 0.0), |sums, trial| (sums.0 + trial.0, sums.1 + trial.1));
        println!(
            "{count} boards: stated {:.0}%, lasted {:.0}%",
            100.0 * stated / count,
            100.0 * lasted / count
        );
        // Ten points, and two standard errors for so few runs.
        let spread = inside.iter().map(|(stated, _)| stated * (1.0 - stated)).sum::<f64>().sqrt();
        assert!((stated - lasted).abs() <= 0.1 * count + 2.0 * spread, "{bin:?}");
    }
}
