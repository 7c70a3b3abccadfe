//! A player of Blocks that keeps the stack low and whole. It prints its Sprint as a replay:
//!
//!     cargo run --release -p tilefall-core --example blocks_player | tilefall review -

use tilefall_core::{
    ValueError,
    blocks::{Field, Game, Mode, Placement, Rules, Save, Setup, State},
};

/// The game's clock runs this long after each piece, so that the replay can be watched.
const PIECE_MS: u32 = 300;

fn cost(field: &Field) -> usize {
    let (columns, rows) = (0..field.size().columns(), field.size().rows());
    let height = |x| (0..rows).rfind(|&y| field.get(x, y).is_some()).map_or(0, |y| y + 1);
    let holes = |x| (0..height(x)).filter(|&y| field.get(x, y).is_none()).count();
    let steps = columns.clone().skip(1).map(|x| height(x).abs_diff(height(x - 1))).sum::<usize>();
    columns.map(|x| 2 * height(x) + 8 * holes(x)).sum::<usize>() + steps
}

/// Of the piece in play and the one that a hold would bring. Placing that one makes the hold.
fn choose(state: &State) -> Option<Placement> {
    let placements = [state.placements(), state.after_hold().placements()].concat();
    placements.into_iter().min_by_key(|placement| cost(&state.field().after(placement.piece).0))
}

fn play(seed: u64) -> Result<Save, ValueError> {
    let mut game = Game::new(Setup::new(seed, Rules::Modern, Mode::Sprint)?);
    while let Some(placement) = choose(game.state()) {
        game.place(placement).expect("every listed placement can be made");
        game.advance(game.state().time() + PIECE_MS);
    }
    let mut save = Save::new(game);
    // So that it is not taken for a person's result.
    save.notes.help.hint = true;
    Ok(save)
}

fn main() -> Result<(), ValueError> {
    print!("{}", play(1)?.to_replay());
    Ok(())
}

#[test]
fn its_replay_is_of_a_finished_sprint() {
    let save: Save = play(1).unwrap().to_replay().parse().unwrap();
    assert_eq!(save.game.state().ending(), Some(tilefall_core::blocks::Ending::Finished));
}
