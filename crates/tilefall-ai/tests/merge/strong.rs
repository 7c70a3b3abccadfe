//! Packed boards, the search and the strong player, each against the plain rules.

use tilefall_ai::merge::{
    Networks, Strong,
    learned::{Aim, Network, Packed, Reach, Valuer},
    play_out_together,
};
use tilefall_ai::simulate::Limits;
use tilefall_core::merge::{Board, Direction, FourChance, Game, Setup};

use crate::{any_boards, board, new_tiles};

fn packed(board: &Board) -> Packed {
    Packed::new(board.exponents().iter().copied())
}

fn strong() -> Strong<'static> {
    Strong::new(Networks::built_in())
}

#[test]
fn packed_boards_move_as_the_rules_say() {
    for board in any_boards(14).take(5000) {
        for (direction, slid) in Direction::ALL.into_iter().zip(packed(&board).slides()) {
            let slide = board.slide(direction);
            assert_eq!(
                (slid.board, slid.gained.into()),
                (packed(&slide.board), slide.gained),
                "{board} {direction}"
            );
        }
        assert_eq!(
            packed(&board).empty_cells().count(),
            board.exponents().iter().filter(|&&step| step == 0).count()
        );
        assert_eq!(packed(&board).exceeds(9), board.largest() > 512);
    }
}

#[test]
fn the_search_equals_expectimax_with_no_table() {
    fn plain(network: &Network, board: &Board, direction: Direction, depth: u32) -> Option<f64> {
        let slide = Some(board.slide(direction)).filter(|slide| slide.moved)?;
        let best = |board: &Board| {
            Direction::ALL.iter().filter_map(|&way| plain(network, board, way, depth - 1)).fold(0.0, f64::max)
        };
        let (value, is_points) =
            (f64::from(network.value(packed(&slide.board))), network.aim() == Aim::Points);
        let rest = match depth {
            1 if is_points => value.max(1.0),
            1 => 1.0 + value.max(-0.999).powi(3),
            _ => new_tiles(slide.board).iter().map(|(board, odds)| odds * best(board)).sum::<f64>(),
        };
        Some(if is_points { slide.gained as f64 + rest } else { rest })
    }
    let files: [(&[u8], f64); 2] = [
        (include_bytes!("../golden/whole-1.safetensors"), 0.05),
        (include_bytes!("../../weights/strong.safetensors.gz"), 1e-5),
    ];
    for (file, margin) in files {
        let (network, _) = Network::read(file).unwrap();
        let mut strong = Strong::with(&network);
        for (board, depth) in any_boards(6).zip([1, 2, 3].repeat(10)) {
            let found = strong.advise(&board, FourChance::default(), Reach::Depth(depth));
            for (direction, value) in Direction::ALL.into_iter().zip(found.values) {
                let wanted = plain(&network, &board, direction, depth);
                assert!(
                    (value.unwrap_or(-9.0) - wanted.unwrap_or(-9.0)).abs() < margin,
                    "{board}: {value:?}, {wanted:?}"
                );
            }
        }
    }
}

#[test]
fn advice_does_not_depend_on_earlier_questions() {
    let (mut used, mut game) = (strong(), Game::new(Setup::new(3)));
    for _ in 0..60 {
        let advice = used.advise(game.board(), FourChance::default(), Strong::USUAL_REACH);
        assert_eq!(advice, strong().advise(game.board(), FourChance::default(), Strong::USUAL_REACH));
        game.play(advice.best().unwrap());
    }
}

#[test]
fn a_game_on_packed_boards_is_the_game_of_its_seed() {
    for (seed, odds) in [(1, "0.1"), (2, "0.1"), (3, "0.6")] {
        let (mut strong, odds) = (strong(), odds.parse().unwrap());
        let played = strong.play_out(seed, odds, Reach::Depth(1), Limits::default(), || false);
        let mut game = Game::new(Setup::new(seed).with_four_chance(odds));
        for &direction in &played.moves {
            assert_eq!(strong.advise(game.board(), odds, Reach::Depth(1)).best(), Some(direction));
            game.play(direction);
        }
        assert_eq!(
            (game.score(), game.board().largest(), game.is_over()),
            (played.score, played.largest, played.over)
        );
    }
}

