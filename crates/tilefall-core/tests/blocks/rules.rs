use tilefall_core::blocks::Ending;

use crate::*;

#[test]
fn pieces_enter_flat_side_down_and_drop_a_row() {
    for (kind, expected) in [
        ("I", [(3, 19), (4, 19), (5, 19), (6, 19)]),
        ("O", [(4, 19), (5, 19), (4, 20), (5, 20)]),
        ("T", [(3, 19), (4, 19), (5, 19), (4, 20)]),
        ("S", [(3, 19), (4, 19), (4, 20), (5, 20)]),
        ("Z", [(4, 19), (5, 19), (3, 20), (4, 20)]),
        ("J", [(3, 19), (4, 19), (5, 19), (3, 20)]),
        ("L", [(3, 19), (4, 19), (5, 19), (5, 20)]),
    ] {
        assert_eq!(cells(&modern("", kind)), expected, "{kind}");
    }
    assert_eq!(corner(&modern(&"....G...../".repeat(20), "T")), (3, 20));
}

/// The first pieces of a game, spread over the field so that it does not top out.
fn dealt(rules: Rules, seed: u64, count: usize) -> Vec<Kind> {
    let mut game = Game::new(Setup::new(seed, rules, Mode::Zen).unwrap());
    let spread = |index: usize| vec![if index.is_multiple_of(2) { LEFT } else { RIGHT }; index / 2 % 3 * 4];
    (0..count).map(|index| place(&mut game, &spread(index)).piece.kind()).collect()
}

#[test]
fn a_bag_holds_one_of_each_and_a_uniform_dealer_repeats() {
    let distinct = |kinds: &[Kind]| Kind::ALL.iter().filter(|kind| kinds.contains(kind)).count();
    let wide = |name, value| custom(&[("field", "20x40"), (name, value)]);
    assert!(dealt(wide("dealer", "bag"), 5, 42).chunks(7).all(|bag| distinct(bag) == 7));
    assert!(
        dealt(wide("pieces", "six"), 5, 42)
            .chunks(6)
            .all(|bag| distinct(bag) == 6 && !bag.contains(&Kind::Z))
    );
    let uniform = dealt(wide("dealer", "uniform"), 5, 42);
    assert!(distinct(&uniform) == 7 && uniform.chunks(7).any(|run| distinct(run) < 6));
    assert_ne!(dealt(Rules::Modern, 1, 7), dealt(Rules::Modern, 2, 7));
}

#[test]
fn five_previews_and_one_hold_for_each_piece() {
    let mut game = modern("", "TIOSZJL");
    assert_eq!(game.state().queue(), Kind::read_queue("IOSZJ").unwrap());
    play(&mut game, &[CW, LEFT, Input::Hold, Input::Hold]);
    assert_eq!((game.state().hold(), game.state().piece().unwrap().kind()), (Some(Kind::T), Kind::I));
    play(&mut game, &[DROP, Input::Hold]);
    assert_eq!((game.state().hold(), cells(&game)), (Some(Kind::O), cells(&modern("", "T"))));
}

#[test]
fn turns_kick_off_walls_and_floor() {
    let mut game = modern("", "I");
    play(&mut game, &[CW, LEFT, LEFT, LEFT, LEFT, LEFT, CCW]);
    assert_eq!(cells(&game), [(0, 19), (1, 19), (2, 19), (3, 19)]);
    sink(&mut game);
    play(&mut game, &[CW]);
    assert_eq!(cells(&game), [(3, 0), (3, 1), (3, 2), (3, 3)], "the fifth offset, (1, 2)");
}

#[test]
fn a_half_turn_tries_one_offset_away_from_the_flat_side() {
    let mut game = modern("", "T");
    sink(&mut game);
    play(&mut game, &[HALF]);
    assert_eq!(cells(&game), [(4, 0), (3, 1), (4, 1), (5, 1)]);
    for (turn, way, column) in [(CW, LEFT, 0), (CCW, RIGHT, 8)] {
        let mut game = modern("", "T");
        play(&mut game, &[turn, way, way, way, way, way]);
        assert_eq!(play(&mut game, &[HALF]), [Event::Turned(Rotation::Half)]);
        assert_eq!(corner(&game).0, column);
    }
}

#[test]
fn six_turns_in_its_box_with_no_kicks() {
    let six =
        |queue| Game::new(setup(custom(&[("pieces", "six"), ("field", "7x9")]), Mode::Endless, "", queue));
    assert_eq!(cells(&six("S")), [(2, 8), (3, 8), (3, 9), (3, 10), (4, 10)]);
    let mut game = six("O");
    play(&mut game, &[CW]);
    assert_eq!(cells(&game), [(2, 8), (3, 8), (2, 9), (3, 9)]);
    let mut game = six("I");
    sink(&mut game);
    assert_eq!(play(&mut game, &[CW]), []);
}

