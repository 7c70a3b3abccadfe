use tilefall_ai::blocks::quick_choice;
use tilefall_core::blocks::{Ending, Input, Save, Spin, Tally};

use crate::*;

fn tally(style: Style, mode: Mode, pieces: u32) -> Tally {
    let mut game = modern(4001, mode);
    play(&mut game, pieces, bot(style, 9));
    assert!(!game.state().has_topped_out());
    *game.state().tally()
}

#[test]
fn each_style_plays_for_its_own_aim() {
    let [versus, score, clean] =
        [Style::Versus, Style::Score, Style::Clean].map(|style| tally(style, Mode::Zen, 700));
    assert!(versus.attack > 500, "{versus:?}");
    assert!(score.score > versus.score.max(clean.score), "{score:?}");
    assert!(4 * clean.clears[3] > clean.lines * 9 / 10 && clean.spins.iter().sum::<u32>() < 3, "{clean:?}");
    assert!(tally(Style::Sprint, Mode::Sprint, 200).pieces <= 106);

    let mut quick = modern(4001, Mode::Dig100);
    play(&mut quick, 2000, |game| quick_choice(game.state()));
    assert!(tally(Style::Dig, Mode::Dig100, 2000).pieces < quick.state().tally().pieces * 3 / 4);
}

#[test]
fn it_finds_a_spin_through_hold() {
    let game = given("GG......../G...GGGGGG/GG.GGGGGGG", "OTSZLJI", Mode::Ultra);
    let mut after = game.clone();
    play(&mut after, 3, bot(Style::Score, 10));
    assert_eq!(after.state().tally().spins[2], 1);
    assert_eq!(
        bot(Style::Score, 10)(&given("GG......../G...GGGGGG/GG.GGGGGGG", "TTSZLJI", Mode::Ultra))
            .unwrap()
            .spin,
        Spin::Full
    );
}

#[test]
fn it_cancels_an_attack_that_would_top_it_out() {
    let mut game = given(&"GGGGGGGGG./".repeat(14), "OISZLJ", Mode::Versus);
    game.play(0, Input::Garbage(8));
    play(&mut game, 1, bot(Style::Versus, 10));
    assert_eq!((game.state().tally().lines, game.state().waiting_garbage()), (4, 4));
}

#[test]
fn it_finishes_a_marathon_under_instant_gravity() {
    let mut game =
        Game::new(Setup::new(4002, Rules::Modern, Mode::Marathon).unwrap().with_level(20).unwrap());
    play(&mut game, 1000, bot(Style::Clean, 9));
    assert_eq!(game.state().ending(), Some(Ending::Finished));
}

/// Whether the first level wins, when the two take turns.
fn beats(levels: [u32; 2], seed: u64) -> bool {
    let (mut save, [mut ours, mut theirs]) =
        (Save::new(modern(seed, Mode::Versus)), levels.map(|level| bot(Style::Versus, level)));
    while save.game.state().ending().is_none() {
        play(save.rival.as_mut().unwrap(), 1, &mut theirs);
        save.exchange();
        play(&mut save.game, 1, &mut ours);
        save.exchange();
    }
    save.game.state().ending() == Some(Ending::Won)
}

#[test]
fn higher_levels_play_better_even_at_the_same_pace() {
    let games = 8 * scale();
    for levels in [[3, 1], [5, 3], [7, 5], [9, 6]] {
        let wins = (0..games).filter(|game| beats(levels, 4100 + game)).count() as u64;
        println!("levels {levels:?}: {wins} of {games}");
        assert!(2 * wins > games);
    }
}
