//! What a game reports.

use super::{Kind, Lock, Move, Piece, Rotation};

/// Something that happened. Events come in the order of their happening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece came into play.
    Entered(Piece),
    /// The player moved the piece by a cell.
    Moved(Move),
    /// Gravity moved the piece down a row.
    Fell,
    /// The piece turned.
    Turned(Rotation),
    /// The piece came to rest, and has not locked yet.
    Landed,
    /// A hard drop began with the piece here. The lock follows.
    Dropped(Piece),
    /// This piece went into hold.
    Held(Kind),
    /// The piece became part of the field.
    Locked(Lock),
    /// The level rose to this.
    LevelUp(u32),
    /// This many rows of garbage rose.
    Rose(u32),
    /// The game ended.
    Ended(Ending),
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "internals",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Ending {
    /// The mode's lines were cleared.
    Finished,
    /// The mode's time ran out.
    TimeUp,
    /// A new piece overlapped the stack.
    BlockOut,
    /// A piece locked wholly above the shown rows.
    LockOut,
    /// Garbage pushed cells out of the field.
    PushOut,
    /// The opponent topped out.
    Won,
    /// It was given up, its match was decided, or a rule of the program that it came from ended it.
    Stopped,
}

named!(Ending, "result":
    Finished = "finished", TimeUp = "time-up", BlockOut = "block-out", LockOut = "lock-out", PushOut = "push-out",
    Won = "won", Stopped = "stopped");

impl Ending {
    /// Whether the player got to the end of the mode without topping out.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Finished | Self::TimeUp | Self::Won)
    }
}
