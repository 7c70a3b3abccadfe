//! What a room and its clients say to each other, as JSON.

use serde::{Deserialize, Serialize};

use crate::{Contest, Finish, GameInput, Round, limits};

/// It rises whenever a message or a rule changes. A page is served by the program that hosts its rooms, so they differ
/// only if a tab was left open over an upgrade.
pub const VERSION: u32 = 1;
/// The hexadecimal digits of a room's name, and of a member's key.
pub const SECRET_DIGITS: usize = 24;

/// Counts the members of a room, from 1.
pub type MemberId = u32;

/// Whether `text` has the form of a room's name or a member's key.
pub fn is_secret(text: &str) -> bool {
    text.len() == SECRET_DIGITS && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

/// From a client. What only the host may ask is ignored from others, as the host may just have changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// The first message of each connection.
    Join(Join),
    /// Something that a person asks for between rounds.
    Lobby(LobbyCommand),
    /// More of the client's own game.
    Play {
        /// The number of the round.
        round: u32,
        /// How many inputs came before these.
        from: usize,
        /// Each with its time.
        inputs: Vec<(u32, GameInput)>,
        /// How far the game has run.
        clock: u32,
    },
    /// Asks for [`Update::Clock`].
    Ping,
    /// Gives up the round and the seat.
    Leave,
}

/// Who joins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    /// The client's [`VERSION`].
    pub version: u32,
    /// The client's own secret. Whoever comes back with it is the same member.
    pub key: String,
    /// It may be empty.
    pub name: String,
    /// If the room is to be opened, what it plays first.
    pub opens: Option<Contest>,
}

/// Something that a person asks for between rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum LobbyCommand {
    /// Go by this name.
    Rename(String),
    /// Be ready for the next round, or no longer.
    Ready(bool),
    /// Take a seat, or give it up and watch.
    Sit(bool),
    /// Go away to review the last round. The next one waits until they are back.
    Review,
    /// Play this next. Only the host may.
    Choose(Contest),
    /// Seat a bot of this level. Only the host may.
    AddBot(u32),
    /// Remove a bot, or make a person a spectator. Only the host may.
    Unseat(u32),
}

impl Request {
    /// Reads a message from the network.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        if text.len() > limits::MESSAGE_BYTES {
            return Err(Refusal::TooLarge);
        }
        serde_json::from_str(text).map_err(|_| Refusal::Unreadable)
    }
}

/// From a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Update {
    /// The room's time, in milliseconds since 1970.
    Clock(u64),
    /// The answer to a join: who the client is, and the latest round so far.
    Welcome(MemberId, Option<Round>),
    /// Something changed among the members.
    Lobby(Lobby),
    /// A new round counts down.
    Round(Round),
    /// More of someone else's game.
    Play {
        /// Whose.
        entrant: usize,
        /// Each with its time.
        inputs: Vec<(u32, GameInput)>,
        /// How far the game has run.
        clock: u32,
    },
    /// Rows for an entrant, who must put them among their inputs.
    Attack {
        /// Who is attacked.
        entrant: usize,
        /// On the round's clock.
        time: u32,
        /// How many.
        rows: u8,
    },
    /// An entrant is out of the round.
    Left {
        /// Who.
        entrant: usize,
        /// On the round's clock.
        time: u32,
    },
    /// The round is decided.
    Decided(Vec<Finish>),
    /// The last message of a connection that the room ends.
    Refused(Refusal),
}

/// The text of a message.
pub fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has only text, numbers and lists")
}

/// Who is in a room, and what they play next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Of the next round.
    pub contest: Contest,
    /// In the order in which they came.
    pub members: Vec<Member>,
}

impl Lobby {
    /// The first person who is here.
    pub fn host(&self) -> Option<MemberId> {
        self.members.iter().find(|member| member.is_here && !member.is_bot()).map(|member| member.id)
    }
}

/// A player, a spectator or a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Member {
    pub id: MemberId,
    pub identity: Identity,
    pub is_seated: bool,
    pub is_here: bool,
    pub is_ready: bool,
    #[serde(default)]
    pub is_reviewing: bool,
    pub wins: u32,
}

impl Member {
    /// Whether the next round counts on them.
    pub fn is_awaited(&self) -> bool {
        self.is_seated && (self.is_here || self.is_reviewing)
    }

    /// Whether the room plays for it.
    pub fn is_bot(&self) -> bool {
        matches!(self.identity, Identity::Bot(_))
    }
}

/// What a member is called.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Identity {
    /// A name, which may be empty.
    Person(String),
    /// A level of Versus.
    Bot(u32),
}

/// Why a connection was ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// There is no such room, or no longer.
    NoRoom,
    /// The server has as many rooms as it allows.
    TooManyRooms,
    /// The room has [`limits::MEMBERS`].
    RoomFull,
    /// Nobody did anything for [`limits::IDLE`].
    Idle,
    /// The same member has joined on another connection.
    Replaced,
    /// The client speaks another [`VERSION`].
    OtherVersion,
    /// A message was past [`limits::MESSAGE_BYTES`].
    TooLarge,
    /// Messages or inputs came faster than the limit.
    TooFast,
    /// A message is none that a client may send there.
    Unreadable,
    /// The inputs break the rules of the game or of the round.
    Illegal,
}