#[test]
fn games_played_together_are_those_played_alone() {
    let files: [&[u8]; 3] = [
        include_bytes!("../golden/whole-1.safetensors"),
        include_bytes!("../golden/survival-1.safetensors"),
        include_bytes!("../golden/safety-1.safetensors"),
    ];
    for (file, most_moves) in files.into_iter().zip([u64::MAX, 100, u64::MAX]) {
        let ((network, _), limits) = (Network::read(file).unwrap(), Limits::default().most_moves(most_moves));
        let alone = |seed| {
            Strong::with(&network).play_out(seed, FourChance::default(), Reach::Depth(1), limits, || false)
        };
        let together = play_out_together(&network, 0..9, FourChance::default(), limits, || false);
        assert_eq!(together, (0..9).map(alone).collect::<Vec<_>>());
        assert!(together.iter().all(|game| game.over || game.moves.len() as u64 == most_moves));
    }
}

#[test]
fn with_one_move_of_search_it_makes_8192_in_most_games() {
    let mut strong = strong();
    let games = (0..8).map(|seed| {
        strong.play_out(
            seed,
            FourChance::default(),
            Reach::Depth(2),
            Limits::default().most_moves(4200),
            || false,
        )
    });
    assert!(games.filter(|game| game.largest >= 8192).count() >= 6);
}

#[test]
fn with_tiles_up_to_131072_it_knows_which_moves_are_open() {
    let mut strong = strong();
    for board in any_boards(17).take(300) {
        let advice = strong.advise(&board, FourChance::default(), Reach::Depth(2));
        assert_eq!(
            advice.values.map(|value| value.is_some()),
            Direction::ALL.map(|way| board.slide(way).moved),
            "{board}"
        );
    }
}

#[test]
fn it_folds_the_longest_row_into_131072() {
    let row = board("65536 32768 16384 8192 / 512 1024 2048 4096 / 256 128 64 32 / 4 4 8 16");
    let made = (0..4).filter(|&seed| {
        let (mut strong, mut game) = (strong(), Game::new(Setup::new(seed).with_start(row, 0)));
        while let Some(best) = strong.advise(game.board(), FourChance::default(), Strong::USUAL_REACH).best()
        {
            if game.play(best).is_none() || game.moves() == 200 {
                break;
            }
        }
        game.board().largest() == 131_072
    });
    assert!(made.count() >= 3);
}

/// By the outlook alone, this game took a real risk for a tidier board, and ended at 1024.
#[test]
fn before_2048_it_takes_no_risk_for_a_tidier_board() {
    let played = strong().play_out(
        88_000_437,
        FourChance::default(),
        Strong::USUAL_REACH,
        Limits::default().most_moves(1050),
        || false,
    );
    assert_eq!(played.largest, 2048);
}

/// With the gap at 4096 closed, the new 4096 would seem to be a twin of the 8192, and be moved out of the block to meet it.
#[test]
fn beside_32768_it_sees_no_merge_that_cannot_be() {
    let (mut strong, start) =
        (strong(), board("32768 16384 8192 2 / 2048 1024 512 512 / 0 4 16 4 / 0 0 2 0"));
    let ends_in_place = |&seed: &u64| {
        let mut game = Game::new(Setup::new(seed).with_start(start, 0));
        while !game.board().exponents().contains(&12) {
            game.play(
                strong.advise(game.board(), FourChance::default(), Strong::USUAL_REACH).best().unwrap(),
            );
        }
        game.board().exponents()[4] == 12
    };
    assert!((0..20).filter(ends_in_place).count() >= 18);
}
