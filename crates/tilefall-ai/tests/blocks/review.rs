use tilefall_ai::{
    Grade,
    blocks::{Board, Reason, Spot, quick_choice},
};
use tilefall_core::{
    blocks::{Input, Move},
    random::Random,
};

use crate::*;

type Player<'a> = &'a mut dyn FnMut(&Game) -> Option<Placement>;

/// The piece that `meant` takes, dropped one column off, if that covers a cell.
fn misdrop(game: &Game, meant: Placement) -> Option<Placement> {
    let (stack, meant) = (game.state().field().stack(), Spot::from(meant));
    let board = Board::of(stack);
    let above = [-1, 1]
        .map(|off| Spot { x: meant.x + off, y: 18, ..meant })
        .into_iter()
        .filter(|&spot| board.fits(spot));
    above.map(|spot| Placement::from(stack.landing(Placement::from(spot).piece))).find(|&slip| {
        let mut after = board;
        after.place(slip.into());
        after.covered() > board.covered()
    })
}

/// The player is not the judge: it searches a third as deep.
#[test]
fn a_planted_misdrop_is_found() {
    for mode in [Mode::Sprint, Mode::Marathon] {
        let (games, mut firsts, mut listed) = (6 * scale(), 0, 0);
        for seed in 4200..4200 + games {
            let (mut game, mut player) = (modern(seed, mode), bot(Style::of(mode), 6));
            play(&mut game, 20 + seed as u32 % 30, &mut player);
            while misdrop(&game, player(&game).unwrap()).is_none() {
                play(&mut game, 1, &mut player);
            }
            let planted = game.state().tally().pieces as usize;
            play(&mut game, 1, |game| misdrop(game, player(game)?));
            play(&mut game, 40, &mut player);
            let review = review(&game);
            firsts += u64::from(review.moments()[0] == planted);
            listed += u64::from(review.moments().contains(&planted));
            if review.moments()[0] == planted {
                let reason = &review.moves[planted].reason;
                assert!(matches!(reason, Some(Reason::Covers(_) | Reason::PerfectClear(_))), "{reason:?}");
            }
        }
        println!("{mode}: first in {firsts}, and among the three in {listed}, of {games}");
        assert!(3 * firsts >= 2 * games && 6 * listed >= 5 * games);
    }
}

#[test]
fn accuracy_ranks_players() {
    let mut random = Random::new(1, 0);
    let mut careless = |game: &Game| {
        let mut spots = Vec::new();
        Board::of(game.state().field().stack()).placements(game.state().placement()?.into(), &mut spots);
        Some(spots[random.below(spots.len() as u32) as usize].into())
    };
    let players: [Player; 3] =
        [&mut careless, &mut |game| quick_choice(game.state()), &mut bot(Style::Sprint, 9)];
    let accuracies = players.map(|player| {
        let one = |seed| {
            let mut game = modern(seed, Mode::Sprint);
            play(&mut game, 200, &mut *player);
            review(&game).accuracy()
        };
        (4300..4300 + scale()).map(one).sum::<f64>() / scale() as f64
    });
    println!("random, quick and bot: {accuracies:.1?}");
    assert!(accuracies[0] + 20.0 < accuracies[1] && accuracies[1] + 3.0 < accuracies[2]);
}

#[test]
fn the_same_placement_is_graded_by_the_aim_of_the_mode() {
    let grade = |mode| {
        // Laid flat, the I clears the top row alone; upright at the wall, it makes a quad.
        let mut game = given(&("GGGGGG..../".to_owned() + &"GGGGGGGGG./".repeat(4)), "IOSZLJT", mode);
        for input in [Input::Step(Move::Right); 3].into_iter().chain([Input::HardDrop]) {
            game.play(0, input);
        }
        review(&game).moves[0]
    };
    let [sprint, marathon] = [Mode::Sprint, Mode::Marathon].map(grade);
    assert!(sprint.fault < marathon.fault && marathon.grade >= Grade::Inaccuracy, "{sprint:?} {marathon:?}");
}

#[test]
fn other_rules_are_judged_by_the_quick_player_and_pieces_may_lock_by_themselves() {
    let mut game = Game::new(Setup::new(4400, Rules::Classic, Mode::Endless).unwrap());
    game.advance(1_000_000);
    let review = review(&game);
    assert!(
        review.style.is_none() && review.fall().is_some() && review.accuracy() < 70.0,
        "{}",
        review.accuracy()
    );
    assert_eq!(review.outlooks().last(), Some(&0.0));
    assert!(review.moves.iter().all(|one| (0.0..=one.outlook).contains(&one.loss) && one.outlook <= 1.0));
}

#[test]
fn the_piece_that_tops_out_is_a_blunder_and_a_tall_stack_still_has_costs() {
    let kinds =
        [(Rules::Modern, Mode::Marathon, 2..7), (Rules::Custom(Default::default()), Mode::Endless, 2..4)];
    for (rules, mode, seed) in
        kinds.into_iter().flat_map(|(rules, mode, seeds)| seeds.map(move |seed| (rules, mode, seed)))
    {
        let mut game = Game::new(Setup::new(seed, rules, mode).unwrap());
        while game.state().ending().is_none() {
            game.play(0, Input::HardDrop);
            game.advance(game.state().time() + 100);
        }
        let review = review(&game);
        let (last, before) = review.moves.split_last().unwrap();
        assert_eq!((last.grade, last.reason), (Grade::Blunder, Some(Reason::TopsOut)), "{seed}");
        assert_eq!(review.moments()[0], before.len());
        assert!(
            before.iter().rev().take(3).any(|one| one.grade >= Grade::Mistake && one.loss > 0.0),
            "{seed}"
        );
    }
}

#[test]
fn a_piece_with_no_way_out_is_forced() {
    let mut game = given(&"GGGG.GGGGG/GGGGG.GGGG/".repeat(10), "OOO", Mode::Marathon);
    assert!(game.state().placements().iter().all(|&placement| game.state().tops_out(placement)));
    game.play(0, Input::HardDrop);
    assert_eq!(review(&game).moves[0].grade, Grade::Forced);
}

#[test]
fn a_placement_that_follows_a_hint_is_the_best() {
    let mut game = given(&"GGG.GGG.G./".repeat(15), "", Mode::Marathon);
    play(&mut game, 12, bot(Style::Clean, Mode::VERSUS_LEVELS));
    assert_eq!(review(&game).count(Grade::Best), 12);
}
