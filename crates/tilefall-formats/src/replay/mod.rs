//! Replays of 2048verse, 2048league, Jstris and TETR.IO, as saves of our own.
//!
//! Each is played through and checked against what the file says of its end. One that differs is refused, so that
//! nobody is shown a game that was not played.

mod jstris;
mod steps;
mod tetrio;
pub mod verse;

use std::fmt::Display;

use tilefall_core::{
    AnySave, Origin,
    document::{Document, MAX_BYTES},
    text,
};

/// No file may be larger. A long match of TETR.IO has a few megabytes.
pub const MOST_BYTES: usize = 32 << 20;

/// Why a replay was refused. Messages are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum ImportError {
    #[error("it is larger than the limit of {} MiB, or {} MiB for another program's replay", MAX_BYTES >> 20, MOST_BYTES >> 20)]
    TooLarge,
    #[error("this {program} replay is past the limit of {limit}")]
    PastLimit { program: &'static str, limit: String },
    #[error("this {program} replay is damaged or cut short: {cause}")]
    Damaged { program: &'static str, cause: String },
    #[error("this {program} replay has {what}, which Tilefall does not support")]
    Unsupported { program: &'static str, what: String },
    #[error("this {program} replay gives its {what} as {claimed}, but playing it gives {actual}")]
    Differs { program: &'static str, what: &'static str, claimed: String, actual: String },
    #[error("a link to {program} holds no game; {how}")]
    Link { program: &'static str, how: &'static str },
    #[error("it has no round {round} with a player {player}")]
    NoSuchGame { round: usize, player: usize },
}

/// One of the other programs, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Program(&'static str);

impl Program {
    fn damaged(self, cause: impl Display) -> ImportError {
        // A parser's message may quote a long text of the file.
        ImportError::Damaged {
            program: self.0,
            cause: cause.to_string().chars().take(160).map(text::printable).collect(),
        }
    }

    fn unsupported(self, what: impl Display) -> ImportError {
        ImportError::Unsupported { program: self.0, what: what.to_string() }
    }

    fn past_limit(self, limit: impl Display) -> ImportError {
        ImportError::PastLimit { program: self.0, limit: limit.to_string() }
    }

    fn differs(self, what: &'static str, claimed: impl Display, actual: impl Display) -> ImportError {
        ImportError::Differs {
            program: self.0,
            what,
            claimed: claimed.to_string(),
            actual: actual.to_string(),
        }
    }

    fn check<T: PartialEq + Display>(
        self,
        what: &'static str,
        claimed: T,
        actual: T,
    ) -> Result<(), ImportError> {
        if claimed == actual { Ok(()) } else { Err(self.differs(what, claimed, actual)) }
    }

    fn origin(self, player: &str) -> Origin {
        Origin::new(self.0, player)
    }
}

/// One player's game in one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// Short and printable. It is empty if the file names nobody.
    pub player: String,
    /// Whether this side won a round of a match.
    pub has_won: bool,
}

#[derive(Debug)]
enum Games {
    One(AnySave),
    Tetrio(tetrio::File),
}

/// Another program's file. Most hold one game, and a match has one for each round and player.
#[derive(Debug)]
pub struct Replay(Games);

impl Replay {
    /// `None` if it is no other program's replay. `name` is that of the file, or empty.
    pub fn read(bytes: &[u8], name: &str) -> Result<Option<Self>, ImportError> {
        if bytes.len() > MOST_BYTES {
            return Err(ImportError::TooLarge);
        }
        let input = text::decode(bytes);
        let games = if tetrio::is_in(&input) {
            Games::Tetrio(tetrio::File::read(&input)?)
        } else if input.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        } else if Document::is_in(&input) {
            return Ok(None);
        } else if let Some(save) = verse::read(bytes, name)? {
            Games::One(AnySave::Merge(save.into()))
        } else if let Some(save) = jstris::read(&input)? {
            Games::One(AnySave::Blocks(save.into()))
        } else {
            return refuse_link(&input).map(|()| None);
        };
        Ok(Some(Self(games)))
    }

    /// The sides of each round, in the file's order.
    pub fn rounds(&self) -> Vec<Vec<Side>> {
        match &self.0 {
            Games::One(_) => vec![vec![Side { player: String::new(), has_won: false }]],
            Games::Tetrio(file) => file.rounds(),
        }
    }

    /// Both are counted from 1.
    pub fn game(&self, round: usize, player: usize) -> Result<AnySave, ImportError> {
        let game = match &self.0 {
            Games::One(save) => ((round, player) == (1, 1)).then(|| Ok(save.clone())),
            Games::Tetrio(file) => file.game(round, player).map(|save| Ok(AnySave::Blocks(save?.into()))),
        };
        game.unwrap_or(Err(ImportError::NoSuchGame { round, player }))
    }
}

/// Fails if `input` holds a link to a replay on another program's site, and says how to get the replay itself.
pub fn refuse_link(input: &str) -> Result<(), ImportError> {
    let links = [
        (
            "jstris.jezevec10.com/replay",
            jstris::JSTRIS,
            "open it there, and copy the code in the box under the replay, which starts with N4Ig",
        ),
        ("tetr.io/#r", tetrio::TETRIO, "open it there, and download the replay as a .ttr or .ttrm file"),
    ];
    let input = input.to_ascii_lowercase();
    let found = links.into_iter().find(|(address, ..)| input.contains(address));
    found.map_or(Ok(()), |(_, Program(program), how)| Err(ImportError::Link { program, how }))
}
