//! Which game a terminal front end starts on.

use std::str::FromStr;

use tilefall_core::ReadError;

use crate::keeper::Keeper;

pub enum Opening<S, D> {
    /// The one last played.
    Latest,
    /// The one last played with this deal, or a new one.
    Resume(D),
    New(D),
    Load(Box<S>),
}

impl<S: FromStr<Err = ReadError>, D: Default> Opening<S, D> {
    /// The game to go on from, if there is one, and the deal for new games.
    pub fn find(self, keeper: &mut Keeper, is_of: fn(&D, &S) -> bool, like: fn(&S) -> D) -> (Option<S>, D) {
        let save = match self {
            Self::Resume(deal) => return (keeper.resume(|save| is_of(&deal, save)), deal),
            Self::New(deal) => return (None, deal),
            Self::Latest => keeper.resume(|_| true),
            Self::Load(save) => Some(*save),
        };
        let deal = save.as_ref().map(like).unwrap_or_default();
        (save, deal)
    }
}
