//! The book of endgames: what goes into it, its file, and how the strong player uses it.

use tilefall_ai::merge::{
    Book, Networks, Oracle, Strong,
    learned::{Packed, Reach},
    tables::{Endgame, Table, excerpt},
};
use tilefall_core::merge::{Board, FourChance, Game, Setup};

use crate::{board, endgames::TINY, scale, tables_of};

const SIX_LARGE: &str = "16384 8192 4096 8 / 2048 1024 512 4 / 2 4 8 2 / 0 0 2 0";

#[test]
fn it_holds_nearly_every_board_of_the_best_play_with_the_risk_that_the_table_gives() {
    let endgame = Endgame::new(TINY);
    let (tables, _folder) = tables_of(&endgame, &[TINY]);
    let table = Table::open(endgame, &tables.path(&endgame)).unwrap();
    let [short, long] = [1e-2, 1e-5].map(|chance| excerpt(&table, chance).unwrap());
    assert!(0 < short.boards() && 2 * short.boards() < long.boards());
    let mut made = Book::default();
    made.insert(&TINY, long);
    let book = Book::read(&made.to_bytes().unwrap()).unwrap();
    assert_eq!(book, made);

    let start = board("32768 16384 8192 4096 / 256 512 1024 2048 / 128 64 2 0 / 0 0 0 2");
    let (chapter, mut held, mut played) = (book.chapter(&TINY).unwrap(), 0, 0);
    for seed in 0..100 {
        let mut game = Game::new(Setup::new(seed).with_start(start, 0));
        while let Some(advice) = tables.advise(game.board(), FourChance::default()) {
            let best = advice.best().unwrap();
            let after = game.board().slide(best).board;
            if after.exponents()[9] != 6 {
                break;
            }
            if let Some(risk) = chapter.risk(&TINY, Packed::new(after.exponents().iter().copied())) {
                assert!(
                    (1.0 - f64::from(risk) - advice.values[best as usize].unwrap()).abs() < 1e-3,
                    "{after}"
                );
                held += 1;
            }
            played += 1;
            game.play(best);
        }
    }
    assert!(played > 1000 && held > played * 95 / 100, "{held} of {played}");
}

#[test]
fn it_gives_the_same_values_in_every_corner_and_only_at_the_usual_odds() {
    let mut strong = Strong::new(Networks::built_in());
    let mut best_value = |board: &Board, odds: &str, reach| {
        let advice = strong.advise(board, odds.parse().unwrap(), reach);
        (advice.best().unwrap(), advice.values[advice.best().unwrap() as usize].unwrap())
    };
    let turned = |board: &Board| {
        (0..16).fold(*board, |image, cell| {
            image.with_exponent(cell, board.exponents()[cell % 4 * 4 + 3 - cell / 4])
        })
    };
    let mut game = Game::new(Setup::new(1).with_start(board(SIX_LARGE), 0));
    for _ in 0..60 {
        let mut image = *game.board();
        let (best, value) = best_value(&image, "0.1", Strong::USUAL_REACH);
        // The table's chance. The network alone says over 90%.
        assert!((0.78..0.85).contains(&value), "{image}: {value}");
        assert!(best_value(&image, "0.11", Strong::USUAL_REACH).1 > 0.9);
        assert!(best_value(&image, "0.1", Reach::Depth(2)).1 > 0.9);
        for _ in 0..3 {
            image = turned(&image);
            assert_eq!(best_value(&image, "0.1", Strong::USUAL_REACH).1, value);
        }
        game.play(best);
    }
}

/// The table's own chance is 83%, and that of the search alone is near 70%.
#[test]
fn with_it_the_strong_player_passes_six_large_tiles_about_as_often_as_the_table() {
    let mut strong = Strong::new(Networks::built_in());
    let passes = |seed: &u64| {
        let mut game = Game::new(Setup::new(*seed).with_start(board(SIX_LARGE), 0));
        while game.board().largest() < 32_768 {
            match strong.advise(game.board(), FourChance::default(), Strong::USUAL_REACH).best() {
                Some(best) => game.play(best),
                None => return false,
            };
        }
        true
    };
    let games = 200 * scale();
    let passed = (0..games).filter(passes).count();
    println!("passed {passed} of {games}");
    assert!(passed as f64 >= 0.76 * games as f64);
}
