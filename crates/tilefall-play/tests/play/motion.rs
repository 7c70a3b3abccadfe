use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use tilefall_core::merge::Direction;
use tilefall_play::{
    Options,
    colour::{Theme, difference},
    merge::{Command, Session, Sprite, fill},
    settings::System,
};

use crate::{assert_near, session, session_with};

const LEFT: Command = Command::Move(Direction::Left);

fn sprite(session: &Session, step: u8, now: u32) -> Sprite {
    session.scene(now.into()).sprites.into_iter().find(|sprite| sprite.exponent == step).unwrap()
}

#[test]
fn a_merged_tile_pops_and_takes_its_colour() {
    let mut session = session("8 8 / 0 0");
    session.apply(LEFT, 0.0);
    assert!(session.scene(159.0).sprites.iter().all(|sprite| sprite.exponent != 4));
    let size = |since: u32| sprite(&session, 4, 161 + since).scale[0];
    assert_near((0..300).map(size).fold(0.0, f32::max), 1.16, 0.005);
    assert_near((0..600).rfind(|&since| (size(since) - 1.0).abs() > 0.02).unwrap() as f32, 280.0, 20.0);

    let gap = |colour| difference(colour, fill(Theme::Light, 4));
    assert_near(gap(sprite(&session, 4, 160 + 210).fill) / gap(fill(Theme::Light, 3)), 0.05, 0.015);
}

#[test]
fn a_slide_accelerates_stretches_and_squashes() {
    let mut session = session("0 0 0 8 / 0 0 0 0");
    session.apply(LEFT, 0.0);
    let halfway = sprite(&session, 3, 120);
    assert_near(halfway.at[0], 3.0 - 3.0 / 4.0, 0.001);
    assert_near(halfway.scale[0], 1.15, 0.001);
    let landing = sprite(&session, 3, 239);
    assert_near(landing.scale[0], 1.3, 0.005);
    assert_near(landing.scale[0] * landing.scale[1], 1.0, 0.001);
    assert_eq!(sprite(&session, 3, 241).at, [0.0, 0.0]);
    assert_near((241..400).map(|now| sprite(&session, 3, now).scale[0]).fold(2.0, f32::min), 0.84, 0.005);
    assert!((240 + 250..900).all(|now| (sprite(&session, 3, now).scale[0] - 1.0).abs() < 0.02));
}

#[test]
fn calm_eases_out_and_speed_scales_time() {
    for (speed, lands) in [("1", 150), ("2", 75)] {
        let mut session = session_with("0 0 0 8 / 0 0 0 0", &[("effects", "calm"), ("speed", speed)]);
        session.apply(LEFT, 0.0);
        assert!(sprite(&session, 3, lands / 2).at[0] < 1.0 && sprite(&session, 3, lands - 10).at[0] > 0.0);
        assert_eq!(sprite(&session, 3, lands).at[0], 0.0);
        assert!((0..400).all(|now| sprite(&session, 3, now).scale == [1.0, 1.0]));
    }
}

#[test]
fn reduced_motion_jumps_to_the_result() {
    let mut session = session("0 8 0 8 / 0 0 0 0");
    session.set_options(Options {
        system: System { reduced_motion: true, ..System::default() },
        ..Options::default()
    });
    for command in [LEFT, Command::Undo, Command::Move(Direction::Up)] {
        session.apply(command, 0.0);
        assert!(!session.scene(0.0).moving);
        assert_eq!(session.scene(0.0), session.scene(9_000.0));
    }
}

#[test]
fn an_input_in_mid_slide_does_not_make_a_tile_jump() {
    let mut session = session("0 0 0 8 / 0 0 0 0");
    session.apply(LEFT, 0.0);
    let before = sprite(&session, 3, 120).at;
    session.apply(Command::Move(Direction::Down), 120.0);
    assert_eq!(sprite(&session, 3, 120).at, before);
    assert_eq!(sprite(&session, 3, 120 + 71).at[0], 0.0);
}

#[test]
fn undo_parts_a_merge_and_shrinks_the_new_tile() {
    let mut session = session("0 8 0 8 / 0 0 0 0");
    session.apply(LEFT, 0.0);
    session.apply(Command::Undo, 50.0);
    let columns = |now| {
        session.scene(now).sprites.iter().filter(|s| s.exponent == 3).map(|s| s.at[0]).collect::<Vec<_>>()
    };
    assert_eq!((columns(50.0), columns(300.0)), (vec![0.0, 0.0], vec![1.0, 3.0]));
    assert_eq!([50.0, 269.0, 271.0].map(|now| session.scene(now).sprites.len()), [3, 3, 2]);
}

#[test]
fn a_blocked_move_nudges_the_board() {
    let mut session = session("8 0 / 0 0");
    session.apply(LEFT, 0.0);
    assert!(session.scene(40.0).moving && session.scene(40.0).offset[0] < -0.03);
    assert!(!session.scene(400.0).moving);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_inputs_draw_each_tile_once_and_come_to_rest_on_the_true_board(inputs in vec((0..6usize, 0.0..300.0f64), 1..60)) {
        let mut session = session("2 2 4 0 / 0 4 4 8 / 2 0 2 0 / 0 0 0 2");
        let mut now = 0.0;
        for (input, wait) in inputs {
            let command = Direction::ALL.get(input).map_or(if input == 4 { Command::Undo } else { Command::Redo }, |&d| Command::Move(d));
            session.apply(command, now);
            now += wait;
            let sprites = session.scene(now).sprites;
            prop_assert_eq!(sprites.iter().map(|sprite| sprite.id).collect::<BTreeSet<_>>().len(), sprites.len());

            let rest = session.scene(now + 4000.0);
            prop_assert!(!rest.moving);
            prop_assert_eq!(rest.sprites.len(), session.game().tiles().count());
            for tile in session.game().tiles() {
                let sprite = rest.sprites.iter().find(|sprite| sprite.id == u32::from(tile.id)).unwrap();
                prop_assert_eq!((sprite.at, sprite.scale), ([tile.cell.column as f32, tile.cell.row as f32], [1.0, 1.0]));
                prop_assert_eq!(sprite.fill, fill(Theme::Light, tile.step));
            }
        }
    }
}
