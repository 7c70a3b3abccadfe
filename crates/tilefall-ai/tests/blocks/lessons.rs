//! A review names the habit that was planted in a pupil. These tests print their figures.
//!
//! The lessons were tuned on seeds under 5000.

use tilefall_ai::blocks::{Habit, Outline, quick_choice};
use tilefall_core::{
    blocks::{Input, Key, Move, Rotation, Spin},
    random::Random,
};

use crate::*;

const PIECES: u32 = 70;

/// How a pupil plays while its habit does not get the better of it.
#[derive(Clone, Copy, Debug)]
enum Base {
    /// The bot, with a third of the depth of the judge.
    Bot,
    /// The quick player, which shares nothing with the judge. It holds whenever that leaves a tidier stack.
    Quick,
}

fn untidiness(after: &Outline) -> u32 {
    8 * after.covered + after.steps()
}

impl Base {
    fn choose(self, game: &Game, bot: &mut Bot, holds: bool) -> Option<Placement> {
        let (state, outline) = (game.state(), Outline::of(game.state().field()));
        match self {
            Self::Bot => {
                let observation = Observation { can_hold: holds, ..Observation::of(state)? };
                Some(
                    bot.answer(&Query { observation, style: Style::of(game.setup().mode()), level: 6 })?
                        .spot
                        .into(),
                )
            }
            Self::Quick => {
                let choices = [quick_choice(state), quick_choice(&state.after_hold()).filter(|_| holds)];
                choices.into_iter().flatten().min_by_key(|one| untidiness(&outline.after(one.piece)))
            }
        }
    }
}

/// What the habit makes of the piece that was `meant`, if it has a chance to show.
fn lapse(habit: Habit, game: &Game, meant: Placement, random: &mut Random) -> Option<Placement> {
    let (state, before) = (game.state(), Outline::of(game.state().field()));
    let places = if state.takes_hold(meant) { state.after_hold().placements() } else { state.placements() };
    let in_well = |one: &Placement| one.piece.cells().any(|(x, _)| Some(x as usize) == before.well());
    let tidiest = |places: Vec<Placement>, shows: &dyn Fn(&Placement, &Outline) -> bool| {
        let after = places.into_iter().map(|one| (one, before.after(one.piece)));
        after
            .filter(|(one, after)| shows(one, after))
            .min_by_key(|(_, after)| untidiness(after))
            .map(|(one, _)| one)
    };
    let steps = before.after(meant.piece).steps();
    match habit {
        Habit::Holes if random.below(8) == 0 => {
            tidiest(places, &|one, after| after.covered > before.covered && !in_well(one))
        }
        Habit::Jagged if random.below(3) == 0 && before.top() < 13 => tidiest(places, &|one, after| {
            after.covered <= before.covered && after.steps() > steps + 5 && !in_well(one)
        }),
        Habit::Well if random.below(3) == 0 => {
            tidiest(places, &|one, after| in_well(one) && after.lines == 0)
        }
        Habit::WastedT => {
            let places = [state.placements(), state.after_hold().placements()].concat();
            tidiest(places, &|one, after| {
                (one.piece.kind(), one.spin, after.lines) == (Kind::T, Spin::None, 0)
            })
        }
        _ => None,
    }
}

/// With the fewest keys, or with three left turns for each right one and a step to the side and back.
fn steer(game: &mut Game, target: Placement, is_clumsy: bool) {
    let (route, holds) = (game.state().route(target, Key::ALL).unwrap(), game.state().takes_hold(target));
    let detour = [Input::Step(Move::Left), Input::Step(Move::Right)].into_iter().filter(|_| is_clumsy);
    let inputs = route.into_iter().flat_map(|key| match key {
        Key::Turn(Rotation::Right) if is_clumsy && target.spin == Spin::None => {
            vec![Input::Turn(Rotation::Left); 3]
        }
        Key::Held(way) => vec![key.input(); if way == Move::Down { 20 } else { 9 }],
        _ => vec![key.input()],
    });
    for input in holds.then_some(Input::Hold).into_iter().chain(detour).chain(inputs).chain([Input::HardDrop])
    {
        game.play(0, input);
    }
}

