//! The best move, as the coach would advise it.

use tilefall_core::{
    blocks::{Mode, Placement, State},
    merge::{Board, Direction, FourChance},
};

use crate::{
    blocks::{Bot, Observation, Query, Style, quick_choice},
    merge::{Coach, Networks},
};

/// Advice on a board of 2048. Its arrays are in the order of [`Direction::ALL`], with `None` for a blocked direction.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MergeHint {
    /// The move with the highest value.
    pub best: Direction,
    /// What each move is worth.
    pub values: [Option<f64>; 4],
    /// What the values mean. `outlook` is the chance that a player who sometimes slips lives on. `safety` is the chance
    /// that one who follows the hints lasts 500 more moves. `marks` only rank the moves.
    pub measure: &'static str,
    /// After each move, the chance of losing within the next few, even with the best play.
    pub risks: [Option<f64>; 4],
}

/// Advises on a board of 2048 of any size, unless the game is over.
///
/// A safety is checked by trial games, which can take half a second. For the move alone, ask
/// [`Strong`](crate::player::Strong).
///
/// ```
/// use tilefall_core::merge::{Direction, FourChance};
///
/// let board = "1024 1024 4 2 / 2 8 2 0 / 0 0 0 0 / 0 0 0 0".parse()?;
/// let hint = tilefall_ai::hint::merge(&board, FourChance::default()).expect("a tile can move");
/// assert_eq!(hint.best, Direction::Left);
/// # Ok::<(), tilefall_core::merge::BoardError>(())
/// ```
pub fn merge(board: &Board, four_chance: FourChance) -> Option<MergeHint> {
    let hint = Coach::new(Networks::built_in()).calibrated_hint(board, four_chance);
    let (values, measure) = (hint.advice.values, hint.advice.measure.name());
    Some(MergeHint { best: hint.advice.best()?, values, measure, risks: hint.risks })
}

/// Advice on a game of Blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BlocksHint {
    /// For the piece in play, or the one that a hold brings.
    pub best: Placement,
    /// If it starts a perfect clear, the number of pieces that this takes.
    pub perfect_clear_in: Option<usize>,
}

/// Advises on a game of Blocks by the aim of its mode, unless no piece is in play. The bot knows only the modern rules,
/// so under any others the quick player advises.
///
/// ```
/// use tilefall_core::blocks::{Game, Kind, Mode, Rules, Setup, Start};
///
/// let mut start = Start::default();
/// start.field = "GGGGGG....".into();
/// start.queue = vec![Kind::I];
/// let game = Game::new(Setup::new(1, Rules::Modern, Mode::Zen)?.with_start(start)?);
/// let hint = tilefall_ai::hint::blocks(game.state()).expect("a piece is in play");
/// assert_eq!(hint.perfect_clear_in, Some(1));
/// # Ok::<(), tilefall_core::ValueError>(())
/// ```
pub fn blocks(state: &State) -> Option<BlocksHint> {
    blocks_by(&mut Bot::built_in(), state)
}

pub(crate) fn blocks_by(bot: &mut Bot, state: &State) -> Option<BlocksHint> {
    let style = Style::of(state.rules_and_mode().1);
    let query =
        Observation::of(state).map(|observation| Query { observation, style, level: Mode::VERSUS_LEVELS });
    Some(match query.and_then(|query| bot.answer(&query)) {
        Some(answer) => BlocksHint { best: answer.spot.into(), perfect_clear_in: answer.perfect_in },
        None => BlocksHint { best: quick_choice(state)?, perfect_clear_in: None },
    })
}
