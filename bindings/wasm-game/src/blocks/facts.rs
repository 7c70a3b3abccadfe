//! A moment of Blocks as one plain object.

use serde::Serialize;
use tilefall_app::Standing;
use tilefall_core::blocks::{Ending, Kind, Mode, Piece};
use tilefall_play::blocks::{Action, Advice, Moment, Split, Status};
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct BlocksPiece {
    kind: Kind,
    cells: Vec<(i32, i32)>,
}

impl From<Piece> for BlocksPiece {
    fn from(piece: Piece) -> Self {
        Self { kind: piece.kind(), cells: piece.cells().collect() }
    }
}

#[derive(Serialize, Tsify)]
pub struct BlocksAdvice {
    player: &'static str,
    piece: BlocksPiece,
    moves: Vec<Action>,
}

impl From<Advice> for BlocksAdvice {
    fn from(Advice { placement, inputs, by_bot }: Advice) -> Self {
        let moves = inputs.into_iter().filter_map(Action::of).collect();
        Self { player: if by_bot { "bot" } else { "quick" }, piece: placement.piece.into(), moves }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct BlocksFacts {
    status: Status,
    #[tsify(type = "'modern' | 'classic' | 'custom'")]
    rules: &'static str,
    mode: Mode,
    result: Option<Ending>,
    field: Vec<String>,
    piece: Option<BlocksPiece>,
    queue: Vec<Kind>,
    /// How many of the queue are shown.
    previews: usize,
    /// The whole seconds that are left of a countdown, or 0.
    countdown: u32,
    hold: Option<Kind>,
    can_hold: bool,
    /// Whether the field and the pieces may not be shown.
    hidden: bool,
    offered: Vec<Action>,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    time: u32,
    keys: u32,
    /// The lines, or in Dig the rows of garbage, to clear in all.
    goal: Option<u32>,
    lines_left: Option<u32>,
    time_limit: Option<u32>,
    clears: [u32; 4],
    spins: [u32; 4],
    minis: u32,
    perfect_clears: u32,
    best_combo: u32,
    wasted: u32,
    sent: u32,
    received: u32,
    /// Rows of garbage that wait for the player.
    incoming: u32,
    /// Whether the game has the bot beside it.
    has_rival: bool,
    rival_incoming: u32,
    rival_sent: u32,
    /// Whether its result is a time.
    timed: bool,
    /// What counts for the records, or 0.
    standing: u64,
    won: bool,
    assisted: bool,
    /// Against the best race.
    #[tsify(type = "BlocksSplit | null")]
    split: Option<Split>,
}

impl BlocksFacts {
    pub fn new(
        Moment { save, state, rival, is_hidden, previews, countdown }: Moment,
        status: Status,
    ) -> Self {
        let (setup, tally, standing) = (save.game.setup(), state.tally(), Standing::of_blocks(save));
        Self {
            status,
            rules: setup.rules().name(),
            mode: setup.mode(),
            result: state.ending(),
            field: state.field().to_rows(),
            piece: state.piece().map(Into::into),
            queue: state.queue().into(),
            previews: previews.len(),
            countdown,
            hold: state.hold(),
            can_hold: state.can_hold(),
            hidden: is_hidden,
            offered: Action::all().filter(|action| action.is_offered(setup)).collect(),
            score: tally.score,
            lines: tally.lines,
            level: state.level(),
            pieces: tally.pieces,
            time: state.time(),
            keys: tally.keys,
            goal: setup.mode().line_goal().or(setup.mode().dig_goal()),
            lines_left: state.lines_left(),
            time_limit: setup.mode().time_limit(),
            clears: tally.clears,
            spins: tally.spins,
            minis: tally.minis,
            perfect_clears: tally.perfect_clears,
            best_combo: tally.best_combo,
            wasted: tally.wasted,
            sent: tally.sent,
            received: tally.received,
            incoming: state.waiting_garbage(),
            has_rival: rival.is_some(),
            rival_incoming: rival.map_or(0, |rival| rival.waiting_garbage()),
            rival_sent: rival.map_or(0, |rival| rival.tally().sent),
            timed: standing.is_timed(),
            standing: standing.result.unwrap_or(0),
            won: state.ending().is_some_and(Ending::is_win),
            assisted: standing.assisted,
            split: None,
        }
    }

    pub fn with_split(self, split: Option<Split>) -> Self {
        Self { split, ..self }
    }
}
