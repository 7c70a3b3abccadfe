use tilefall_core::blocks::{Key, Reach};

use crate::*;

fn taps(way: Move, count: usize) -> Vec<Input> {
    [Input::Press(way), Input::Release(way)].repeat(count)
}

#[test]
fn presses_beyond_the_fewest_are_wasted() {
    let cases = [
        ("T", taps(Move::Left, 2), 0),
        ("T", taps(Move::Left, 3), 2),
        ("O", taps(Move::Right, 3), 1),
        ("O", vec![CW], 1),
        ("T", vec![CW; 3], 2),
        ("T", vec![CW; 2], 0),
        ("T", vec![HALF], 0),
        ("S", vec![CW; 2], 2),
        ("T", vec![LEFT, RIGHT], 2),
        ("T", vec![LEFT, LEFT, LEFT, DOWN, DOWN], 0),
        ("TO", vec![LEFT, CW, Input::Hold], 0),
    ];
    for (queue, inputs, wasted) in cases {
        let mut game = modern("", queue);
        assert_eq!(place(&mut game, &inputs).wasted, wasted, "{queue} {inputs:?}");
        assert_eq!(game.state().tally().wasted, wasted);
    }
}

#[test]
fn a_key_held_to_the_wall_is_one_press() {
    let mut game = modern("", "T");
    game.play(0, Input::Press(Move::Left));
    game.advance(400);
    assert_eq!((corner(&game).0, place(&mut game, &[]).wasted), (0, 0));
}

#[test]
fn a_tuck_is_not_judged() {
    let mut game = modern("GGG......./........../..........", "O");
    play(&mut game, &[CW, CW, CW]);
    sink(&mut game);
    let lock = place(&mut game, &taps(Move::Left, 4));
    assert_eq!((lock.piece.cells().next(), lock.wasted), (Some((0, 0)), 0));
}

/// Players' finesse charts reach every place with at most two moves and two turns.
#[test]
fn the_shortest_routes_on_an_empty_field_are_those_of_the_charts() {
    for (queue, places, most) in [("O", 9, 2), ("I", 17, 2), ("S", 17, 3), ("T", 34, 4)] {
        let game = modern("", queue);
        let reach =
            |keys| Reach::new(game.state().field().stack(), game.state().placement().unwrap(), keys, false);
        let lengths: Vec<_> = reach(Key::TAPS)
            .placements()
            .into_iter()
            .map(|to| reach(Key::ALL).route(to).unwrap().len())
            .collect();
        assert_eq!((lengths.len(), lengths.iter().max()), (places, Some(&most)), "{queue}");
    }
}
