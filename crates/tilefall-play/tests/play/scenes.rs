//! Bursts, shake and collapse. Figures are in pixels, for a cell of 46.

use tilefall_core::merge::Direction;
use tilefall_play::merge::{Command, Session, Sprite};

use crate::{assert_near, session, session_with};

const CELL: f32 = 46.0;
const LEFT: Command = Command::Move(Direction::Left);
/// Left loses, whichever tile comes.
const NEARLY_LOST: &str = "16 16 64 128 / 256 512 256 512 / 8 16 8 16 / 32 64 32 64";

#[test]
fn a_merge_throws_three_shards_a_step_for_eight_tenths_of_a_second() {
    let mut session = session("16 16 0 / 64 0 0");
    session.apply(LEFT, 0.0);
    assert_eq!([159.0, 161.0, 959.0, 961.0].map(|now| session.scene(now).marks.len()), [0, 15, 15, 0]);
    for shard in session.scene(161.0).marks {
        let speed = (shard.to[0] - shard.from[0]).hypot(shard.to[1] - shard.from[1]) * CELL * 1000.0;
        assert!((0.54 * 170.0..171.0).contains(&speed), "{speed}");
    }
}

#[test]
fn small_tiles_only_pop_and_a_milestone_bursts_three_times_as_much() {
    let [small, plain, milestone] = ["4 4 0 / 0 0 0", "16 16 0 / 64 0 0", "16 16 0 / 2 0 0"].map(|board| {
        let mut session = session(board);
        session.apply(LEFT, 0.0);
        let scene = session.scene(160.001);
        (scene.marks.len(), (-scene.offset[0] * CELL * 10.0).round())
    });
    assert_eq!([small, plain, milestone], [(0, 0.0), (15, 16.0), (45, 48.0)]);
}

#[test]
fn seven_merges_at_once_shake_the_board_by_11_px_at_16_hz() {
    let mut session = session(&"8 8 / ".repeat(7));
    session.apply(LEFT, 0.0);
    let shake = |since: f64| -session.scene(160.001 + since).offset[0] * CELL;
    assert_near(shake(0.0), 11.2, 0.01);
    assert_near(shake(31.25), -11.2 * (-6.0 * 0.03125f32).exp(), 0.01);
    assert_near(shake(250.0), 11.2 * (-1.5f32).exp(), 0.01);
}

#[test]
fn calm_has_no_shard_shake_or_collapse_and_effects_never_change_the_game() {
    let [full, calm] = ["full", "calm"].map(|effects| {
        let mut session = session_with(NEARLY_LOST, &[("effects", effects)]);
        session.apply(LEFT, 0.0);
        session
    });
    assert!(
        (0..4000)
            .map(|now| calm.scene(now.into()))
            .all(|scene| scene.marks.is_empty() && scene.offset == [0.0; 2])
    );
    assert!(!calm.scene(700.0).moving && full.scene(3000.0).moving);
    assert_eq!(full.save(), calm.save());
}

#[test]
fn a_full_board_links_its_remaining_pairs() {
    let links = |board| {
        session(board)
            .scene(0.0)
            .marks
            .iter()
            .map(|mark| [0, 1].map(|axis| mark.from[axis] + mark.to[axis]))
            .collect::<Vec<_>>()
    };
    assert_eq!(links("2 2 4 / 4 8 4"), [[1.0, 0.0], [4.0, 1.0]]);
    assert!(links("2 2 4 / 4 8 0").is_empty());
}

/// One tile's height in pixels, for each millisecond.
fn heights(session: &Session, id: u32, times: std::ops::Range<u32>) -> Vec<f32> {
    let height = |now: u32| {
        session.scene(now.into()).sprites.iter().find(|sprite| sprite.id == id).unwrap().at[1] * -CELL
    };
    times.map(height).collect()
}

#[test]
fn a_stuck_board_falls_bounces_and_returns_to_be_seen_and_undone() {
    let mut session = session(NEARLY_LOST);
    session.apply(LEFT, 0.0);
    let standing = session.scene(790.0).sprites;
    let mut waits = Vec::new();
    for &Sprite { id, .. } in standing.iter().filter(|sprite| sprite.at[1] == 0.0) {
        let path = heights(&session, id, 800..2400);
        let wait = path.iter().position(|&height| height < -1e-4).unwrap();
        assert_near(path[wait + 200], -1600.0 * 0.2 * 0.2 / 2.0, 0.4);
        let (floor, lands) = (path[1599], path.windows(2).position(|pair| pair[1] > pair[0] + 1e-3).unwrap());
        let rebound = path[lands..].iter().fold(floor, |top, &height| top.max(height));
        assert_near(((rebound - floor) / -floor).sqrt(), 0.42, 0.005);
        waits.push(wait);
    }
    assert!(waits.iter().all(|&wait| wait <= 301) && waits[0] != waits[1]);
    assert!(!session.scene(3700.0).moving && session.scene(3700.0).sprites == standing);

    session.apply(Command::Undo, 1500.0);
    assert!(
        session.scene(1501.0).sprites.iter().all(|sprite| sprite.angle == 0.0 && sprite.at[1].fract() == 0.0)
    );
}

#[test]
fn a_new_board_drops_from_120_px_above_with_its_bottom_row_first() {
    let mut session = session("2 0 / 4 0 / 8 0");
    let ids: Vec<_> = session.scene(0.0).sprites.iter().map(|sprite| sprite.id).collect();
    session.deal(0.0);
    for (row, id) in ids.into_iter().enumerate() {
        let path = heights(&session, id, 0..1200);
        assert_near(path[0] - path[1199], 120.0, 0.01);
        assert_eq!(path.iter().position(|&height| height < path[0] - 1e-4), Some(35 * (2 - row) + 1));
    }
}
