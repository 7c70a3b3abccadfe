//! An episode plays the game of its seed.

use tilefall_ai::{
    episode::{Actions, BlocksEpisode, Episode, Reward},
    player::{BlocksPlayer, Quick, placements},
    simulate,
};
use tilefall_core::{
    blocks::{Custom, Game, Mode, Rules, Setup, State},
    random::Random,
};

fn custom(name: &str, value: &str) -> Rules {
    let mut custom = Custom::default();
    custom.set(name, value).unwrap();
    Rules::Custom(custom)
}

fn assert_shows(episode: &BlocksEpisode, state: &State) {
    let mut observation = vec![9; episode.observation_length()];
    episode.write_observation(&mut observation);
    let mut expected: Vec<_> =
        state.field().to_rows().concat().bytes().map(|cell| u8::from(cell != b'.')).collect();
    let in_hand = [state.piece().map(|piece| piece.kind()), state.hold()];
    expected.extend(in_hand.map(|kind| kind.map_or(7, |kind| kind as u8)));
    expected.extend(state.queue().iter().map(|&kind| kind as u8));
    expected.extend([state.chain().combo as u8, state.chain().back_to_back.into()]);
    assert_eq!(observation, expected);
}

/// Gives the legal actions.
fn assert_offers(episode: &BlocksEpisode, state: &State, actions: Actions) -> Vec<usize> {
    let (mut mask, all) = (vec![9; episode.action_count()], placements(state));
    episode.write_mask(&mut mask);
    let legal: Vec<_> = (0..mask.len()).filter(|&action| mask[action] != 0).collect();
    assert_eq!(legal.is_empty(), state.ending().is_some());
    for &action in &legal {
        let placement = episode.placement(action).unwrap();
        assert!(all.contains(&placement) && episode.action(placement) == Some(action));
    }
    let is_shown = |bottom: i32| (bottom as usize) < state.field().size().rows();
    for one in all.into_iter().filter(|one| is_shown(one.piece.bottom())) {
        let is_open_above = |(x, y)| (y as usize..40).all(|y| state.field().get(x as usize, y).is_none());
        assert!(
            episode.action(one).is_some()
                || actions == Actions::Drops && !one.piece.cells().all(is_open_above)
        );
    }
    legal
}

#[test]
fn each_step_is_that_of_the_rules() {
    let setups = [
        Setup::new(0, Rules::Modern, Mode::Zen),
        Setup::new(0, Rules::Modern, Mode::Dig18),
        Setup::new(0, Rules::Modern, Mode::Sprint20),
        Setup::new(0, Rules::Modern, Mode::Marathon).and_then(|setup| setup.with_level(11)),
        Setup::new(0, Rules::Modern, Mode::Endless).and_then(|setup| setup.with_level(20)),
        Setup::new(0, custom("field", "5x9"), Mode::Ultra),
        Setup::new(0, custom("field", "17x8"), Mode::Zen),
    ];
    let (mut random, mut lines) = (Random::new(1, 0), 0);
    for (setup, actions) in
        setups.iter().flatten().flat_map(|one| [(one, Actions::Drops), (one, Actions::Tucks)])
    {
        let mut episode = BlocksEpisode::new(Game::new(setup.clone()), actions, Reward::Points).unwrap();
        for (seed, careless_in_ten) in [(1, 10), (2, 5), (3, 1)] {
            let mut setup = setup.clone();
            setup.reseed(seed);
            let mut game = Game::new(setup);
            episode.restart(seed);
            while !episode.is_over() && game.state().tally().pieces < 80 {
                let legal = assert_offers(&episode, game.state(), actions);
                let careful = Quick::new().choose(game.state()).and_then(|one| episode.action(one));
                let careless = legal[random.below(legal.len() as u32) as usize];
                let action = careful.filter(|_| random.below(10) >= careless_in_ten).unwrap_or(careless);
                let lock = simulate::place(&mut game, episode.placement(action).unwrap()).unwrap();
                assert_eq!(episode.step(episode.action_count() - 1 + legal.len()), None);
                assert_eq!(episode.step(action), Some(lock.points));
                assert_shows(&episode, game.state());
            }
            assert_offers(&episode, game.state(), actions);
            assert_eq!(*episode.game(), game);
            lines += game.state().tally().lines;
        }
    }
    assert!(lines > 100, "{lines}");
}

#[test]
fn games_that_placements_cannot_play_are_refused() {
    for (rules, mode, cause) in [
        (Rules::Classic, Mode::Endless, "key by key"),
        (Rules::Modern, Mode::Versus, "needs an opponent"),
        (custom("pieces", "six"), Mode::Zen, "seven pieces"),
    ] {
        let game = Game::new(Setup::new(0, rules, mode).unwrap());
        let error = BlocksEpisode::new(game, Actions::Drops, Reward::Lines).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
