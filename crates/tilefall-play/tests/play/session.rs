use tilefall_core::merge::Direction::{Down, Left, Right};
use tilefall_play::merge::{Command, Session};

use crate::session;

#[test]
fn a_move_is_said_in_one_sentence() {
    let mut session = session("2 2 4 4 / 8 16 32 64");
    let outcome = session.apply(Command::Move(Left), 0.0);
    let new = session.game().tiles().find(|tile| tile.cell.row == 0 && tile.cell.column > 1).unwrap();
    let expected = format!(
        "Left: made 4 and 8; new {} at row 1, column {}; score 12.",
        new.value(),
        new.cell.column + 1
    );
    assert_eq!(outcome.speech, expected);
    assert_eq!(session.apply(Command::Undo, 0.0).speech, "Undid Left; score 0.");
    let blocked = session.apply(Command::Move(Down), 0.0);
    assert_eq!(
        (blocked.speech.as_str(), blocked.blocked, blocked.changed),
        ("Down is blocked.", Some(Down), false)
    );
}

#[test]
fn the_board_is_read_without_moving_it() {
    let mut session = session("2 0 / 0 4");
    let said =
        [Right, Right, Right, Down].map(|direction| session.apply(Command::Look(direction), 0.0).speech);
    assert_eq!(
        said,
        ["2, row 1, column 1.", "empty, row 1, column 2.", "empty, row 1, column 2.", "4, row 2, column 2."]
    );
    assert_eq!(session.apply(Command::ReadBoard, 0.0).speech, "Row 1: 2, empty. Row 2: empty, 4. Score 0.");
    assert_eq!(session.game().moves(), 0);
}

#[test]
fn a_game_is_won_once_even_by_its_last_move() {
    let mut session = session("1024 1024 / 8 16");
    let outcome = session.apply(Command::Move(Left), 0.0);
    assert!(outcome.won && outcome.over);
    assert!(outcome.speech.ends_with("You made 2048 and won! Game over: no moves are left."));
    session.apply(Command::Undo, 0.0);
    let mut reloaded = Session::new(session.save().to_string().parse().unwrap(), Default::default());
    assert!(!reloaded.apply(Command::Redo, 0.0).won && reloaded.game().is_won());
}
