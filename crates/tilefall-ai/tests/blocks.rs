//! The search and the quick player of Blocks.

use tilefall_ai::blocks::{advise, perft};
use tilefall_core::blocks::{Custom, Ending, Event, Game, Input, Kind, Mode, Rules, Setup};

#[test]
fn placement_counts_match_the_published_ones() {
    let counts =
        [("I", 17), ("IO", 153), ("IOL", 5_266), ("IOLJ", 188_374), ("IOLT", 188_775), ("IOLJT", 6_986_268)];
    for (queue, count) in counts {
        assert_eq!(perft(&Kind::read_queue(queue).unwrap()), count, "{queue}");
    }
}

/// Follows the advice, and checks that each piece ends where it said.
fn play(setup: Setup, pieces: u32) -> Game {
    let mut game = Game::new(setup);
    while let Some(advice) = advise(game.state()).filter(|_| game.state().tally().pieces < pieces) {
        for input in advice.inputs {
            game.play(0, input);
        }
        let events = game.play(0, Input::HardDrop);
        assert!(matches!(events[1], Event::Locked(lock) if lock.piece == advice.piece));
    }
    game
}

#[test]
fn the_quick_player_finishes_every_mode_with_a_goal() {
    for mode in [Mode::Marathon, Mode::Sprint, Mode::Dig10, Mode::Dig18, Mode::Dig100] {
        let game = play(Setup::new(11, Rules::Modern, mode).unwrap(), 3000);
        assert_eq!(game.state().ending(), Some(Ending::Finished), "{mode}");
        assert_eq!(game.state().lines_left(), Some(0));
    }
}

#[test]
fn the_quick_player_clears_lines_on_any_field_at_any_speed() {
    for (name, value) in [("field", "20x40"), ("field", "6x14"), ("pieces", "six"), ("gravity", "instant")] {
        let mut custom = Custom::default();
        custom.set(name, value).unwrap();
        let game = play(Setup::new(12, Rules::Custom(custom), Mode::Endless).unwrap(), 100);
        assert!(game.state().tally().lines >= 15, "{name} {value}: {:?}", game.state().tally());
    }
}
