use tilefall_core::blocks::Ending;

use crate::*;

/// Each piece is a flat I in a field four wide, so each is a line.
fn a_line_a_piece(mode: Mode) -> Game {
    Game::new(setup(custom(&[("field", "4x10")]), mode, "", &"I".repeat(200)))
}

#[test]
fn marathon_rises_a_level_every_ten_lines_and_ends_at_150() {
    let [marathon, endless] = [Mode::Marathon, Mode::Endless].map(|mode| {
        let mut game = a_line_a_piece(mode);
        assert!(play(&mut game, &[DROP; 10]).contains(&Event::LevelUp(2)));
        play(&mut game, &[DROP; 150]);
        (game.state().tally().lines, game.state().level(), game.state().ending())
    });
    assert_eq!([marathon, endless], [(150, 16, Some(Ending::Finished)), (160, 17, None)]);
}

#[test]
fn sprint_stops_its_clock_at_the_fortieth_line() {
    let mut game = a_line_a_piece(Mode::Sprint);
    for piece in 1..=45 {
        game.play(piece * 333 + 1, DROP);
    }
    assert_eq!(
        (game.state().ending(), game.state().time(), game.state().level()),
        (Some(Ending::Finished), 13_321, 1)
    );
}

#[test]
fn ultra_ends_at_two_minutes_and_a_later_input_is_too_late() {
    let mut game = a_line_a_piece(Mode::Ultra);
    game.play(119_999, DROP);
    let before = *game.state().tally();
    assert_eq!(game.play(120_000, DROP), [Event::Ended(Ending::TimeUp)]);
    assert_eq!((game.state().time(), *game.state().tally()), (120_000, before));
}

#[test]
fn dig_shows_ten_rows_whose_hole_moves_on_every_row() {
    for (mode, total) in [(Mode::Dig10, 10), (Mode::Dig18, 18), (Mode::Dig100, 100)] {
        for seed in 0..50 {
            let game = Game::new(Setup::new(seed, Rules::Modern, mode).unwrap());
            let rows = game.state().field().to_rows();
            assert!(rows[9] == ".........." && rows[10..].iter().all(|row| row.replace('G', "") == "."));
            assert!(rows[10..].windows(2).all(|pair| pair[0] != pair[1]));
            assert_eq!(game.state().lines_left(), Some(total));
        }
    }
}

#[test]
fn zen_never_drops_or_locks_a_piece_by_itself() {
    let mut game = Game::new(setup(Rules::Modern, Mode::Zen, "", "T"));
    assert_eq!(game.advance(3_600_000), []);
    game.play(0, Input::Press(Move::Down));
    game.advance(7_200_000);
    assert_eq!((corner(&game), game.state().tally().pieces), ((3, 0), 0));
}

#[test]
fn zen_undoes_by_piece_even_after_the_end() {
    let mut game = Game::new(Setup::new(3, Rules::Modern, Mode::Zen).unwrap());
    let mut before = Vec::new();
    while game.state().ending().is_none() {
        before.push(game.clone());
        for _ in 0..100 {
            game.play(game.state().time() + 50, CW);
        }
        play(&mut game, &[Input::Hold, DROP]);
    }
    while let Some(expected) = before.pop() {
        assert!(game.undo());
        assert_eq!(game, expected);
    }
    assert!(!game.undo());

    let mut timed = modern("", "");
    place(&mut timed, &[]);
    assert!(!timed.undo());
}

#[test]
fn undo_keeps_the_handling_and_holds_no_key() {
    let mut game = Game::new(Setup::new(3, Rules::Modern, Mode::Zen).unwrap());
    play(&mut game, &[Input::Press(Move::Left), DROP, handling(&[("das", "50")]), DROP]);
    let handling = game.state().handling();
    game.undo();
    assert_eq!((game.state().handling(), game.advance(9999)), (handling, vec![]));
}
