//! What a hint claims is true.

use std::{collections::HashSet, mem::discriminant};

use tilefall_ai::merge::{Coach, Measure, Networks, RISK_MOVES, Reason, quick, risks};
use tilefall_core::merge::{Board, Direction, FourChance, Game, Setup};

use crate::{any_boards, board, new_tiles};

fn free(board: &Board) -> usize {
    board.exponents().iter().filter(|&&step| step == 0).count()
}

#[test]
fn risks_are_those_of_trying_everything() {
    fn risk(board: &Board, direction: Direction, tiles: usize) -> Option<f64> {
        let slide = Some(board.slide(direction)).filter(|slide| slide.moved)?;
        let safest = |board: &Board| {
            Direction::ALL.iter().filter_map(|&way| risk(board, way, tiles - 1)).fold(1.0, f64::min)
        };
        Some(if tiles == 0 {
            0.0
        } else {
            new_tiles(slide.board).iter().map(|(board, odds)| odds * safest(board)).sum()
        })
    }
    let boards =
        ["2 8 2 2 / 4 2 8 4 / 8 64 32 8 / 256 2 64 32", "2 4 8 / 16 32 0", "4 8 2 / 16 2 0 / 32 64 8"];
    for board in boards.map(board) {
        let found = risks(&board, FourChance::default());
        assert!(found.iter().flatten().any(|risk| (0.001..0.999).contains(risk)), "{board}");
        for (direction, found) in Direction::ALL.into_iter().zip(found) {
            assert!((found.unwrap_or(9.0) - risk(&board, direction, RISK_MOVES).unwrap_or(9.0)).abs() < 1e-9);
        }
    }
}

#[test]
fn every_kind_of_reason_is_given_and_each_is_true() {
    let (mut coach, mut kinds) = (Coach::new(Networks::built_in()), HashSet::new());
    let mut game = Game::new(Setup::new(2));
    let played = std::iter::from_fn(|| {
        game.play(quick::advise(game.board(), FourChance::default(), 1).best()?);
        Some(*game.board())
    });
    for board in any_boards(9).take(300).chain(played).chain([board("2 4 / 8 0"), board("2 4 / 0 0")]) {
        let hint = coach.hint(&board, FourChance::default());
        let Some((best, reason)) = hint.advice.best().zip(hint.reason) else { continue };
        let slid = |direction| board.slide(direction).board;
        let count = |board: &Board, tile: u64| {
            board.to_rows().concat().iter().filter(|&&value| value == tile).count()
        };
        let cornered =
            |board: Board, tile| [0, 3, 12, 15].iter().any(|&cell| 1 << board.exponents()[cell] >= tile);
        let stays = |direction, tile: u64| {
            (0..16).all(|cell| {
                1 << board.exponents()[cell] != tile
                    || slid(direction).exponents()[cell] == board.exponents()[cell]
            })
        };
        let holds = match reason {
            Reason::OnlyMove => Direction::ALL.iter().all(|&way| board.slide(way).moved == (way == best)),
            Reason::Safer { risk, rival, rival_risk } => {
                risk < rival_risk
                    && [best, rival].map(|way| hint.risks[way as usize]) == [Some(risk), Some(rival_risk)]
            }
            Reason::Makes { tile } => {
                count(&slid(best), tile) > count(&board, tile) && count(&board, tile / 2) >= 2
            }
            Reason::KeepsCorner { tile, rival } => {
                cornered(board, tile) && cornered(slid(best), tile) && !cornered(slid(rival), tile)
            }
            Reason::ReachesCorner { tile } => {
                tile == board.largest() && !cornered(board, tile) && cornered(slid(best), tile)
            }
            Reason::Pairs { tile } => Direction::ALL
                .iter()
                .any(|&way| count(&slid(best).slide(way).board, 2 * tile) > count(&slid(best), 2 * tile)),
            Reason::MoreRoom { free: ours, rival, rival_free } => {
                ours > rival_free && [ours, rival_free] == [best, rival].map(|way| free(&slid(way)))
            }
            Reason::Holds { tile, rival } => stays(best, tile) && !stays(rival, tile),
            Reason::Leaves { free: ours } => ours == free(&slid(best)),
        };
        assert!(holds, "{board}: {best}, {reason:?}");
        kinds.insert(discriminant(&reason));
    }
    assert_eq!(kinds.len(), 9);
}

#[test]
fn each_board_gets_the_best_player_for_it() {
    let mut coach = Coach::new(Networks::built_in());
    let usual = board("2 _ _ 2 / 4 2 _ _ / 8 16 4 2 / 64 32 8 4");
    let [tenth, half] = ["0.1", "0.5"].map(|odds| coach.hint(&usual, odds.parse().unwrap()));
    assert!(
        tenth.advice.measure == Measure::Outlook
            && half.advice.measure == Measure::Outlook
            && tenth.advice != half.advice
    );
    assert_eq!(
        coach.hint(&usual.with_exponent(12, 12), FourChance::default()).advice.measure,
        Measure::Safety
    );
    let small = coach.hint(&board("2 8 2 / 4 2 0 / 8 64 0"), FourChance::default());
    assert!(small.advice.measure == Measure::Marks && small.advice.depth > quick::USUAL_DEPTH);
}

#[test]
fn a_hint_does_not_pull_a_tidy_row_from_its_wall() {
    let mut coach = Coach::new(Networks::built_in());
    for rows in [
        "0 0 2 0 / 2 4 0 0 / 8 16 4 2 / 512 128 64 8",
        "0 0 0 0 / 0 0 2 0 / 2 4 8 2 / 256 128 32 16",
        "0 2 0 0 / 2 4 0 0 / 16 32 8 4 / 1024 512 128 32",
        "0 2 0 0 / 2 4 0 0 / 16 32 8 4 / 4096 1024 256 64",
    ] {
        let values = coach.advise(&board(rows), FourChance::default()).values;
        assert!(
            values.iter().flatten().all(|&value| Some(value) >= values[Direction::Up as usize]),
            "{rows}: {values:?}"
        );
    }
}

#[test]
fn a_hint_takes_a_safe_win() {
    let mut coach = Coach::new(Networks::built_in());
    for rows in
        ["1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 2", "1024 1024 4 2 / 2 4 8 16 / 0 0 2 4 / 0 0 0 2"]
    {
        assert_eq!(
            coach.hint(&board(rows), FourChance::default()).reason,
            Some(Reason::Makes { tile: 2048 }),
            "{rows}"
        );
    }
}
