//! An entrant's game, as a screen shows it.

use serde::Serialize;
use tilefall_core::AnySave;
use tilefall_play::{
    Options,
    blocks::{self, Follower},
    merge::{self, Command},
};

use crate::{GameInput, Round};

/// One entrant's.
#[derive(Debug)]
pub enum Board {
    /// Blocks, played here.
    Played(Box<blocks::Session>),
    /// Blocks, played elsewhere or over.
    Followed(Box<Follower>),
    /// 2048, wherever it is played.
    Merge(Box<merge::Session>),
}

/// Something that happened on a board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "BoardCue"))]
pub struct Cue {
    /// Whose board.
    pub entrant: usize,
    /// In Blocks.
    #[cfg_attr(feature = "typescript", tsify(type = "BlocksOutcome | undefined"))]
    pub blocks: Option<blocks::Outcome>,
    /// In 2048.
    #[cfg_attr(feature = "typescript", tsify(type = "MergeOutcome | undefined"))]
    pub merge: Option<merge::Outcome>,
}

impl Cue {
    pub(super) fn of_blocks(entrant: usize, outcome: blocks::Outcome) -> Option<Self> {
        (outcome != blocks::Outcome::default()).then_some(Self {
            entrant,
            blocks: Some(outcome),
            merge: None,
        })
    }

    pub(super) fn of_merge(entrant: usize, outcome: merge::Outcome) -> Self {
        Self { entrant, blocks: None, merge: Some(outcome) }
    }
}

impl Board {
    /// Each game of a round where it stands, with none to be played.
    pub(super) fn all_of(round: &Round, options: &Options) -> Vec<Self> {
        let board = |entrant| match round.save(entrant) {
            AnySave::Blocks(save) => Self::Followed(Box::new(Follower::new(*save, options.clone()))),
            AnySave::Merge(save) => Self::Merge(Box::new(merge::Session::new(*save, options.clone()))),
            _ => unreachable!("there are two games"),
        };
        (0..round.entrants.len()).map(board).collect()
    }

    /// Shows inputs that were made elsewhere.
    pub(super) fn follow(
        &mut self,
        entrant: usize,
        inputs: &[(u32, GameInput)],
        clock: u32,
        now: f64,
    ) -> Option<Cue> {
        match self {
            Self::Followed(follower) => {
                let own = |&(time, step)| {
                    if let GameInput::Blocks(input) = step { Some((time, input)) } else { None }
                };
                let outcome = follower.follow(inputs.iter().filter_map(own), clock, now);
                // Garbage that starts to wait is no event, but it is shown.
                Cue::of_blocks(
                    entrant,
                    blocks::Outcome { changed: outcome.changed || !inputs.is_empty(), ..outcome },
                )
            }
            Self::Merge(session) => {
                let mut cue = None;
                for &(_, step) in inputs {
                    let GameInput::Slide(direction) = step else { continue };
                    cue = Some(Cue::of_merge(entrant, session.apply(Command::Move(direction), now)));
                }
                cue
            }
            Self::Played(_) => None,
        }
    }
}
