use tilefall_core::blocks::{Ending, Playback, Save};

use crate::*;

/// Either side makes a quad with a turn and a drop.
fn duel() -> Save {
    let field = "G........./".to_owned() + &"GGGGG.GGGG/".repeat(4);
    Save::new(Game::new(setup(Rules::Modern, Mode::Versus, &field, "IO")))
}

fn rival(save: &mut Save) -> &mut Game {
    save.rival.as_mut().unwrap()
}

fn won() -> Save {
    let mut save = duel();
    place(&mut save.game, &[CW]);
    while save.exchange().is_empty() {
        rival(&mut save).play(0, DROP);
    }
    save
}

#[test]
fn an_attack_waits_is_cancelled_or_rises() {
    let mut save = duel();
    place(rival(&mut save), &[CW]);
    save.exchange();
    save.exchange();
    assert_eq!(save.game.state().waiting_garbage(), 4);

    let mut cancelled = save.clone();
    assert_eq!(place(&mut cancelled.game, &[CW]).sent, 0);
    cancelled.exchange();
    assert_eq!(
        [cancelled.game.state().waiting_garbage(), rival(&mut cancelled).state().waiting_garbage()],
        [0, 0]
    );
    assert!(save.game.play(0, DROP).contains(&Event::Rose(4)));
}

#[test]
fn the_player_wins_when_the_rival_tops_out_and_the_replay_shows_it() {
    let save = won();
    assert_eq!(save.game.state().ending(), Some(Ending::Won));
    assert!(save.to_replay().contains("game blocks 2\n"));
    assert_eq!(save.to_replay().parse(), Ok(save));
}

#[test]
fn a_forged_duel_is_refused() {
    let text = won().to_replay();
    let without = |name| text.lines().filter(|line| !line.starts_with(name)).collect::<Vec<_>>().join("\n");
    let mut attacked = duel();
    place(rival(&mut attacked), &[CW]);
    let mut boasted = duel();
    rival(&mut boasted).play(0, Input::Garbage(5));
    for (forged, expected) in [
        (without("rival-inputs"), "it claims a win"),
        (without("rival-inputs").replace("rival-time 0", "rival-time 900000"), "it claims a win"),
        (without("rival-time"), "\"rival-time\" line is missing"),
        (boasted.to_replay(), "it claims rows sent 5, but playing it gives 0"),
        (attacked.to_replay(), "it claims rows received 0, but playing it gives 4"),
        (text.replace("mode versus", "mode endless"), "is not a known field"),
        (text.replace("rules modern", "rules classic"), "modern for versus"),
        (text.replace("level 1", "level 11"), "from 1 to 10"),
    ] {
        let message = forged.parse::<Save>().unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    assert!(modern("", "T").play(0, Input::Win).is_empty());
}

#[test]
fn a_playback_finds_each_piece_and_can_be_played_on() {
    let mut game =
        Game::new(setup(custom(&[("field", "20x40"), ("gravity", "instant")]), Mode::Endless, "", ""));
    let mut states = vec![game.state().clone()];
    for piece in 0..30 {
        // Enough inputs to pass a checkpoint; and every third piece locks by itself.
        play(&mut game, &[[LEFT, RIGHT][piece % 2]; 60]);
        if piece % 3 == 0 {
            _ = lock_time(&mut game)
        } else {
            _ = game.play(0, DROP)
        }
        states.push(game.state().clone());
    }
    let mut playback = Playback::new(game);
    for (pieces, state) in states.iter().enumerate().rev() {
        playback.seek_piece(pieces as u32);
        assert_eq!(playback.state(), state, "{pieces}");
        let fork = Save::new(playback.clone().into_game());
        assert_eq!(fork.to_string().parse::<Save>().unwrap().game.state(), state);
    }
}

#[test]
fn a_game_of_a_match_needs_no_rival_and_a_win_there_needs_the_first_place() {
    let stopped = include_str!("../golden/blocks/replay-1-match-blocks-5.txt");
    let save: Save = stopped.parse().unwrap();
    assert_eq!((save.rival.is_none(), save.notes.players, save.notes.place), (true, Some(3), Some(3)));
    assert_eq!(save.to_replay(), stopped);
    let won = stopped.replace("80S", "80W").replace("stopped", "won");
    assert!(won.replace("rank 3", "rank 1").parse::<Save>().is_ok());
    for (text, cause) in [
        (won, "it claims a win"),
        (stopped.replace("rank 3", "rank 4"), "rank must be a whole number from 1 to 3"),
        (stopped.replace("players 3\n", ""), "\"players\" line is missing"),
    ] {
        let message = text.parse::<Save>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
