//! The book of endgames: what goes into it, its file, and how the strong player uses it.

use tilefall_ai::merge::{
    Book, Networks, Strong,
    learned::{Packed, Reach},
    tables::{Endgame, Table, excerpt},
};
use tilefall_core::merge::{Board, FourChance, Game, Setup};

use crate::{board, endgames::TINY, tables_of};

const SIX_LARGE: &str = "16384 8192 4096 8 / 2048 1024 512 4 / 2 4 8 2 / 0 0 2 0";

#[test]
fn it_holds_best_moves_of_the_table_and_more_of_them_at_a_lower_gain() {
    let endgame = Endgame::new(TINY);
    let (tables, _folder) = tables_of(&endgame, &[TINY]);
    let table = Table::open(endgame, &tables.path(&endgame)).unwrap();
    let [few, many] = [1e-4, 1e-7].map(|gain| excerpt(&table, Networks::built_in(), gain).unwrap());
    assert!(!few.is_empty() && 2 * few.len() < many.len(), "{} and {}", few.len(), many.len());

    let mut made = Book::default();
    made.insert(&TINY, many.iter().copied());
    let book = Book::read(&made.to_bytes().unwrap()).unwrap();
    assert_eq!((&book, book.boards()), (&made, many.len()));
    for (board, way) in many {
        let values = table.moves(board).unwrap().unwrap().map(|value| value.unwrap_or(0.0));
        assert!(values.iter().all(|value| *value <= values[way] + 1e-7), "{board:?}");
        assert_eq!(book.best(&TINY, board), Some(way));
    }
    assert_eq!(book.best(&TINY, Packed(0)), None);
}

#[test]
fn its_move_comes_first_in_every_symmetry_and_only_at_the_usual_odds() {
    let (mut strong, usual) = (Strong::new(Networks::built_in()), FourChance::default());
    let mut game = Game::new(Setup::new(1).with_start(board(SIX_LARGE), 0));
    let (mut corrected, mut corrected_at_other_odds) = (0, 0);
    let turned = |board: &Board| {
        (0..16).fold(*board, |image, cell| {
            image.with_exponent(cell, board.exponents()[cell % 4 * 4 + 3 - cell / 4])
        })
    };
    for _ in 0..150 {
        let board = *game.board();
        let advice = strong.advise(&board, usual, Strong::USUAL_REACH);
        let best = advice.best().unwrap();
        // A search of the book's depth that comes to another move shows the book at work.
        if advice.depth == 2 && strong.advise(&board, usual, Reach::Depth(2)).best() != Some(best) {
            corrected += 1;
            let (mut image, mut after) = (board, board.slide(best).board);
            for _ in 0..3 {
                (image, after) = (turned(&image), turned(&after));
                let best = strong.advise(&image, usual, Strong::USUAL_REACH).best().unwrap();
                assert_eq!(image.slide(best).board, after);
            }
            let at_other_odds = strong.advise(&board, "0.1001".parse().unwrap(), Strong::USUAL_REACH);
            corrected_at_other_odds += u32::from(at_other_odds.best() == Some(best));
        }
        game.play(best);
    }
    assert!(corrected >= 10 && corrected_at_other_odds < corrected, "{corrected}, {corrected_at_other_odds}");
}

/// The table's own chance is 83%, and that of the search alone is near 70%.
#[test]
fn with_it_the_strong_player_passes_six_large_tiles_nearly_as_often_as_the_table() {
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
    let games = 100 * crate::scale();
    let passed = (0..games).filter(passes).count();
    println!("passed {passed} of {games}");
    assert!(passed as f64 >= 0.75 * games as f64);
}
