use std::collections::BTreeMap;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use tilefall_core::merge::{Board, Direction, Event, Game, Save, Setup, Size};

use crate::plain::{self, Plain};

fn rows() -> impl Strategy<Value = Vec<Vec<u64>>> {
    let tile = prop_oneof![3 => Just(0), 6 => (1..4u32).prop_map(|step| 1u64 << step), 2 => (15..19u32).prop_map(|step| 1u64 << step)];
    (2..=8usize, 2..=8usize).prop_flat_map(move |(rows, columns)| vec(vec(tile.clone(), columns), rows))
}

fn setups() -> impl Strategy<Value = Setup> {
    (2..=8usize, 2..=8usize, 0..=100u32, any::<u64>()).prop_map(|(rows, columns, percent, seed)| {
        Setup::new(seed)
            .with_size(Size::new(rows, columns).unwrap())
            .with_four_chance(format!("{percent}%").parse().unwrap())
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn slides_match_the_plain_rules(rows in rows()) {
        let board = Board::from_rows(&rows).unwrap();
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        for (turns, direction) in Direction::ALL.into_iter().enumerate() {
            let slide = board.slide(direction);
            let (expected, gained) = plain::slide(&rows, turns);
            prop_assert_eq!(slide.moved, expected != rows);
            prop_assert_eq!((slide.board.to_rows(), slide.gained), (expected, gained));
        }
    }

    /// Inputs 0 to 3 move, 4 undoes and 5 redoes. The plain side keeps every position.
    #[test]
    fn games_with_undo_match_the_plain_rules(setup in setups(), inputs in vec(prop_oneof![8 => 0..4usize, 2 => 4..6usize], 0..900)) {
        let fours = (setup.four_chance().probability() * 10_000.0).round() as u64;
        let mut past = vec![Plain::new(setup.size().rows(), setup.size().columns(), fours, setup.seed())];
        let mut undone: Vec<Plain> = Vec::new();
        let mut game = Game::new(setup);
        for input in inputs {
            match input {
                4 => {
                    prop_assert_eq!(game.undo().is_some(), past.len() > 1);
                    if past.len() > 1 {
                        undone.extend(past.pop());
                    }
                }
                5 => {
                    prop_assert_eq!(game.redo().is_some(), !undone.is_empty());
                    past.extend(undone.pop());
                }
                _ => {
                    let repeats = game.history().get(game.moves()) == Some(&Direction::ALL[input]);
                    let mut next = past.last().unwrap().clone();
                    let moved = next.play(input);
                    prop_assert_eq!(game.play(Direction::ALL[input]).is_some(), moved);
                    if moved {
                        past.push(next);
                        undone.truncate(if repeats { undone.len() - 1 } else { 0 });
                    }
                }
            }
            let plain = past.last().unwrap();
            prop_assert_eq!(&game.board().to_rows(), &plain.rows);
            prop_assert_eq!((game.score(), game.moves(), game.is_over()), (plain.score, past.len() - 1, plain.is_over()));
        }
        let save = Save::new(game);
        let read: Save = save.to_string().parse().unwrap();
        prop_assert_eq!(read, save);
    }

    #[test]
    fn events_alone_rebuild_the_board(setup in setups(), moves in vec(0..4usize, 0..200)) {
        let mut game = Game::new(setup);
        let tiles = |game: &Game| game.tiles().map(|tile| (tile.id, tile)).collect::<BTreeMap<_, _>>();
        let mut shown = tiles(&game);
        for direction in moves {
            let Some(turn) = game.play(Direction::ALL[direction]) else { continue };
            for &event in &turn.events {
                match event {
                    Event::Slid { tile, from } => prop_assert_eq!(shown.insert(tile.id, tile).unwrap().cell, from),
                    Event::Merged { tile, parents } => {
                        for parent in parents {
                            let parent = shown.remove(&parent).unwrap();
                            prop_assert_eq!((parent.cell, parent.value() * 2), (tile.cell, tile.value()));
                        }
                        prop_assert!(shown.insert(tile.id, tile).is_none());
                    }
                    Event::Spawned { tile } => prop_assert!(shown.insert(tile.id, tile).is_none()),
                    _ => unreachable!(),
                }
            }
            prop_assert_eq!(&shown, &tiles(&game));
            prop_assert_eq!(game.undo(), Some(turn.clone()));
            prop_assert_eq!(game.redo(), Some(turn));
        }
    }

    #[test]
    fn a_damaged_save_is_refused_or_reaches_the_same_result(setup in setups(), at: prop::sample::Index, byte: u8) {
        let game = crate::cycled(setup, 80);
        let mut bytes = Save::new(game.clone()).to_replay().into_bytes();
        let at = at.index(bytes.len());
        bytes[at] = byte;
        if let Ok(read) = String::from_utf8_lossy(&bytes).parse::<Save>() {
            prop_assert_eq!((read.game.board(), read.game.score()), (game.board(), game.score()));
        }
    }
}
