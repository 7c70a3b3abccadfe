//! What keeping a game needs to know of it. Playing is no part of this: the two games share nothing there.

use std::{fmt::Display, str::FromStr};

use tilefall_core::{Notes, ReadError};
use tilefall_play::{Options, blocks, merge};

use crate::{GameKind, Standing, ghost_code};

/// Racers restart again and again, so an unfinished game of Blocks is kept only once it has come this far.
const KEEP_PIECES: u32 = 10;
const KEEP_MS: u32 = 20_000;
/// From about a minute of play, a game is something to lose.
const DEAR_MOVES: usize = 80;
const DEAR_PIECES: u32 = 30;

/// What becomes of a game that is put aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// It is dropped.
    Nothing,
    /// It stays among the past games.
    Keeping,
    /// It stays, and the way back to it is offered.
    Offering,
}

/// A session of either game.
pub trait Playable: Sized {
    /// Which game.
    const KIND: GameKind;
    /// The names that a request takes, in the order in which to set them.
    const PARAMETERS: &[&str];
    /// The game and its notes.
    type Save: Clone + Display + FromStr<Err = ReadError>;
    /// Which game to start. Equal requests give equal text.
    type Request: Clone + Default + Display;

    /// Shows `save`, at rest.
    fn new(save: Self::Save, options: Options) -> Self;
    /// The game as it is now.
    fn save(&self) -> &Self::Save;
    /// Notes the time of play, in seconds since 1970.
    fn stamp(&mut self, seconds: u64);
    /// Takes up changed settings.
    fn set_options(&mut self, options: Options);

    /// The game of a stored text before its first input, which is quick to read.
    fn opening_of(text: &str) -> Result<Self::Save, ReadError>;
    /// Help taken, and when it was played.
    fn notes(save: &Self::Save) -> Notes;
    /// Its category and result.
    fn standing(save: &Self::Save) -> Standing;
    /// What becomes of it if it is put aside now.
    fn worth(save: &Self::Save) -> Worth;
    /// Whether it is long enough that losing it would hurt.
    fn is_dear(save: &Self::Save) -> bool;
    /// Whether `later` has all the inputs of `earlier`, and more.
    fn extends(later: &Self::Save, earlier: &Self::Save) -> bool;
    /// It as the ghost of a link, if it can be one.
    fn ghost_code(save: &Self::Save) -> Option<String>;
    /// Whether it starts from a given board or field.
    fn has_given_start(save: &Self::Save) -> bool;
    /// A copy, to be played on from after this many moves or pieces.
    fn taken_back(save: &Self::Save, count: u32) -> Self::Save;

    /// That copy, and where Restart goes back to in it. In 2048 Restart is New game, and undo leads back.
    fn take_up(save: &Self::Save, count: u32) -> (Self::Save, Option<u32>) {
        (Self::taken_back(save, count), (Self::KIND == GameKind::Blocks).then_some(count))
    }

    /// Sets one parameter of a request, or leaves it as it was and says why.
    fn set(request: &mut Self::Request, name: &str, value: &str) -> Result<(), String>;
    /// Whether every start of a request gives the same game.
    fn is_seeded(request: &Self::Request) -> bool;
    /// Starts a game, with `fresh_seed` if the request has none.
    fn start(request: &Self::Request, fresh_seed: u64) -> Self::Save;
    /// The request that starts this very game again.
    fn request_of(save: &Self::Save) -> Self::Request;
    /// The request for a new game of the same kind.
    fn request_like(save: &Self::Save) -> Self::Request;
}

/// Calls a function that is generic over the game.
macro_rules! for_kind {
    ($kind:expr, $function:ident($($argument:expr),*)) => {
        match $kind {
            $crate::GameKind::Merge => $function::<tilefall_play::merge::Session>($($argument),*),
            $crate::GameKind::Blocks => $function::<tilefall_play::blocks::Session>($($argument),*),
        }
    };
}
pub(crate) use for_kind;

/// The methods that both games have under the same names.
macro_rules! alike {
    ($game:ident, $kind:expr) => {
        const KIND: GameKind = $kind;
        const PARAMETERS: &[&str] = $game::GameRequest::PARAMETERS;
        type Save = tilefall_core::$game::Save;
        type Request = $game::GameRequest;

        fn new(save: Self::Save, options: Options) -> Self {
            Self::new(save, options)
        }

        fn save(&self) -> &Self::Save {
            self.save()
        }

        fn stamp(&mut self, seconds: u64) {
            self.stamp(seconds);
        }

        fn set_options(&mut self, options: Options) {
            self.set_options(options);
        }

        fn opening_of(text: &str) -> Result<Self::Save, ReadError> {
            Self::Save::opening_of(text)
        }

        fn notes(save: &Self::Save) -> Notes {
            save.notes
        }

        fn extends(later: &Self::Save, earlier: &Self::Save) -> bool {
            let (all, first) = (later.game.history(), earlier.game.history());
            later.game.setup() == earlier.game.setup() && all.len() > first.len() && all.starts_with(first)
        }

        fn has_given_start(save: &Self::Save) -> bool {
            save.game.setup().start().is_some()
        }

        fn taken_back(save: &Self::Save, count: u32) -> Self::Save {
            $game::taken_back(save, count as _)
        }

        fn set(request: &mut Self::Request, name: &str, value: &str) -> Result<(), String> {
            request.set(name, value)
        }

        fn is_seeded(request: &Self::Request) -> bool {
            request.is_seeded()
        }

        fn start(request: &Self::Request, fresh_seed: u64) -> Self::Save {
            request.start(fresh_seed)
        }

        fn request_of(save: &Self::Save) -> Self::Request {
            Self::Request::of(save)
        }

        fn request_like(save: &Self::Save) -> Self::Request {
            Self::Request::like(save)
        }
    };
}

impl Playable for merge::Session {
    alike!(merge, GameKind::Merge);

    fn standing(save: &Self::Save) -> Standing {
        Standing::of_merge(save)
    }

    fn ghost_code(save: &Self::Save) -> Option<String> {
        ghost_code::of_merge(&save.game)
    }

    fn is_dear(save: &Self::Save) -> bool {
        save.game.moves() >= DEAR_MOVES
    }

    fn worth(save: &Self::Save) -> Worth {
        if save.game.history().is_empty() { Worth::Nothing } else { Worth::Offering }
    }
}

impl Playable for blocks::Session {
    alike!(blocks, GameKind::Blocks);

    fn standing(save: &Self::Save) -> Standing {
        Standing::of_blocks(save)
    }

    fn ghost_code(save: &Self::Save) -> Option<String> {
        ghost_code::of_blocks(&save.game)
    }

    fn is_dear(save: &Self::Save) -> bool {
        save.game.state().tally().pieces >= DEAR_PIECES
    }

    fn worth(save: &Self::Save) -> Worth {
        let state = save.game.state();
        if state.ending().is_some() {
            Worth::Keeping
        } else if state.tally().pieces < KEEP_PIECES && state.time() < KEEP_MS {
            Worth::Nothing
        } else if Standing::of_blocks(save).is_timed() {
            Worth::Keeping
        } else {
            Worth::Offering
        }
    }
}
