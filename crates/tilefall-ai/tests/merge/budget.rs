//! Every search ends within its budget, whatever the board.

use tilefall_ai::merge::{Coach, Deepening, Limit, Networks, Reviewer, deepest, learned::MOST_LEAVES, quick};
use tilefall_core::{
    merge::{Board, Direction, FourChance, Game, Save, Setup, Size},
    random::Random,
};

use crate::{any_boards, board};

/// Full or nearly so, and with as few as one kind of tile, so that a move can open half of it.
fn crowded(size: Size, random: &mut Random) -> Board {
    let (kinds, empty) = (1 + random.below(9), random.below(3));
    let area = size.rows() * size.columns();
    let opening = *Game::new(Setup::new(0).with_size(size)).board();
    (0..area).fold(opening, |board, cell| {
        let is_empty = cell > 0 && random.below(area as u32) < empty;
        board.with_exponent(cell, if is_empty { 0 } else { 1 + random.below(kinds) as u8 })
    })
}

#[test]
fn the_quick_player_keeps_its_budget_at_every_size() {
    let (mut random, odds) = (Random::new(15, 0), FourChance::default());
    for (rows, columns) in Size::SIDES.flat_map(|rows| Size::SIDES.map(move |columns| (rows, columns))) {
        for limit in [
            Coach::QUICK_LIMIT,
            Coach::QUICK_LIMIT,
            Limit { depth: 8, nodes: 600 + u64::from(random.below(9000)) },
        ] {
            let board = crowded(Size::new(rows, columns).unwrap(), &mut random);
            let mut search = Deepening::new(&board, odds, limit);
            let advice = search.finish();
            assert!(search.nodes() <= limit.nodes, "{board}: {} nodes", search.nodes());
            assert_eq!(advice, quick::advise(&board, odds, advice.depth), "{board}");
            let mut sliced = Deepening::new(&board, odds, limit);
            assert_eq!(std::iter::repeat_with(|| sliced.run(500)).flatten().next(), Some(advice));
        }
    }
}

#[test]
fn the_coach_sees_two_moves_ahead_even_on_an_empty_board() {
    let one_tile = board(&format!("0 0 0 0 0 0 0 0 0 2{}", " 0".repeat(54)));
    assert_eq!(Coach::new(Networks::built_in()).advise(&one_tile, FourChance::default()).depth, 2);
}

#[test]
fn a_full_board_with_many_merges_gets_a_hint_and_a_limit_on_its_depth() {
    let full = board("2 4 2 2 4/4 8 4 8 2/16 32 8 8 4/64 128 32 16 16/1024 512 256 64 8");
    let advice = Coach::new(Networks::built_in()).advise(&full, FourChance::default());
    assert!(advice.best().is_some() && advice.depth >= 3 && advice.leaves <= Coach::QUICK_LIMIT.nodes);
    let size_at = |depth| quick::advise(&full, FourChance::default(), depth).leaves;
    assert!(matches!([4, 8].map(|wanted| deepest(wanted, 1_000_000_000, size_at)), [4, 5 | 6]));
}

#[test]
fn the_strong_player_keeps_its_budget() {
    let mut coach = Coach::new(Networks::built_in());
    for board in any_boards(10).take(150).chain(any_boards(15).take(150)) {
        let advice = coach.advise(&board, FourChance::default());
        assert!(advice.leaves <= MOST_LEAVES && advice.best().is_some() == board.can_move(), "{board}");
    }
}

#[test]
fn a_lost_game_on_a_large_board_is_reviewed_to_its_end() {
    let game = include_str!("lost-6x4.txt").parse::<Save>().unwrap().game;
    let (mut reviewer, mut coach) = (Reviewer::new(game.clone()), Coach::new(Networks::built_in()));
    while reviewer.step(&mut coach) {}
    assert_eq!((reviewer.review().moves.len(), reviewer.review().over), (game.moves(), game.is_over()));
}

#[test]
fn a_large_board_that_is_half_empty_is_in_no_danger_however_untidy() {
    let untidy = board(&format!(
        "{}{}",
        "2 4096 8 512 2 1024 4 256 512 4 2048 2 128 8 64 2 ".repeat(2),
        "0 ".repeat(32)
    ));
    let mut game = Game::new(Setup::new(1).with_start(untidy, 0));
    game.play(Direction::Down).unwrap();
    let mut reviewer = Reviewer::new(game);
    reviewer.step(&mut Coach::new(Networks::built_in()));
    assert!(reviewer.review().moves[0].outlook > 0.9);
}