#[test]
fn gravity_follows_the_level_and_is_instant_from_19() {
    let at = |level| Game::new(setup(Rules::Modern, Mode::Marathon, "", "O").with_level(level).unwrap());
    for (level, ten_rows) in [(1, 10_000), (5, 3552), (10, 642), (18, 15)] {
        assert_eq!(time_until(&mut at(level), |game| corner(game).1 <= 9), ten_rows, "level {level}");
    }
    assert_eq!(corner(&at(19)), (4, 0));
    let mut fixed = Game::new(setup(custom(&[("gravity", "2.5")]), Mode::Endless, "", "O"));
    assert_eq!(time_until(&mut fixed, |game| corner(game).1 == 9), 4000);
}

#[test]
fn a_piece_locks_after_500_ms_and_fifteen_restarts() {
    let mut game = modern("", "O");
    sink(&mut game);
    assert_eq!(lock_time(&mut game.clone()), 500);
    for step in 1..=16 {
        game.play(step * 400, if step % 2 == 0 { LEFT } else { RIGHT });
    }
    assert_eq!(lock_time(&mut game), 15 * 400 + 500);
}

#[test]
fn a_new_lowest_row_restores_the_restarts() {
    let mut game = modern("GGGGGG....", "O");
    sink(&mut game);
    for _ in 0..8 {
        play(&mut game, &[LEFT, RIGHT]);
    }
    play(&mut game, &[RIGHT, RIGHT, DOWN]);
    game.play(400, RIGHT);
    assert_eq!(lock_time(&mut game), 900);
}

#[test]
fn sliding_back_and_forth_over_a_gap_for_ever_locks_the_piece() {
    let mut game = modern("GGGGG..GGG", "O");
    sink(&mut game);
    let locked =
        (1..100).find(|step| lock_in(&game.play(step * 100, [LEFT, RIGHT][*step as usize % 2])).is_some());
    assert_eq!(locked, Some(20));
}

#[test]
fn a_kick_upward_just_before_a_gravity_step_does_not_fall_at_once() {
    let mut game = modern("", "I");
    play(&mut game, &[DOWN; 18]);
    game.play(999, CW);
    game.play(999, CCW);
    let lifted = corner(&game).1;
    assert!(lifted > 1);
    assert_eq!(time_until(&mut game, |game| corner(game).1 < lifted), 1999);
}

#[test]
fn an_i_turned_as_it_enters_a_high_stack_plays_on() {
    let mut game = modern(&"GGGGG.GG../".repeat(20), "I");
    assert_eq!(corner(&game), (3, 20));
    place(&mut game, &[CW]);
    assert_eq!(game.state().ending(), None);
}

#[test]
fn there_are_three_ways_to_top_out() {
    let mut blocked = modern(&"....G...../".repeat(19), "OO");
    place(&mut blocked, &[]);
    assert_eq!(blocked.state().ending(), Some(Ending::BlockOut));

    let mut above = modern(&"GGGG....../".repeat(20), "I");
    place(&mut above, &[LEFT, LEFT, LEFT]);
    assert_eq!(above.state().ending(), Some(Ending::LockOut));

    let pushed = |rows| {
        let mut game = modern(&"G........./".repeat(35), "O");
        place(&mut game, &[Input::Garbage(rows)]);
        game.state().ending()
    };
    assert_eq!([pushed(5), pushed(6)], [None, Some(Ending::PushOut)]);
    assert_eq!((play(&mut above, &[LEFT]), above.advance(9999), above.state().time()), (vec![], vec![], 0));
}

#[test]
fn garbage_is_cancelled_first_and_rises_after_a_lock_that_clears_nothing() {
    let mut game = modern(&format!("G........./{}", "GGGGG.GGGG/".repeat(4)), "IO");
    let quad = place(&mut game, &[Input::Garbage(6), Input::Garbage(3), CW]);
    assert_eq!((quad.attack, quad.sent, game.state().waiting_garbage()), (4, 0, 5));
    assert!(game.play(0, DROP).contains(&Event::Rose(5)));
    let rows = game.state().field().to_rows();
    assert!(rows[15..].iter().all(|row| row.replace('G', "") == "."));
    assert!(rows[15] == rows[16] && rows[17] == rows[18] && rows[18] == rows[19], "{rows:?}");
}

#[test]
fn impossible_settings_are_named() {
    let refusal = |name, value| Custom::default().set(name, value).unwrap_err().to_string();
    assert_eq!(refusal("field", "3x20"), "field must be columns x rows, from 4x5 to 20x40, not \"3x20\"");
    assert!(refusal("gravity", "-1").starts_with("gravity must be"));
    assert!(refusal("dealer", "cheat").starts_with("dealer must be one of bag, uniform"));
    assert!(refusal("pieces", "nine").starts_with("pieces must be one of seven, six"));
    let level = Setup::new(1, Rules::Modern, Mode::Marathon).unwrap().with_level(0);
    assert!(level.unwrap_err().to_string().starts_with("level must be a whole number from 1 to 30"));
    assert!(Setup::new(1, Rules::Classic, Mode::Zen).unwrap_err().to_string().starts_with("mode must be"));
}
