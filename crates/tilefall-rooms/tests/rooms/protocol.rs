//! Whole rounds, whatever the network does.

use tilefall_core::{AnySave, blocks::Ending};
use tilefall_rooms::{ConnectionState, Contest, GameInput, Round, message::LobbyCommand};

use crate::network::{Network, Weather};

const STORM: Weather = Weather { most_delay: 400, stalls: 3, breaks: 3, reloads: 2 };

/// Every client has the room's result and the room's replays, and those pass the check that any replay gets.
fn assert_all_agree(network: &Network) -> Vec<AnySave> {
    let replays =
        |round: &Round| (0..round.entrants.len()).map(|entrant| round.replay(entrant)).collect::<Vec<_>>();
    let round = network.room.round().unwrap();
    let expected = replays(round);
    for player in network.players.iter().filter(|player| player.connection.is_some()) {
        assert_eq!(player.client.connection(), ConnectionState::Joined);
        assert_eq!(player.client.round().unwrap().finishes, round.finishes);
        assert!(replays(player.client.round().unwrap()) == expected);
        assert_eq!(player.client.lobby(), network.players[0].client.lobby());
    }
    for replay in &expected {
        assert!(replay.to_string().parse::<AnySave>().unwrap() == *replay);
    }
    expected
}

fn ending(replay: &AnySave) -> Ending {
    let AnySave::Blocks(save) = replay else { panic!("it is of 2048") };
    save.game.state().ending().unwrap()
}

#[test]
fn every_client_reaches_the_same_result_under_delay_bursts_and_disconnections() {
    let contests = [Contest::Versus, Contest::Sprint20, Contest::Tile128, Contest::OneMinute];
    let (mut reconnections, mut attacks) = (0, 0);
    for (seed, contest) in (0..24).zip(contests.into_iter().cycle()) {
        let count = [2, 3, 2, 8, 4][seed as usize % 5];
        let mut network = Network::new(contest, count + 1, seed);
        network.command(count, LobbyCommand::Sit(false));
        network
            .players
            .iter_mut()
            .for_each(|player| player.slips = if contest == Contest::Versus { 40 } else { 10 });
        for _ in 0..2 {
            network.start();
            network.weather = STORM;
            network.finish();
            assert_all_agree(&network);
            let entrants = &network.room.round().unwrap().entrants;
            assert_eq!(entrants.len(), count);
            assert!(entrants.iter().all(|entrant| entrant.left_at.is_none()), "seed {seed}");
            attacks += entrants.iter().map(|entrant| entrant.attacks.len()).sum::<usize>();
        }
        reconnections += network.connections - count as u64 - 1;
    }
    assert!(reconnections > 200 && attacks > 20, "{reconnections} reconnections, {attacks} attacks");
}

#[test]
fn the_last_one_standing_wins_and_the_score_runs_over_rounds() {
    let mut network = Network::new(Contest::Versus, 3, 1);
    (network.players[0].slips, network.players[2].slips) = (1000, 300);
    for _ in 0..2 {
        network.start();
        network.finish();
        assert_eq!(network.places(), [3, 1, 2]);
    }
    let endings: Vec<_> = assert_all_agree(&network).iter().map(ending).collect();
    assert!(endings[1] == Ending::Won && !endings[0].is_win() && !endings[2].is_win());
    let wins: Vec<_> = network.players[0].client.lobby().members.iter().map(|member| member.wins).collect();
    assert_eq!(wins, [0, 2, 0]);
}

#[test]
fn a_player_with_no_connection_plays_on_and_wins_a_race_by_the_clock_of_the_game() {
    let mut network = Network::new(Contest::Tile128, 2, 5);
    (network.players[0].pace, network.players[1].pace) = (600, 300);
    network.start();
    network.cut(0, network.now + 12_000);
    network.run(11_000);
    let own = &network.players[0].client.round().unwrap().entrants[0];
    assert!(own.inputs.len() > network.room.round().unwrap().entrants[0].inputs.len() + 30);
    // The other has finished too, and is not yet the winner.
    let AnySave::Merge(other) = network.room.round().unwrap().replay(1) else { panic!() };
    assert!(other.game.board().largest() == 128 && !network.is_decided());
    network.finish();
    assert_eq!(network.places(), [1, 2]);
    assert_all_agree(&network);
}

#[test]
fn a_player_who_reloads_gets_the_same_game() {
    let mut network = Network::new(Contest::Sprint40, 2, 2);
    network.start();
    network.run(5000);
    let before = network.room.round().unwrap().entrants[0].inputs.clone();
    network.reload(0, network.now + 2000);
    network.run(4000);
    let after = &network.players[0].client.round().unwrap().entrants[0].inputs;
    assert!(before.len() > 20 && after.len() > before.len() + 10 && after.starts_with(&before));
    network.finish();
    let replays = assert_all_agree(&network);
    assert_eq!(ending(&replays[network.room.round().unwrap().winner().unwrap()]), Ending::Finished);
}

