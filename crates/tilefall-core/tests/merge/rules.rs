use tilefall_core::merge::{Direction, Event, Game, Setup};

use crate::{board, cycled};

#[test]
fn a_row_merges_once_from_the_wall() {
    for (row, expected, gained) in [
        ("2 2 4 0", "4 4 0 0", 4),
        ("2 2 4 8", "4 4 8 0", 4),
        ("4 4 8 0", "8 8 0 0", 8),
        ("2 2 2 2", "4 4 0 0", 8),
        ("4 4 4 0", "8 4 0 0", 8),
        ("32768 32768 0 0", "65536 0 0 0", 65536),
        ("0 131072 0 131072", "262144 0 0 0", 262_144),
    ] {
        let slide = board(&format!("{row} / 0 0 0 0")).slide(Direction::Left);
        assert_eq!((slide.board, slide.gained), (board(&format!("{expected} / 0 0 0 0")), gained), "{row}");
    }
}

#[test]
fn a_turn_reports_each_merge() {
    let mut game = Game::new(Setup::new(0).with_start(board("2 2 4 _ / _ 4 4 8 / 2 _ 2 _ / _ _ _ 2"), 0));
    let turn = game.play(Direction::Left).unwrap();
    assert_eq!(turn.events.iter().filter(|event| matches!(event, Event::Merged { .. })).count(), 3);
    assert_eq!(turn.gained, 16);
}

#[test]
fn a_blocked_move_changes_nothing() {
    let mut game = Game::new(Setup::new(0).with_start(board("2 0 / 4 0"), 0));
    let before = game.clone();
    assert_eq!(game.play(Direction::Left), None);
    assert_eq!(game, before);
}

#[test]
fn one_move_can_win_and_end_the_game() {
    let mut game = Game::new(Setup::new(0).with_start(board("1024 1024 / 8 16"), 0));
    assert!(!game.is_won());
    game.play(Direction::Left);
    assert!(game.is_won() && game.is_over());
}

#[test]
fn neighbouring_seeds_give_even_cells_and_the_stated_odds() {
    let (mut cells, mut fours) = ([0; 16], 0);
    for tile in (0..8_000).flat_map(|seed| Game::new(Setup::new(seed)).tiles().collect::<Vec<_>>()) {
        cells[tile.cell.row * 4 + tile.cell.column] += 1;
        fours += usize::from(tile.value() == 4);
    }
    // Four standard deviations either way.
    assert!(cells.iter().all(|count| (875..1_125).contains(count)), "{cells:?}");
    assert!((1_450..1_750).contains(&fours), "{fours}");
}

#[test]
fn undo_and_seek_reach_every_move_of_a_long_game() {
    let setup = Setup::new(3).with_size("8x8".parse().unwrap());
    let mut game = cycled(setup, 1_500);
    game.seek(777);
    assert_eq!(game.board(), cycled(setup, 777).board());
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), 777);
    assert_eq!(game.board(), Game::new(setup).board());
    game.seek(usize::MAX);
    assert_eq!(game.moves(), 1_500);
}
