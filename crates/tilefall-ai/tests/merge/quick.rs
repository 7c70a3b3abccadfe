//! The quick player of 2048.

use tilefall_ai::merge::quick::{Search, advise, evaluate};
use tilefall_core::merge::{Direction, FourChance, Game, Setup, Size};

use crate::board;

#[test]
fn it_matches_its_table() {
    let board = board("2 _ _ 2 / 4 2 _ _ / 8 16 4 2 / 64 32 8 4");
    assert_eq!(evaluate(&board), 5.8);
    for (depth, values, leaves) in
        [(2, "8.5037 1.9817 9.4318 9.6019", 1_660), (3, "11.1562 5.1018 11.1691 12.1200", 66_350)]
    {
        let advice = advise(&board, FourChance::default(), depth);
        assert_eq!(advice.values.map(|value| format!("{:.4}", value.unwrap())).join(" "), values);
        assert_eq!((advice.leaves, advice.best()), (leaves, Some(Direction::Down)));
    }
}

#[test]
fn it_avoids_a_certain_loss_and_has_no_advice_after_one() {
    let advice = advise(&board("8 16 / 32 0"), FourChance::default(), 2);
    assert_eq!(advice.values, [None, None, Some(-1000.0), Some(-1000.0)]);
    let advice = advise(&board("64 128 256 / 4 32 0"), FourChance::default(), 2);
    assert!(advice.values[2] > advice.values[3] && advice.best() == Some(Direction::Right));
    assert_eq!(advise(&board("2 4 / 4 2"), FourChance::default(), 2).best(), None);
}

#[test]
fn at_every_size_its_moves_are_legal_and_slices_change_nothing() {
    for (rows, columns) in (2..=8).flat_map(|rows| (2..=8).map(move |columns| (rows, columns))) {
        let mut game = Game::new(Setup::new(5).with_size(Size::new(rows, columns).unwrap()));
        for _ in 0..3 {
            let whole = advise(game.board(), FourChance::default(), 2);
            let mut search = Search::new(game.board(), FourChance::default(), 2);
            assert_eq!(std::iter::repeat_with(|| search.run(50)).flatten().next(), Some(whole));
            assert!(game.play(whole.best().unwrap()).is_some());
        }
    }
}
