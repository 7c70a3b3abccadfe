//! What can be put into a game.

use super::{Handling, Recorded};

/// A way to push the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Toward x = 0.
    Left,
    /// Away from x = 0.
    Right,
    /// The soft drop.
    Down,
}

impl Move {
    /// Left, right, down.
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Down];
}

/// A way to turn the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// A quarter, clockwise.
    Right,
    /// A half.
    Half,
    /// A quarter, anticlockwise.
    Left,
}

/// One entry of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key goes down: the piece moves now, and again by the handling until the key is released.
    Press(Move),
    /// That key comes up.
    Release(Move),
    /// One cell, with no repeat: for fingers, programs, and terminals that report no release.
    Step(Move),
    /// Turns the piece, with kicks where the rules have them.
    Turn(Rotation),
    /// Drops the piece and locks it.
    HardDrop,
    /// Swaps the piece with the held one.
    Hold,
    /// An opponent's attack of this many rows starts to wait.
    Garbage(u8),
    /// The handling changes.
    Handling(Handling),
    /// In Versus, the opponent has topped out.
    Win,
    /// From now on each piece makes this turn as it enters, as if its key were held; `None` ends that.
    EntryTurn(Option<Rotation>),
    /// From now on each piece goes into hold as it enters, if it may; `false` ends that.
    EntryHold(bool),
    /// A step of a game that was imported from another program. Only an importer makes one.
    Recorded(Recorded),
    /// The game ends where it stands, as when a match has been decided.
    Stop,
}

impl Input {
    /// Whether it is a key press that acts on the piece in play.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn is_press(self) -> bool {
        matches!(
            self,
            Self::Press(_)
                | Self::Step(_)
                | Self::Turn(_)
                | Self::HardDrop
                | Self::Hold
                | Self::Recorded(Recorded::Place(_))
        )
    }
}
