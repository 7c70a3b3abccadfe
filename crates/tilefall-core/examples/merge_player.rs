//! A player of 2048 that looks two moves ahead. It prints its game as a replay:
//!
//!     cargo run --release -p tilefall-core --example merge_player | tilefall review -

use tilefall_core::merge::{Board, Direction, FourChance, Game, Save, Setup};

const LOST: f64 = -1000.0;

/// Room is good, and so are neighbours of nearly the same size.
fn judge(board: &Board) -> f64 {
    let steps: Vec<u8> = board.size().cells().map(|cell| board.step(cell)).collect();
    let columns = board.size().columns();
    let across = steps.chunks(columns).flat_map(|row| row.iter().zip(&row[1..]));
    let neighbours = across.chain(steps.iter().zip(&steps[columns..]));
    let roughness: u32 = neighbours.map(|(one, other)| u32::from(one.abs_diff(*other))).sum();
    let room = steps.iter().filter(|&&step| step == 0).count();
    2.0 * room as f64 - f64::from(roughness)
}

/// The best move and its worth. It weighs every tile that may come, and never peeks at the one that will.
fn search(board: &Board, odds: FourChance, depth: u32) -> Option<(Direction, f64)> {
    let worth = |slid: Board| {
        let ahead = |(next, chance)| chance * search(&next, odds, depth - 1).map_or(LOST, |best| best.1);
        if depth == 1 { judge(&slid) } else { slid.new_tiles(odds).map(ahead).sum() }
    };
    let slides = Direction::ALL.into_iter().map(|direction| (direction, board.slide(direction)));
    let moves =
        slides.filter(|(_, slide)| slide.moved).map(|(direction, slide)| (direction, worth(slide.board)));
    moves.max_by(|one, other| one.1.total_cmp(&other.1))
}

fn play(seed: u64) -> Save {
    let mut game = Game::new(Setup::new(seed));
    while let Some((direction, _)) = search(game.board(), game.setup().four_chance(), 2) {
        game.play(direction);
    }
    let mut save = Save::new(game);
    // So that it is not taken for a person's result.
    save.notes.help.hint = true;
    save
}

fn main() {
    print!("{}", play(1).to_replay());
}

#[test]
fn its_replay_is_of_a_long_game() {
    let save: Save = play(1).to_replay().parse().unwrap();
    assert!(save.game.is_over() && save.game.board().largest() >= 512);
}
