use crate::*;

const PRESS_LEFT: Input = Input::Press(Move::Left);
const PRESS_RIGHT: Input = Input::Press(Move::Right);
const PRESS_DOWN: Input = Input::Press(Move::Down);

fn column_at(game: &mut Game, time: u32) -> i32 {
    game.advance(time);
    corner(game).0
}

#[test]
fn a_held_key_moves_at_once_then_after_das_then_every_arr() {
    let mut game = modern("", "O");
    game.play(10, PRESS_LEFT);
    assert_eq!(
        [10, 176, 177, 209, 210, 243, 900].map(|time| column_at(&mut game, time)),
        [3, 3, 2, 2, 1, 0, 0]
    );

    let mut instant = modern("", "O");
    play(&mut instant, &[handling(&[("das", "100"), ("arr", "0")]), PRESS_RIGHT]);
    assert_eq!([99, 100].map(|time| column_at(&mut instant, time)), [5, 8]);
}

#[test]
fn holding_right_at_the_wall_and_tapping_left_steps_once_and_goes_back() {
    let mut game = modern("", "O");
    game.play(0, PRESS_RIGHT);
    game.play(500, PRESS_LEFT);
    assert_eq!(column_at(&mut game, 560), 7);
    game.play(560, Input::Release(Move::Left));
    assert_eq!(corner(&game).0, 8);
}

#[test]
fn letting_go_of_all_keys_moves_nothing() {
    for (first, second, column) in [(PRESS_RIGHT, PRESS_LEFT, 7), (PRESS_LEFT, PRESS_RIGHT, 1)] {
        let mut game = modern("", "O");
        game.play(0, first);
        game.play(500, second);
        game.release_keys();
        assert_eq!(column_at(&mut game, 900), column);
    }
}

#[test]
fn dcd_delays_the_next_piece_even_before_the_repeat_has_started() {
    let mut game = modern("", "OO");
    play(&mut game, &[handling(&[("dcd", "100")]), PRESS_LEFT]);
    game.play(160, DROP);
    assert_eq!([259, 260].map(|time| column_at(&mut game, time)), [4, 3]);
}

#[test]
fn a_charged_repeat_carries_over_to_the_next_piece() {
    let mut game = modern("", "OO");
    play(&mut game, &[handling(&[("arr", "0")]), PRESS_LEFT]);
    game.play(300, DROP);
    assert_eq!(corner(&game), (0, 19));
}

#[test]
fn a_hard_drop_then_left_in_the_same_millisecond_lands_on_the_ghost() {
    let mut game = modern("", "TO");
    let ghost = game.state().ghost();
    assert_eq!(lock_in(&play(&mut game, &[DROP, PRESS_LEFT])).map(|lock| lock.piece), ghost);
    assert_eq!(corner(&game).0, 3);
}

#[test]
fn soft_drop_is_a_factor_of_gravity_and_scores_by_the_cell() {
    let mut game = modern("", "O");
    game.play(0, PRESS_DOWN);
    game.play(500, Input::Release(Move::Down));
    game.advance(1499);
    assert_eq!((corner(&game).1, game.state().tally().score), (8, 11));
    game.play(1500, DROP);
    assert_eq!(game.state().tally().score, 11 + 2 * 7);
}

#[test]
fn with_instant_soft_drop_held_a_turn_on_the_floor_kicks() {
    let mut game = modern("", "T");
    play(&mut game, &[handling(&[("soft-drop", "instant")]), PRESS_DOWN]);
    assert_eq!(corner(&game), (3, 0));
    game.play(100, CW);
    assert_eq!(cells(&game), [(3, 0), (3, 1), (4, 1), (3, 2)]);
}

#[test]
fn with_instant_gravity_a_sliding_piece_drops_into_the_first_gap() {
    let mut game = Game::new(setup(custom(&[("gravity", "instant")]), Mode::Endless, "GG..GGGGG.", "O"));
    play(&mut game, &[handling(&[("das", "0"), ("arr", "0")]), PRESS_LEFT]);
    assert_eq!(corner(&game), (2, 0));
}
