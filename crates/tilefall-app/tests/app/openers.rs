//! The openers, under the real rules and in the trainer.

use tilefall_ai::blocks::solver::Pattern;
use tilefall_app::learn::blocks::{OPENERS, TrainerCommand};
use tilefall_core::{
    blocks::{Event, Game, Mode, Rules, Setup, Spin, Start},
    random::Random,
};
use tilefall_play::blocks::{Action, Style};

use crate::{browser::Browser, student::Student};

/// The lines of each T-spin, for each opener in the order of the book.
const SPINS: [&[u32]; 14] = [
    &[2],
    &[],
    &[2],
    &[2, 3],
    &[],
    &[2, 3],
    &[1, 3],
    &[2, 2],
    &[1, 2],
    &[1, 3],
    &[2, 3],
    &[3],
    &[3, 2],
    &[3, 2],
];

#[test]
fn each_form_and_its_mirror_is_built_by_real_inputs_and_makes_its_spins() {
    let (bag, mut random) = ("*!".parse::<Pattern>().unwrap(), Random::new(1, 0));
    for (opener, spins) in OPENERS.iter().zip(SPINS) {
        for index in 0..2 * opener.forms.len() {
            let mut deals = (0..5000)
                .map(|_| opener.builds(&[(); 3].map(|()| bag.deal(&mut random))).nth(index).unwrap());
            let mut build = deals
                .find(|build| build.next(None).is_some())
                .unwrap_or_else(|| panic!("{} {index}", opener.name));
            let (mut start, mut made, mut stages) = (Start::default(), Vec::new(), 0);
            start.queue = build.pieces.clone();
            let mut game =
                Game::new(Setup::new(0, Rules::Modern, Mode::Marathon).unwrap().with_start(start).unwrap());
            while let Some(target) = build.next(None) {
                let is_last_of_stage = build.targets().len() == 1;
                let any_spin = [target.spin, Spin::Mini, Spin::Full].into_iter();
                let mut tries = any_spin
                    .filter_map(|spin| game.place(tilefall_core::blocks::Placement { spin, ..target }));
                let Event::Locked(lock) = tries.next().unwrap()[1] else { panic!() };
                made.extend((lock.lines() > 0).then_some((lock.spin, lock.lines())));
                assert!(build.place(target));
                stages += usize::from(is_last_of_stage);
                if let Some(next) =
                    opener.forms[index % opener.forms.len()].get(stages).filter(|_| is_last_of_stage)
                {
                    assert_eq!(
                        filled(&game, build.is_mirrored),
                        shown_as_there(next),
                        "{} {index}",
                        opener.name
                    );
                }
            }
            assert!(build.targets().is_empty() && build.is_mirrored == (index >= opener.forms.len()));
            assert_eq!(
                made,
                Vec::from_iter(spins.iter().map(|&lines| (Spin::Full, lines))),
                "{} {index}",
                opener.name
            );
        }
    }
}

fn filled(game: &Game, mirrors: bool) -> Vec<(usize, usize)> {
    let cells = (0..20).flat_map(|y| (0..10).map(move |x| (x, y)));
    cells.filter(|&(x, y)| game.state().field().get(if mirrors { 9 - x } else { x }, y).is_some()).collect()
}

fn shown_as_there(picture: &str) -> Vec<(usize, usize)> {
    picture
        .rsplit('/')
        .enumerate()
        .flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x, y)))
        .collect()
}

#[test]
fn the_trainer_deals_bags_that_allow_each_opener_and_its_guide_leads_through() {
    let mut mirrored = 0;
    for opener in OPENERS {
        let mut student = Student::at(&Browser::default(), &format!("opener/{}", opener.name));
        mirrored += usize::from(student.view().prompt.text.contains("mirror"));
        while student.view().is_playing {
            student.follow_dots();
        }
        assert_eq!(student.view().prompt.heading, "You made it!", "{}", opener.name);
    }
    assert!((1..OPENERS.len()).contains(&mirrored));
}

#[test]
fn the_guide_fades_with_each_success_and_comes_back_after_a_failure() {
    let browser = Browser::default();
    let strength = |student: &Student| {
        let marks = student.trainer.scene(0.0).marks.into_iter();
        marks
            .filter(|mark| mark.style == Style::Block && mark.strength < 1.0)
            .map(|mark| mark.strength)
            .fold(0.0, f32::max)
    };
    let (mut student, mut strengths, mut way) = (Student::at(&browser, "opener/tki"), Vec::new(), Vec::new());
    while student.view().is_playing {
        way.push(student.dots());
        student.follow_dots();
    }
    for _ in 0..3 {
        student.command(TrainerCommand::Retry);
        assert_eq!(student.dots(), []);
        strengths.push(strength(&student));
        way.iter().for_each(|cells| student.place_on(cells));
    }
    assert!(strengths.is_sorted_by(|one, other| one > other) && strengths[2] == 0.0, "{strengths:?}");

    let mut student = Student::at(&browser, "opener/tki");
    assert_eq!((&*student.view().figure[0], strength(&student)), ("3/3", 0.0));
    while student.view().is_playing {
        student.press(Action::HardDrop, 10.0);
    }
    assert_eq!(
        student.view().prompt.text,
        "That piece is not where the opener has it. Your success rate is 80%: 4 of 5."
    );
    assert!(strength(&student) > strengths[0], "the shape is shown where it went wrong");
    student.command(TrainerCommand::Next);
    assert_eq!(strength(&student), strengths[1]);
}
