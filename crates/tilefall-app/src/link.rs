//! What a link, or an element's attributes, ask for.

use std::fmt;

use tilefall_core::text;
use tilefall_play::query;

use crate::{Playable, ghost_code};

/// Chats and mail keep a link of this many characters whole.
const LONGEST_TO_SEND: usize = 2000;
const TARGET: &str = "beat";
pub(crate) const GHOST: &str = "&ghost=";

/// A request, with a result to beat. That does not change the game, so it is no part of the request.
pub struct Link<G: Playable> {
    /// Which game to start.
    pub request: G::Request,
    /// Points, or milliseconds.
    pub target: Option<u64>,
    /// The game that made that result, as a [`ghost_code`]. It is checked when it is shown.
    pub ghost: Option<String>,
}

impl<G: Playable> Link<G> {
    /// With no result to beat.
    pub fn to(request: G::Request) -> Self {
        Self { request, target: None, ghost: None }
    }

    /// Reads a query such as `seed=7&beat=1200`. `None` if it asks for nothing.
    pub fn read_any(query: &str) -> Result<Option<Self>, String> {
        let (query, ghost) = take_ghost(query)?;
        let mut found = None;
        query::read(&query, &[G::PARAMETERS, &[TARGET]].concat(), &mut |name, value| {
            let link = found.get_or_insert_with(|| Self::to(G::Request::default()));
            if name != TARGET {
                return G::set(&mut link.request, name, value);
            }
            link.target = Some(text::whole(name, value, 0, 1 << 53).map_err(|error| error.to_string())?)
                .filter(|&target| target > 0);
            Ok(())
        })?;
        if found.as_ref().is_some_and(|link| link.target.is_some() && !G::is_seeded(&link.request)) {
            return Err("it has a result to beat but no seed; it may have been cut short".into());
        }
        Ok(found.map(|link| Self { ghost: ghost.filter(|_| link.target.is_some()), ..link }))
    }

    /// The same, with the usual game for a query that asks for nothing.
    pub fn read(query: &str) -> Result<Self, String> {
        Ok(Self::read_any(query)?.unwrap_or_else(|| Self::to(G::Request::default())))
    }

    /// What to store as the link that `save` came from. A request with no seed says nothing that a save does not.
    pub(crate) fn origin_of(&self, save: &G::Save) -> Option<String> {
        let is_its_game =
            G::is_seeded(&self.request) && G::request_of(save).to_string() == self.request.to_string();
        is_its_game.then(|| self.to_string())
    }

    /// The link that challenges a friend to this game, with its result and its ghost unless those came with help.
    pub fn challenge_of(save: &G::Save) -> Self {
        // No seed deals an imported game.
        if G::standing(save).imported {
            return Self::to(G::request_like(save));
        }
        let target = G::standing(save).result.filter(|_| !G::notes(save).help.any());
        Self { request: G::request_of(save), target, ghost: target.and_then(|_| G::ghost_code(save)) }
    }

    /// Drops the ghost if, after an address of this length, the link would be too long to send. Says whether it did.
    pub fn shorten(&mut self, address_length: usize) -> bool {
        address_length + self.to_string().len() > LONGEST_TO_SEND && self.ghost.take().is_some()
    }
}

/// A ghost has a limit of its own, so it is taken out before the rest of a query is read.
fn take_ghost(query: &str) -> Result<(String, Option<String>), String> {
    let Some((before, after)) = query.split_once(GHOST).or_else(|| query.split_once("&amp;ghost=")) else {
        return Ok((query.into(), None));
    };
    let (code, rest) =
        after.split_at(after.find(|letter| !ghost_code::is_letter(letter)).unwrap_or(after.len()));
    if code.len() > ghost_code::LONGEST {
        return Err(format!("its ghost is longer than the limit of {} characters", ghost_code::LONGEST));
    }
    let rest = rest.find('&').map_or("", |next| &rest[next..]);
    Ok((format!("{before}{rest}"), Some(code.into())))
}

impl<G: Playable> fmt::Display for Link<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.request)?;
        self.target.map_or(Ok(()), |target| write!(f, "&{TARGET}={target}"))?;
        self.ghost.as_ref().map_or(Ok(()), |code| write!(f, "{GHOST}{code}"))
    }
}
