//! The course, drills, puzzles, finesse and splits of Blocks.

use pollster::block_on;
use tilefall_ai::blocks::{Bot, Reviewer, quick_choice};
use tilefall_app::{
    Autosave, Key,
    learn::blocks::{BLOCKS_COURSE, DRILLS, Trainer, TrainerCommand},
    progress::{Findings, Progress},
};
use tilefall_core::blocks::{Game, Input, Kind, Mode, Rules, Save, Setup};
use tilefall_play::{
    Options,
    blocks::{Action, Session, SplitTimes},
    report::BlocksReview,
    words::Words,
};

use crate::{
    browser::{Browser, wait_days},
    student::Student,
};

fn labels(student: &Student) -> Vec<String> {
    student.view().offers.into_iter().map(|offer| offer.label).collect()
}

#[test]
fn hints_lead_through_each_step_of_the_course_and_careless_drops_do_not() {
    let (browser, mut faults) = (Browser::default(), Vec::new());
    for lesson in BLOCKS_COURSE {
        for step in lesson.steps {
            let mut student = Student::at(&Browser::default(), &format!("drill/{step}"));
            while student.view().is_playing {
                student.press(Action::HardDrop, 10.0);
            }
            let is_too_easy = student.view().prompt.is_good == Some(true);
            student.command(TrainerCommand::Retry);
            faults.extend((is_too_easy || !student.follow_hints()).then_some((step, is_too_easy)));
        }
    }
    assert_eq!(faults, []);
    for lesson in BLOCKS_COURSE {
        assert_eq!(
            browser.profile().blocks_syllabus(&Words::default()).today[0].name,
            format!("lesson/{}", lesson.name)
        );
        let mut student = Student::at(&browser, &format!("lesson/{}", lesson.name));
        for step in 1..=3 {
            assert!(student.view().figure[0] == format!("{step}/3") && student.follow_hints());
            student.command(student.view().offers[0].command.clone());
        }
        assert!(Trainer::new(browser.profile(), Options::default(), lesson.then, 0.0).is_ok());
    }
    assert!(
        browser.profile().blocks_syllabus(&Words::default()).lessons.iter().all(|lesson| lesson.is_finished)
    );
}

#[test]
fn hints_reach_the_goal_of_each_standard_drill_with_most_queues() {
    for drill in DRILLS {
        let mut student = Student::at(&Browser::default(), &format!("drill/{}", drill.name));
        let mut reached = 0;
        for _ in 0..4 {
            reached += usize::from(student.follow_hints());
            student = Student::at(&Browser::default(), &format!("drill/{}", drill.name));
        }
        assert!(reached >= 3, "{}: {reached}", drill.name);
    }
}

#[test]
fn a_drill_has_only_its_own_pieces_and_keeps_a_success_rate() {
    const NAME: &str = "drill/start=GGGGGG..../GGGGGG....&queue=O,O&goal=Perfect-Clear";
    let browser = Browser::default();
    let mut student = Student::at(&browser, NAME);
    let shown = |student: &Student| {
        let practice = student.trainer.practice().unwrap();
        (practice.state().piece().unwrap().kind(), practice.hold(), practice.queue().to_vec())
    };
    assert_eq!(shown(&student), (Kind::O, None, vec![Kind::O]));
    student.press(Action::Hold, 10.0);
    student.place_on(&[(6, 0), (7, 0), (6, 1), (7, 1)]);
    assert_eq!(shown(&student), (Kind::O, None, vec![]), "the last piece comes out of hold");
    student.press(Action::Restart, 10.0);
    student.place_on(&[(6, 0), (7, 0), (6, 1), (7, 1)]);
    student.press(Action::Hold, 10.0);
    assert_eq!(shown(&student), (Kind::O, None, vec![]), "and cannot go into it");
    student.place_on(&[(8, 0), (9, 0), (8, 1), (9, 1)]);
    assert_eq!(student.view().prompt.text, "Your success rate is 50%: 1 of 2.");

    student.press(Action::HardDrop, 500.0);
    assert!(!student.view().is_playing, "a late drop was meant for the last try");
    student.press(Action::HardDrop, 10.0);
    assert!(student.follow_hints());
    assert_eq!(student.view().prompt.heading, "You made it, with a hint.");
    let practised = block_on(browser.profile().overview(&Options::default())).unwrap().practised;
    assert_eq!((practised.len(), &*practised[0].tally), (1, "Your success rate is 33%: 1 of 3."));
    assert_eq!(Student::at(&browser, &practised[0].name).view().prompt.text, practised[0].tally);
}

