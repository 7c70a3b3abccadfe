//! The players of Blocks, and its review.

mod bot;
mod episodes;
mod lessons;
mod perfect_clears;
mod quick;
mod review;
mod solver;
mod weights;

use tilefall_ai::blocks::{Bot, Observation, Query, Review, Reviewer, Search, Style, perft};
use tilefall_core::blocks::{Event, Game, Kind, Mode, Placement, Rules, Setup, Start};

fn modern(seed: u64, mode: Mode) -> Game {
    Game::new(Setup::new(seed, Rules::Modern, mode).unwrap())
}

fn given(field: &str, queue: &str, mode: Mode) -> Game {
    let mut start = Start::default();
    (start.field, start.queue) = (field.into(), Kind::read_queue(queue).unwrap());
    Game::new(Setup::new(1, Rules::Modern, mode).unwrap().with_start(start).unwrap())
}

fn bot(style: Style, level: u32) -> impl FnMut(&Game) -> Option<Placement> {
    let mut bot = Bot::built_in();
    move |game| {
        let query = Query { observation: Observation::of(game.state())?, style, level };
        Some(bot.answer(&query)?.spot.into())
    }
}

/// Plays up to `pieces` more, through inputs, and checks that each ends as it was meant to.
fn play(game: &mut Game, pieces: u32, mut choose: impl FnMut(&Game) -> Option<Placement>) {
    for _ in 0..pieces {
        let Some(target) = choose(game) else { return };
        let events = game.place(target).expect("a way there");
        assert!(
            matches!(events[1], Event::Locked(lock) if target == Placement { piece: lock.piece, spin: lock.spin })
        );
    }
}

fn review(game: &Game) -> Review {
    let (mut reviewer, mut bot) = (Reviewer::new(game.clone()), Bot::built_in());
    while reviewer.step(&mut bot) {}
    assert_eq!(reviewer.progress().0, reviewer.progress().1);
    reviewer.review().clone()
}

/// Longer runs of the same tests give the manual its figures.
fn scale() -> u64 {
    std::env::var("TILEFALL_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

#[test]
fn placement_counts_match_the_published_ones() {
    for (queue, count) in [
        ("I", 17),
        ("IO", 153),
        ("IOL", 5_266),
        ("IOLJ", 188_374),
        ("IOLT", 188_775),
        ("IOLJS", 3_497_187),
        ("IOLJT", 6_986_268),
        ("SZLJT", 14_699_276),
        ("IOLJSZ", 67_002_200),
    ] {
        assert_eq!(perft(&Kind::read_queue(queue).unwrap()), count, "{queue}");
    }
}
