use tilefall_ai::blocks::quick_choice;
use tilefall_core::blocks::{Custom, Ending, Game, Mode, Rules, Setup};

fn play(setup: Setup, pieces: u32) -> Game {
    let mut game = Game::new(setup);
    crate::play(&mut game, pieces, |game| quick_choice(game.state()));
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
