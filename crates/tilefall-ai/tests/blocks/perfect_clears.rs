//! Hints and reviews see the perfect clears that are in sight.

use tilefall_ai::{
    Grade,
    blocks::{
        Reason,
        solver::{Job, Movement, Pattern},
    },
};
use tilefall_core::random::Random;

use crate::*;

const OPENER: &str = "GGGGG....G/GGGGGG...G/GGGGGGG..G/GGGGGG...G";

#[test]
fn following_the_hints_makes_every_perfect_clear_that_is_in_sight() {
    let (mut random, mut in_sight) = (Random::new(3, 0), 0);
    let fields = [
        OPENER,
        "GGG......./GG.......G/GG.......G/GGGGG...GG",
        "GGGGGG..../GGGGGG..../GGGGGG..../GGGGGG....",
    ];
    for (case, field) in (0..30).zip(fields.into_iter().cycle()) {
        let queue: String =
            "*p6".parse::<Pattern>().unwrap().deal(&mut random).iter().map(|kind| kind.name()).collect();
        let mut game = given(field, &queue, Mode::Marathon);
        let board = Observation::of(game.state()).unwrap().board;
        let job = Job::new(&board, Some(4), &queue.parse().unwrap(), Movement::Soft, true).unwrap();
        if job.solver(10).clears(job.area, job.queues[0]) == Ok(true) {
            in_sight += 1;
            let mut hint = bot(Style::ALL[case % 5], Mode::VERSUS_LEVELS);
            play(&mut game, job.area.pieces() as u32, |game| {
                hint(game).filter(|_| game.state().tally().perfect_clears == 0)
            });
            assert_eq!(game.state().tally().perfect_clears, 1, "{field} {queue}");
            assert!(review(&game).moves.iter().all(|one| one.grade == Grade::Best));
        }
    }
    assert!(in_sight >= 15);
}

#[test]
fn a_review_names_a_missed_perfect_clear_and_grades_it_by_the_mode() {
    let judged = |mode| {
        // Flat on the stack, the I does no other harm.
        let mut tidy = given("GGGGGG..../GGGGGG....", "IOOSZT", mode);
        let flat =
            tidy.state().placements().into_iter().find(|one| one.piece.cells().all(|(x, y)| x < 4 && y == 2));
        tidy.place(flat.unwrap());
        review(&tidy).moves[0]
    };
    let [marathon, sprint] = [Mode::Marathon, Mode::Sprint].map(judged);
    assert_eq!((marathon.reason, marathon.best.piece.kind()), (Some(Reason::PerfectClear(2)), Kind::O));
    assert_eq!([marathon.grade, sprint.grade], [Grade::Inaccuracy, Grade::Good]);
}

#[test]
fn the_better_piece_comes_from_the_hold_only_if_it_was_not_the_one_falling() {
    let takes_hold = |queue| {
        let mut game = given("GGGGGGGG../GGGGGGGG..", queue, Mode::Marathon);
        let places = [game.state().placements(), game.state().after_hold().placements()].concat();
        game.place(places.into_iter().find(|one| one.piece.kind() == Kind::I).unwrap());
        let judged = review(&game).moves[0];
        assert_eq!(judged.best.piece.kind(), Kind::O);
        judged.best_takes_hold()
    };
    assert_eq!(["IOSZTJL", "OISZTJL"].map(takes_hold), [true, false]);
}

#[test]
fn a_setup_is_no_error_if_its_perfect_clear_is_made() {
    let queue = "SZTLJIOTLJI";
    let pattern = queue.parse().unwrap();
    let mut game = given("", queue, Mode::Sprint);
    let board = Observation::of(game.state()).unwrap().board;
    let job = Job::new(&board, Some(4), &pattern, Movement::Hard, true).unwrap();
    let mut steps =
        job.solver(10).solution(job.area, job.queues[0]).unwrap().pieces.into_iter().map(Placement::from);
    let errors = |game: &Game| review(game).moves.iter().filter(|one| one.grade > Grade::Best).count();
    play(&mut game, 9, |_| steps.next());
    assert!(errors(&game) > 0);
    play(&mut game, 1, |_| steps.next());
    assert_eq!((game.state().tally().perfect_clears, errors(&game)), (1, 0));
}
