use crate::*;

fn classic(level: u32, field: &str, queue: &str) -> Game {
    Game::new(setup(Rules::Classic, Mode::Endless, field, queue).with_level(level).unwrap())
}

/// The frame that has just begun at `time`.
fn frame(time: u32) -> u32 {
    (f64::from(time) * 0.060_098_8) as u32
}

fn entry_frame(game: &mut Game) -> u32 {
    frame(time_until(game, |game| game.state().piece().is_some()))
}

#[test]
fn pieces_enter_flat_side_up_and_turn_right_handed() {
    for (kind, entered, turned) in [
        ("T", [(5, 18), (4, 19), (5, 19), (6, 19)], [(5, 18), (4, 19), (5, 19), (5, 20)]),
        ("J", [(6, 18), (4, 19), (5, 19), (6, 19)], [(4, 18), (5, 18), (5, 19), (5, 20)]),
        ("L", [(4, 18), (4, 19), (5, 19), (6, 19)], [(5, 18), (5, 19), (4, 20), (5, 20)]),
        ("S", [(4, 18), (5, 18), (5, 19), (6, 19)], [(6, 18), (5, 19), (6, 19), (5, 20)]),
        ("Z", [(5, 18), (6, 18), (4, 19), (5, 19)], [(5, 18), (5, 19), (6, 19), (6, 20)]),
        ("I", [(3, 19), (4, 19), (5, 19), (6, 19)], [(5, 18), (5, 19), (5, 20), (5, 21)]),
        ("O", [(4, 18), (5, 18), (4, 19), (5, 19)], [(4, 18), (5, 18), (4, 19), (5, 19)]),
    ] {
        let mut game = classic(0, "", kind);
        assert_eq!(cells(&game), entered, "{kind}");
        play(&mut game, &[CW]);
        assert_eq!(cells(&game), turned, "{kind}");
        play(&mut game, &[CW]);
        assert_eq!(cells(&game) == entered, "ISZO".contains(kind), "{kind}");
    }
}

#[test]
fn there_is_one_preview_and_no_hold_ghost_kick_or_hard_drop() {
    let mut game = classic(0, "", "T");
    assert_eq!((game.state().queue().len(), game.state().ghost()), (1, None));
    assert_eq!(play(&mut game, &[Input::Hold, DROP, HALF]), []);
    play(&mut game, &[CCW, LEFT, LEFT, LEFT, LEFT, LEFT]);
    assert_eq!((corner(&game).0, play(&mut game, &[CW])), (0, vec![]));
}

#[test]
fn gravity_counts_frames_and_locks_on_the_step_that_fails() {
    let speeds = [
        (0, 48),
        (5, 23),
        (8, 8),
        (9, 6),
        (10, 5),
        (12, 5),
        (13, 4),
        (16, 3),
        (18, 3),
        (19, 2),
        (28, 2),
        (29, 1),
    ];
    for (level, frames) in speeds {
        let mut game = classic(level, "", "O");
        assert_eq!(frame(lock_time(&mut game)), 19 * frames, "level {level}");
    }
    let mut game = classic(0, "", "O");
    sink(&mut game);
    game.play(700, LEFT);
    assert_eq!(frame(lock_time(&mut game)), 48, "a move buys no time");
}

#[test]
fn keys_repeat_after_16_frames_and_then_every_6_whatever_the_handling() {
    let mut game = classic(0, "", "O");
    play(&mut game, &[handling(&[("arr", "0")]), Input::Press(Move::Left)]);
    assert_eq!([2, 1, 0].map(|x| frame(time_until(&mut game, |game| corner(game).0 == x))), [16, 22, 28]);
}

#[test]
fn the_charge_is_kept_between_pieces_and_serves_either_direction() {
    let mut game = classic(19, "", "OO");
    game.play(0, Input::Press(Move::Left));
    lock_time(&mut game);
    play(&mut game, &[Input::Release(Move::Left), Input::Press(Move::Right)]);
    let entered = entry_frame(&mut game);
    assert_eq!(frame(time_until(&mut game, |game| corner(game).0 == 5)), entered + 1);
}

#[test]
fn soft_drop_is_a_row_every_two_frames_and_ends_with_the_piece() {
    let mut game = classic(0, "", "OO");
    game.play(0, Input::Press(Move::Down));
    assert_eq!((frame(lock_time(&mut game)), game.state().tally().score), (36, 18));
    game.advance(1500);
    assert_eq!(corner(&game).1, 18);
}

#[test]
fn the_entry_delay_grows_with_height_and_a_clear_adds_to_it() {
    for (height, delay) in [(0, 10), (1, 10), (2, 12), (5, 12), (6, 14), (10, 16), (14, 18), (16, 18)] {
        let mut game = classic(29, &"....G...../".repeat(height), "OO");
        let locked = frame(lock_time(&mut game));
        assert_eq!(entry_frame(&mut game) - locked, delay, "height {height}");
    }
    let delays = [0, 1, 2, 3].map(|rows| {
        let mut game = classic(29, "GGG....GGG", "I");
        play(&mut game, &vec![DOWN; rows]);
        let locked = frame(lock_time(&mut game));
        entry_frame(&mut game) - locked - 10
    });
    assert_eq!(delays, [20, 17, 18, 19]);
}

#[test]
fn clears_score_by_the_level_plus_one() {
    for (lines, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        let mut game = classic(9, &"GGGGG.GGGG/".repeat(lines), "I");
        play(&mut game, &[CW]);
        lock_time(&mut game);
        assert_eq!(game.state().tally().score, points * 10);
    }
}

/// Fills the field with upright I pieces, a column at a time, until the level rises.
fn lines_to_level_up(start: u32) -> u32 {
    let mut game = classic(start, "", &"I".repeat(400));
    for column in (0..10).cycle() {
        play(&mut game, &[CW, LEFT, LEFT, LEFT, LEFT, LEFT]);
        play(&mut game, &vec![RIGHT; column]);
        sink(&mut game);
        while game.state().piece().is_some() {
            game.advance(game.state().time() + 20);
        }
        while game.state().piece().is_none() {
            game.advance(game.state().time() + 1);
        }
        if game.state().level() > start {
            break;
        }
    }
    game.state().tally().lines
}

#[test]
fn the_first_level_up_depends_on_the_start() {
    // Lines come four at a time: the thresholds are 10, 60, 100, 100, 130 and 140.
    assert_eq!([0, 5, 9, 15, 18, 19].map(lines_to_level_up), [12, 60, 100, 100, 132, 140]);
}

#[test]
fn the_dealer_repeats_a_piece_one_time_in_28() {
    let repeats = (0..14_000).filter(|&seed| {
        let game = Game::new(Setup::new(seed, Rules::Classic, Mode::Endless).unwrap());
        game.state().queue() == [game.state().piece().unwrap().kind()]
    });
    let repeats = repeats.count();
    assert!((430..570).contains(&repeats), "{repeats}");
}
