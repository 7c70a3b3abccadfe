use tilefall_core::blocks::Spin;

use crate::*;

/// A T that points right, sinks, and turns to point down, fits under this overhang.
const SLOT: &str = "GGGG....../GGG...GGGG/GGGG.GGGGG";
const WELL: &str = "GGGGG.GGGG/";

fn spin(game: &mut Game, before: &[Input], turns: &[Input]) -> Lock {
    play(game, before);
    sink(game);
    place(game, turns)
}

fn earned(lock: Lock) -> (Spin, u32, u64, u32) {
    (lock.spin, lock.lines(), lock.points, lock.attack)
}

#[test]
fn plain_clears_score_by_lines_times_the_level() {
    for (lines, points, attack) in [(1, 100, 0), (2, 300, 1), (3, 500, 2), (4, 800, 4)] {
        let field = format!("G........./{}", WELL.repeat(lines));
        let mut game = Game::new(setup(Rules::Modern, Mode::Marathon, &field, "I").with_level(3).unwrap());
        assert_eq!(earned(place(&mut game, &[CW])), (Spin::None, lines as u32, 3 * points, attack));
    }
}

#[test]
fn two_front_corners_and_one_back_corner_make_a_full_spin() {
    assert_eq!(earned(spin(&mut modern(SLOT, "T"), &[CW], &[CW])), (Spin::Full, 2, 1200, 4));
    let single = SLOT.replace("GGG...GGGG", "GGG...GGG.");
    assert_eq!(earned(spin(&mut modern(&single, "T"), &[CW], &[CW])), (Spin::Full, 1, 800, 2));
    let none = single.replace("GGGG.GGGGG", "GGGG.GGGG.");
    assert_eq!(earned(spin(&mut modern(&none, "T"), &[CW], &[CW])), (Spin::Full, 0, 400, 0));
}

#[test]
fn a_spin_needs_a_turn_as_its_last_action() {
    assert_eq!(place(&mut modern(SLOT, "T"), &[CW]).spin, Spin::None);
    assert_eq!(spin(&mut modern(SLOT, "T"), &[CW], &[CW, LEFT, RIGHT]).spin, Spin::Full, "blocked moves");
}

#[test]
fn a_wall_counts_as_corners_and_makes_a_mini() {
    let mut game = modern(".GGGGGGGGG", "T");
    assert_eq!(earned(spin(&mut game, &[LEFT; 3], &[CW])), (Spin::Mini, 1, 200, 0));
}

#[test]
fn the_fifth_offset_makes_a_full_spin() {
    let triple = "GG......../G........./G.GGGGGGGG/G..GGGGGGG/G.GGGGGGGG";
    assert_eq!(earned(spin(&mut modern(triple, "T"), &[], &[LEFT, LEFT, CW])), (Spin::Full, 3, 1600, 6));
    let open_in_front = "GG......../G........./G.GGGGGGGG/G..GGGGGGG/G..GGGGGGG";
    assert_eq!(
        earned(spin(&mut modern(open_in_front, "T"), &[], &[LEFT, LEFT, CW])),
        (Spin::Full, 2, 1200, 4)
    );
}

#[test]
fn only_a_plain_clear_breaks_back_to_back() {
    let field = format!("G........./GGG....GGG/{}", WELL.repeat(8));
    let mut game = Game::new(setup(Rules::Modern, Mode::Ultra, &field, "IOIOII"));
    place(&mut game, &[CW]);
    place(&mut game, &[RIGHT; 4]);
    let mut unbroken = game.clone();
    assert_eq!(earned(place(&mut unbroken, &[CW])), (Spin::None, 4, 1200, 5));

    assert_eq!(place(&mut game, &[]).lines(), 1);
    place(&mut game, &[RIGHT; 4]);
    assert_eq!(earned(place(&mut game, &[CW])), (Spin::None, 4, 800, 4));
    assert_eq!(game.state().tally().clears, [1, 0, 0, 2]);
}

#[test]
fn a_combo_adds_points_and_attack_by_its_count() {
    let field = format!("G........./{}", "GGG....GGG/".repeat(14));
    let mut game = Game::new(setup(Rules::Modern, Mode::Ultra, &field, &"I".repeat(14)));
    let locks: Vec<_> = (0..14).map(|_| place(&mut game, &[])).collect();
    assert_eq!(
        locks.iter().map(|lock| lock.attack).collect::<Vec<_>>(),
        [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]
    );
    assert!(locks.iter().zip(0..).all(|(lock, count)| lock.points == 100 + 50 * count));
    assert_eq!((place(&mut game, &[]).combo, game.state().tally().best_combo), (0, 13));
}

#[test]
fn a_perfect_clear_adds_its_bonus_and_attacks_with_ten() {
    assert_eq!(earned(place(&mut modern("GGG....GGG", "I"), &[])), (Spin::None, 1, 900, 10));
    assert_eq!(place(&mut modern("GGGG..GGGG/GGGG..GGGG", "O"), &[]).points, 1500);
    assert_eq!(place(&mut modern(&WELL.repeat(4), "I"), &[CW]).points, 2800);
    let mut game = modern(&WELL.repeat(8), "II");
    place(&mut game, &[CW]);
    assert_eq!(earned(place(&mut game, &[CW])), (Spin::None, 4, 1200 + 50 + 3200, 10));
}