#[test]
fn one_who_leaves_or_falls_silent_does_not_hang_the_others() {
    for (contest, leaves) in
        [Contest::Versus, Contest::ThreeMinutes].into_iter().flat_map(|one| [(one, true), (one, false)])
    {
        let mut network = Network::new(contest, 2, 3);
        network.start();
        network.run(2000);
        if leaves {
            network.leave(1)
        } else {
            network.cut(1, u64::MAX)
        }
        network.run(if leaves { 500 } else { 14_000 });
        assert_eq!(network.is_decided(), leaves);
        network.run(2000);
        assert_eq!(network.places(), [1, 2]);
        assert_all_agree(&network);
    }
}

#[test]
fn a_player_whose_room_is_gone_keeps_the_game_so_far() {
    let mut network = Network::new(Contest::Versus, 2, 4);
    network.start();
    network.cut(0, u64::MAX);
    network.run(8000);
    let client = &mut network.players[0].client;
    assert!((0..100).any(|_| !client.disconnected()));
    assert!(client.connection() == ConnectionState::Lost && !client.is_playing());
    let AnySave::Blocks(save) = client.round().unwrap().replay(0).to_string().parse().unwrap() else {
        panic!()
    };
    assert!(save.game.state().tally().pieces > 10 && save.game.state().time() > 7900);
    assert_eq!((save.notes.players, save.notes.place), (Some(2), None));
}

#[test]
fn bots_take_seats_and_a_higher_level_wins() {
    for contest in [Contest::Versus, Contest::Sprint20, Contest::Tile128, Contest::OneMinute] {
        let mut network = Network::new(contest, 1, 6);
        (network.players[0].pace, network.players[0].slips) = (10, 1000);
        [2, 8].into_iter().for_each(|level| network.command(0, LobbyCommand::AddBot(level)));
        network.start();
        network.finish();
        assert_eq!(network.places()[2], 1, "{contest:?}");
        assert_all_agree(&network);
    }
}

#[test]
fn bots_of_one_level_play_games_of_their_own() {
    for contest in [Contest::Sprint20, Contest::OneMinute] {
        let mut network = Network::new(contest, 1, 6);
        network.players[0].pace = 0;
        (0..7).for_each(|_| network.command(0, LobbyCommand::AddBot(5)));
        network.start();
        network.run(10_000);
        let bots = &network.room.round().unwrap().entrants[1..];
        for (index, bot) in bots.iter().enumerate() {
            assert!(bot.inputs.len() > 12, "{contest:?}");
            assert!(bots[..index].iter().all(|other| other.inputs != bot.inputs), "{contest:?}");
        }
    }
}

#[test]
fn each_attack_goes_to_the_next_opponent_and_comes_among_their_inputs() {
    let mut network = Network::new(Contest::Versus, 2, 7);
    network.players.iter_mut().for_each(|player| player.pace = 0);
    network.command(0, LobbyCommand::AddBot(8));
    network.start();
    network.run(20_000);
    let entrants = &network.room.round().unwrap().entrants;
    let [first, second] = [0, 1].map(|entrant| entrants[entrant].attacks.len());
    assert!(second > 0 && (second..=second + 1).contains(&first), "{first} and {second}");
    let garbage = |&(_, step): &(u32, GameInput)| String::from(step).strip_prefix("rows ")?.parse().ok();
    let taken: Vec<u8> = entrants[0].inputs.iter().filter_map(garbage).collect();
    assert_eq!(taken, Vec::from_iter(entrants[0].attacks.iter().map(|&(_, rows)| rows)));
}

#[test]
fn a_device_that_slept_catches_up_with_the_round() {
    for contest in [Contest::Sprint40, Contest::Tile2048] {
        let mut network = Network::new(contest, 2, 3);
        network.players.iter_mut().for_each(|player| player.pace = 20);
        network.start();
        for _ in 0..2 {
            network.cut(0, network.now + 8000);
            for _ in 0..400 {
                network.players[0].skew -= 20.0;
                network.run(20);
            }
            network.run(1000);
        }
        let [sleeper, other] = &network.room.round().unwrap().entrants[..] else { panic!() };
        assert_eq!(sleeper.left_at, None);
        assert!(sleeper.clock.abs_diff(other.clock) < 500, "{} {}", sleeper.clock, other.clock);
    }
}

#[test]
fn a_race_ends_when_only_bots_are_left() {
    let mut network = Network::new(Contest::Tile2048, 1, 3);
    (0..2).for_each(|_| network.command(0, LobbyCommand::AddBot(1)));
    network.players[0].slips = 1000;
    network.start();
    network.finish();
    let finishes = network.room.round().unwrap().finishes.clone().unwrap();
    assert_eq!(finishes[0].place, 3);
    assert!(finishes.iter().all(|finish| finish.time == finishes[0].time));
}

#[test]
fn what_a_player_asks_for_with_no_connection_is_done_on_their_return() {
    let mut network = Network::new(Contest::Versus, 2, 3);
    network.cut(0, network.now + 1000);
    network.command(0, LobbyCommand::Ready(true));
    network.run(2000);
    assert!(network.players[1].client.lobby().members[0].is_ready);
}
