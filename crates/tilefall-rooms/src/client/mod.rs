//! One member's side of a room. Each `now` is the front end's own time, in milliseconds from any origin.

mod board;
mod clock;
mod own_game;

use tilefall_play::{Options, settings::Setting};

pub use self::board::{Board, Cue};
use self::{clock::RoomClock, own_game::OwnGame};
use crate::{
    Contest, Round,
    message::{Join, Lobby, LobbyCommand, MemberId, Refusal, Request, Update, VERSION},
};

const PING_MS: f64 = 2000.0;
/// A connection that has brought nothing for this long is taken for dead.
const SILENCE_MS: f64 = 5000.0;
/// Tries to connect, after which the room is taken for gone. They are counted and not timed, as a phone that sleeps
/// makes none.
const MOST_TRIES: u32 = 20;

/// How a client stands with its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionState {
    /// It is not yet welcomed, or no longer. Its own game goes on meanwhile.
    Connecting,
    /// All is well.
    Joined,
    /// The room cannot be reached.
    Lost,
    /// The room has ended the connection.
    Refused(Refusal),
}

/// It knows the lobby and the round, and has a board for each entrant.
#[derive(Debug)]
pub struct Client {
    join: Join,
    options: Options,
    connection: ConnectionState,
    failures: u32,
    heard_at: f64,
    pinged_at: f64,
    clock: RoomClock,
    member: Option<MemberId>,
    lobby: Lobby,
    round: Option<Round>,
    /// When the round's clock reads 0.
    origin: f64,
    boards: Vec<Board>,
    own: Option<OwnGame>,
    requests: Vec<Request>,
    cues: Vec<Cue>,
    revision: u32,
}

impl Client {
    /// `key` is the member's secret. With a contest in `opens`, the room is opened if it is not there.
    pub fn new(key: String, opens: Option<Contest>, mut options: Options) -> Self {
        // A match has one clock for all, so no piece can be taken back.
        if options.settings.get(Setting::Finesse) == "restart" {
            options.settings.set(Setting::Finesse, "signal").expect("it is one of the choices");
        }
        let name = options.settings.get(Setting::PlayerName).into();
        Self {
            join: Join { version: VERSION, key, name, opens },
            options,
            connection: ConnectionState::Connecting,
            failures: 0,
            heard_at: 0.0,
            pinged_at: 0.0,
            clock: RoomClock::default(),
            member: None,
            lobby: Lobby { contest: opens.unwrap_or_default(), members: Vec::new() },
            round: None,
            origin: 0.0,
            boards: Vec::new(),
            own: None,
            requests: Vec::new(),
            cues: Vec::new(),
            revision: 0,
        }
    }

    /// How it stands with its room.
    pub fn connection(&self) -> ConnectionState {
        self.connection
    }

    /// Who it is there, once it has been welcomed.
    pub fn member(&self) -> Option<MemberId> {
        self.member
    }

    /// As it was last told.
    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// The round that runs, or the last one. The client's own game in it is ahead of what the room knows.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// Its place among the entrants, if it has one.
    pub fn entrant(&self) -> Option<usize> {
        self.round.as_ref()?.entrant_of(self.member?)
    }

    /// One for each entrant.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The player's settings and words.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The round's clock, which is negative during the countdown.
    pub fn time(&self, now: f64) -> f64 {
        now - self.origin
    }

    /// It grows whenever more has changed than the boards.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// A new connection is being made. The requests from now on are for it.
    pub fn connect(&mut self, now: f64) {
        (self.heard_at, self.pinged_at, self.clock) = (now, now, RoomClock::default());
        // What the player asked for meanwhile still stands.
        self.requests.retain(|request| matches!(request, Request::Lobby(_)));
        self.requests.insert(0, Request::Join(self.join.clone()));
    }

    /// Whether the connection should be given up, though it has not closed.
    pub fn is_silent(&self, now: f64) -> bool {
        // After a sleep, a ping gets its chance first.
        now - self.heard_at > SILENCE_MS
            && (self.connection != ConnectionState::Joined || now - self.pinged_at > PING_MS / 2.0)
    }

    /// The connection has ended, or could not be made. Says whether to try again.
    pub fn disconnected(&mut self) -> bool {
        self.failures += 1;
        if matches!(self.connection, ConnectionState::Connecting | ConnectionState::Joined) {
            self.set_connection(if self.failures < MOST_TRIES {
                ConnectionState::Connecting
            } else {
                ConnectionState::Lost
            });
        }
        self.connection == ConnectionState::Connecting
    }

    /// Passes on what a person asks for.
    pub fn command(&mut self, command: LobbyCommand) {
        if let LobbyCommand::Rename(name) = &command {
            self.join.name.clone_from(name);
        }
        self.requests.push(Request::Lobby(command));
    }

    /// Gives up the round and the seat.
    pub fn leave(&mut self, now: f64) {
        self.report(now, true);
        self.requests.push(Request::Leave);
    }

    /// Lets its own game catch up with `now`.
    pub fn tick(&mut self, now: f64) {
        self.play_blocks(now, |session| session.tick(now));
        self.report(now, false);
        if self.connection == ConnectionState::Joined && now - self.pinged_at >= PING_MS {
            self.pinged_at = now;
            self.requests.push(Request::Ping);
        }
    }

    /// What is to be sent, in order.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// What has happened on the boards since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Takes a message from the room.
    pub fn receive(&mut self, update: Update, now: f64) {
        self.heard_at = now;
        self.revision +=
            u32::from(!matches!(update, Update::Clock(_) | Update::Play { .. } | Update::Attack { .. }));
        match update {
            Update::Clock(time) => {
                self.clock.note(time, now);
                self.catch_up(now);
            }
            Update::Welcome(member, round) => {
                (self.member, self.failures, self.join.opens) = (Some(member), 0, None);
                self.set_connection(ConnectionState::Joined);
                round.into_iter().for_each(|round| self.enter(round, now));
            }
            Update::Lobby(lobby) => self.lobby = lobby,
            Update::Round(round) => self.enter(round, now),
            Update::Refused(refusal) => self.set_connection(ConnectionState::Refused(refusal)),
            update => _ = self.follow(update, now),
        }
    }

    /// Takes a message about the round. `None` if it does not fit it.
    fn follow(&mut self, update: Update, now: f64) -> Option<()> {
        let round = self.round.as_mut()?;
        match update {
            Update::Play { entrant, inputs, clock } => {
                self.cues.extend(self.boards.get_mut(entrant)?.follow(entrant, &inputs, clock, now));
                round.entrants[entrant].inputs.extend(inputs);
                round.entrants[entrant].clock = clock;
            }
            Update::Attack { entrant, time, rows } => {
                round.entrants.get_mut(entrant)?.attacks.push((time, rows));
                self.take_attacks(now);
            }
            Update::Left { entrant, time } => {
                round.entrants.get_mut(entrant)?.left_at = Some(time);
                self.own.take_if(|own| own.entrant == entrant);
            }
            Update::Decided(finishes) => {
                round.finishes = Some(finishes);
                self.own = None;
                self.boards = Board::all_of(round, &self.options);
            }
            _ => {}
        }
        Some(())
    }

    fn set_connection(&mut self, connection: ConnectionState) {
        self.connection = connection;
        self.revision += 1;
        if matches!(connection, ConnectionState::Lost | ConnectionState::Refused(_)) {
            self.own = None;
        }
    }
}