#[test]
fn an_exercise_that_cannot_be_played_is_refused_with_its_cause() {
    let tall = format!("drill/goal=dig&queue=T&start={}", "GGGGGGGGG./".repeat(21));
    for (name, cause) in [
        ("lesson/corner", "no such"),
        ("opener/", "no such"),
        ("drill/queue=T", "needs a goal"),
        ("drill/goal=dig", "there are no pieces"),
        ("drill/goal=win&queue=T", "goal must be"),
        ("drill/goal=spin-4&queue=T", "1 to 3"),
        ("drill/goal=dig&queue=*p9", "a count from 1 to 7"),
        ("drill/goal=dig&queue=T&start=GG", "10 cells"),
        (&format!("drill/goal=dig&queue={}", "*!".repeat(15)), "at most 100 pieces"),
        (&tall, "no room"),
    ] {
        let refusal =
            Trainer::new(Browser::default().profile(), Options::default(), name, 0.0).err().unwrap();
        assert!(refusal.contains(cause), "{name}: {refusal}");
    }
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_changes_overnight() {
    let position =
        |student: &Student| (student.state().field().clone(), student.state().queue()[..4].to_vec());
    let (browser, mut seen) = (Browser::default(), Vec::new());
    for day in 1..=20 {
        let mut student = Student::at(&browser, "puzzle/daily");
        assert!(
            position(&student) == position(&Student::at(&Browser::default(), "puzzle/daily"))
                && !seen.contains(&position(&student))
        );
        seen.push(position(&student));
        let badge = || browser.profile().blocks_syllabus(&Words::default()).today[1].badge.clone();
        assert_eq!(badge(), "New");
        assert!(student.follow_hints() && badge().is_empty());
        assert_eq!(browser.profile().blocks_syllabus(&Words::default()).streak.days, day);
        wait_days(1);
    }
}

#[test]
fn endless_puzzles_grow_with_each_right_answer() {
    let mut student = Student::at(&Browser::default(), "puzzle/endless");
    for level in 0..14 {
        assert_eq!(student.trainer.practice().unwrap().pieces_left(), (3 + level / 3).min(6));
        student.solve();
        assert_eq!(labels(&student), ["Next puzzle"]);
        student.command(TrainerCommand::Next);
    }
}

#[test]
fn a_review_sets_misdrops_as_puzzles_and_names_the_lesson_to_take() {
    let (browser, mut game) =
        (Browser::default(), Game::new(Setup::new(4, Rules::Modern, Mode::Marathon).unwrap()));
    while let Some(target) = quick_choice(game.state()) {
        if game.state().tally().pieces % 3 == 0 {
            _ = game.place(target)
        } else {
            _ = game.play(0, Input::HardDrop)
        }
    }
    let (mut reviewer, mut bot) = (Reviewer::new(game.clone()), Bot::built_in());
    while reviewer.step(&mut bot) {}
    let BlocksReview { accuracy, habits, puzzles, .. } =
        BlocksReview::new(reviewer.review(), &Words::default());
    browser
        .profile()
        .note_review(&Save::new(game).to_string(), &Findings { accuracy, habits, puzzles })
        .unwrap();
    let overview = block_on(browser.profile().overview(&Options::default())).unwrap();
    assert_eq!(
        (&*overview.blocks_habits[0].name, &*overview.blocks_next.unwrap().name),
        ("Making holes", "lesson/holes")
    );
    assert!(overview.habits.is_empty());

    let mut student = Student::at(&browser, "puzzle/own");
    assert_eq!(student.view().figure[0], "3");
    student.press(Action::HardDrop, 10.0);
    assert!(
        student.view().prompt.is_good == Some(false) && student.view().prompt.text.contains("Better was"),
        "{:?}",
        student.view()
    );
    student.command(TrainerCommand::Retry);
    assert!(student.follow_hints());
    for left in ["1", "0"] {
        student.command(TrainerCommand::Next);
        student.solve();
        assert_eq!(student.view().figure[0], left);
    }
    assert!(Student::at(&browser, "puzzle/own").view().prompt.text.starts_with("3 will come back"));
    wait_days(1);
    assert_eq!(Student::at(&browser, "puzzle/own").view().figure[0], "3");
}

#[test]
fn a_placement_with_a_fault_of_finesse_is_explained_and_comes_back_until_it_is_clean() {
    let browser = Browser::default();
    let mut student = Student::at(&browser, "finesse");
    let missed = student.dots();
    student.press(Action::Left, 10.0);
    student.press(Action::Right, 10.0);
    assert_eq!(student.view().figure[0], "2 keys");
    student.follow_dots();
    let prompt = student.view().prompt;
    assert!(
        prompt.heading.ends_with("too many")
            && prompt.text.starts_with("The shortest way: ")
            && student.dots() == missed,
        "{prompt:?}"
    );

    let (mut student, mut targets) = (Student::at(&browser, "finesse"), Vec::new());
    while student.view().is_playing {
        targets.push(student.dots());
        student.follow_dots();
    }
    assert_eq!(targets.iter().filter(|&target| *target == missed).count(), 2);
    let prompt = student.view().prompt;
    assert_eq!(
        [prompt.heading, prompt.text],
        ["20 of 20 were clean.", "No placement needs repeating. Your success rate is 95%: 20 of 21."]
    );
}

#[test]
fn the_splits_to_beat_are_those_of_the_best_race_and_outlast_it() {
    let browser = Browser::default();
    let mut tab: Autosave<Session, Browser> = browser.open_game("mode=sprint-20&seed=5");
    let splits = |tab: &Autosave<Session, Browser>| block_on(tab.profile().splits_to_beat(&tab.standing()));
    assert_eq!(splits(&tab), SplitTimes::default());
    let mut race = |milliseconds_a_piece| {
        let (session, mut now) = (tab.session_mut(), 0.0);
        while let Some(target) = quick_choice(session.state()) {
            let inputs = session.state().inputs_to(target).unwrap();
            inputs.into_iter().filter_map(Action::of).for_each(|action| _ = session.tap(action, now));
            session.start(now);
            now += milliseconds_a_piece;
            session.tap(Action::HardDrop, now);
        }
        let times = SplitTimes::of(&session.save().game);
        tab.changed();
        tab.flush();
        tab.restart();
        (times, splits(&tab))
    };
    let [first, slower, faster] = [200.0, 300.0, 100.0].map(&mut race);
    assert_eq!([first.1, slower.1, faster.1], [first.0, first.0, faster.0]);
    browser.0.texts.borrow_mut().retain(|key, _| !matches!(key, Key::Game(_)));
    assert!(splits(&tab) == faster.0 && faster.0.0[0] > 0);
}

#[test]
fn the_golden_progress_of_blocks_opens_whole() {
    const GOLDEN: &str = include_str!("../golden/progress-1-blocks.txt");
    assert_eq!(Progress::read(GOLDEN).value.to_string(), GOLDEN);
    let browser = Browser::default();
    browser.0.texts.borrow_mut().insert(Key::Progress, GOLDEN.into());
    let practised = block_on(browser.profile().overview(&Options::default())).unwrap().practised;
    let rates =
        practised.iter().map(|row| (&*row.title, row.tally.trim_start_matches("Your success rate is ")));
    let expected = [
        ("Finesse", "75%: 30 of 40."),
        ("Build a quad", "40%: 2 of 5."),
        ("Your own position", "100%: 1 of 1."),
        ("TKI 3", "66%: 2 of 3."),
    ];
    assert_eq!(Vec::from_iter(rates), expected);
    assert_eq!(Student::at(&browser, "opener/tki").view().figure[0], "2/3");
    assert_eq!(Student::at(&browser, "puzzle/endless").view().figure[0], "5");
    assert_eq!(Student::at(&browser, "puzzle/own").state().hold(), Some(Kind::I));
    let mut student = Student::at(&browser, "finesse");
    let targets: Vec<_> = (0..20).map(|_| (student.dots(), student.follow_dots()).0).collect();
    assert!(targets.contains(&vec![(1, 0), (2, 0), (1, 1), (2, 1)]), "the second O is owed");
}