fn first_lesson(base: Base, habit: Option<Habit>, mode: Mode, seed: u64) -> Option<Habit> {
    let (mut game, mut bot, mut random) = (modern(seed, mode), Bot::built_in(), Random::new(seed, 9));
    while game.state().tally().pieces < PIECES
        && let Some(meant) = base.choose(&game, &mut bot, habit != Some(Habit::Hold))
    {
        let target = habit.and_then(|habit| lapse(habit, &game, meant, &mut random)).unwrap_or(meant);
        steer(&mut game, target, habit == Some(Habit::Finesse));
    }
    review(&game).lessons().first().map(|lesson| lesson.habit)
}

/// Gives the shares of games in which the planted habit comes first, and in which another pupil is given it.
fn rates(base: Base, mode: Mode, habits: &[Habit]) -> [f64; 2] {
    let seeds = 5000..5000 + 2 * scale();
    let class = |habit| seeds.clone().map(|seed| first_lesson(base, habit, mode, seed)).collect::<Vec<_>>();
    let count = |class: &[Option<Habit>], habit| class.iter().filter(|&&named| named == Some(habit)).count();
    let classes: Vec<_> = habits.iter().copied().map(Some).chain([None]).map(class).collect();
    let (games, mut found, mut mistaken) = (classes[0].len(), 0, 0);
    for (&habit, own) in habits.iter().zip(&classes) {
        let (own, all) = (count(own, habit), count(&classes.concat(), habit));
        let without = games * habits.len();
        println!(
            "{base:?} in {mode}, {habit:?}: first in {own} of {games} games, and in {} of {without} without it",
            all - own
        );
        (found, mistaken) = (found + own, mistaken + all - own);
    }
    let planted = (games * habits.len()) as f64;
    [found as f64 / planted, mistaken as f64 / planted / habits.len() as f64]
}

/// The quick player keeps no well that it could cover.
const STACKING: [Habit; 5] = [Habit::Well, Habit::Holes, Habit::Jagged, Habit::Hold, Habit::Finesse];

#[test]
fn the_first_lesson_names_the_habit_of_a_pupil_that_is_otherwise_strong() {
    let [found, mistaken] = rates(Base::Bot, Mode::Marathon, &STACKING);
    assert!(found >= 0.8 && mistaken <= 0.1, "{found} {mistaken}");
}

#[test]
fn the_first_lesson_names_the_habit_of_a_pupil_that_the_judge_is_not_like() {
    let [found, mistaken] = rates(Base::Quick, Mode::Sprint, &STACKING[1..]);
    assert!(found >= 0.7 && mistaken <= 0.15, "{found} {mistaken}");
}

#[test]
fn wasted_t_pieces_are_named_where_spins_pay() {
    let [found, mistaken] = rates(Base::Bot, Mode::Ultra, &[Habit::WastedT, Habit::Holes]);
    assert!(found >= 0.75 && mistaken <= 0.25, "{found} {mistaken}");
    assert_ne!(first_lesson(Base::Bot, Some(Habit::WastedT), Mode::Sprint, 5000), Some(Habit::WastedT));
}

#[test]
fn the_pieces_that_took_far_longer_than_usual_are_named() {
    let slow = |mode| {
        let mut game = modern(5000, mode);
        for piece in 0..20 {
            let thought = match piece {
                0 | 12 => 4000,
                7 => 2500,
                15 => 1100,
                _ => 500,
            };
            game.advance(game.state().time() + thought);
            play(&mut game, 1, |game| quick_choice(game.state()));
        }
        (review(&game).usual_time(), review(&game).hesitations())
    };
    assert_eq!(slow(Mode::Sprint), (Some(500), vec![12, 7]));
    assert_eq!(slow(Mode::Zen), (None, vec![]));
}
