//! Which game a terminal front end starts on.

use std::str::FromStr;

use tilefall_core::ReadError;

use crate::{keeper::Keeper, store::Stored};

pub enum Opening<S, D> {
    /// The one last played.
    Latest,
    /// The one last played with this deal, or a new one.
    Resume(D),
    New(D),
    /// From outside the per-user folder.
    Load(Box<S>),
    /// One of the past games, which goes on in its own file.
    Past(Box<S>, Stored),
}

impl<S: FromStr<Err = ReadError>, D: Default> Opening<S, D> {
    /// The game to go on from, if there is one, and the deal for new games. `is_of` says whether a deal could have
    /// started the game of a stored text.
    pub fn find(
        self,
        keeper: &mut Keeper,
        is_of: fn(&D, &str) -> Result<bool, ReadError>,
        like: fn(&S) -> D,
    ) -> (Option<S>, D) {
        let save = match self {
            Self::Resume(deal) => return (keeper.resume(|text| is_of(&deal, text)), deal),
            Self::New(deal) => return (None, deal),
            Self::Latest => keeper.resume(|_| Ok(true)),
            Self::Load(save) => Some(*save),
            Self::Past(save, stored) => {
                keeper.last = Some(stored);
                Some(*save)
            }
        };
        let deal = save.as_ref().map(like).unwrap_or_default();
        (save, deal)
    }
}
