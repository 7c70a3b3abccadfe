//! An episode plays the game of its seed.

use tilefall_ai::episode::{Episode, MergeEpisode};
use tilefall_core::{
    merge::{Direction, Game, Setup},
    random::Random,
};

use crate::board;

#[test]
fn each_step_is_that_of_the_rules() {
    let setups = [
        Setup::new(0),
        Setup::new(0).with_four_chance("0.5".parse().unwrap()),
        Setup::new(0).with_size("3x5".parse().unwrap()),
        Setup::new(0).with_start(board("32768 32768 2 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 4"), 7),
    ];
    for mut setup in setups {
        let (mut episode, mut random) = (MergeEpisode::new(Game::new(setup)), Random::new(1, 0));
        for seed in 0..20 {
            setup.reseed(seed);
            let mut game = Game::new(setup);
            episode.restart(seed);
            while !game.is_over() {
                let (mut observation, mut mask) = (vec![9; episode.observation_length()], [9; 4]);
                episode.write_observation(&mut observation);
                episode.write_mask(&mut mask);
                assert_eq!(observation, game.board().exponents());
                assert_eq!(mask, Direction::ALL.map(|way| i8::from(game.board().slide(way).moved)));
                let action = random.below(5) as usize;
                let turn = Direction::ALL.get(action).and_then(|&way| game.play(way));
                assert_eq!(episode.step(action), turn.map(|turn| turn.gained));
                match random.below(50) {
                    0 => assert_eq!(*episode.game(), game),
                    1 => episode = MergeEpisode::new(game.clone()),
                    _ => assert_eq!(episode.is_over(), game.is_over()),
                }
            }
            assert_eq!(*episode.game(), game);
        }
    }
}
