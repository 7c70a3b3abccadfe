//! Who is in a room: seats, spectators, readiness and the score over rounds.

use tilefall_core::{blocks::Mode, text};
use tilefall_play::settings::LONGEST_NAME;

use super::Connection;
use crate::{
    Contest, limits,
    message::{Identity, Join, Lobby, LobbyCommand, Member, MemberId, Refusal},
};

/// What only the room knows of a person.
#[derive(Debug)]
struct Person {
    id: MemberId,
    key: String,
    connection: Option<Connection>,
    /// When their last connection ended.
    left_at: u64,
    /// When the present window of the rate limit began, and the messages in it.
    window: (u64, u32),
}

#[derive(Debug)]
pub(super) struct Members {
    lobby: Lobby,
    people: Vec<Person>,
    last_id: MemberId,
    has_changed: bool,
}

fn person(name: &str) -> Identity {
    Identity::Person(text::name(name, LONGEST_NAME))
}

impl Members {
    pub(super) fn new(contest: Contest) -> Self {
        Self {
            lobby: Lobby { contest, members: Vec::new() },
            people: Vec::new(),
            last_id: 0,
            has_changed: false,
        }
    }

    pub(super) fn contest(&self) -> Contest {
        self.lobby.contest
    }

    pub(super) fn has_people(&self) -> bool {
        !self.people.is_empty()
    }

    pub(super) fn of(&self, connection: Connection) -> Option<MemberId> {
        self.people.iter().find(|person| person.connection == Some(connection)).map(|person| person.id)
    }

    pub(super) fn connections(&self, except: Option<MemberId>) -> Vec<Connection> {
        let others = self.people.iter().filter(|person| Some(person.id) != except);
        others.filter_map(|person| person.connection).collect()
    }

    /// The lobby, if it has changed since the last call.
    pub(super) fn take_change(&mut self) -> Option<Lobby> {
        std::mem::take(&mut self.has_changed).then(|| self.lobby.clone())
    }

    /// Gives the member, and any connection that they had until now. Those who are `playing` keep their seats.
    pub(super) fn join(
        &mut self,
        connection: Connection,
        join: &Join,
        playing: &[MemberId],
        now: u64,
    ) -> Result<(MemberId, Option<Connection>), Refusal> {
        if let Some(known) = self.people.iter_mut().find(|person| person.key == join.key) {
            // A connection that its client has given up may still deliver its first message.
            if known.connection > Some(connection) {
                return Err(Refusal::Replaced);
            }
            let (id, replaced) = (known.id, known.connection.replace(connection));
            self.change(id, |member| (member.is_here, member.is_reviewing) = (true, false));
            return Ok((id, replaced));
        }
        let is_full = |members: &Self| members.lobby.members.len() >= limits::MEMBERS;
        let needs_seat = !self.has_free_seat();
        let may_go = |member: &&Member| !member.is_here && !playing.contains(&member.id);
        let in_the_way = |member: &&Member| is_full(self) || needs_seat && member.is_seated;
        if let Some(absent) = self.lobby.members.iter().filter(may_go).find(in_the_way) {
            self.remove(absent.id);
        }
        if is_full(self) {
            return Err(Refusal::RoomFull);
        }
        let id = self.add(person(&join.name));
        let (key, connection) = (join.key.clone(), Some(connection));
        self.people.push(Person { id, key, connection, left_at: now, window: (now, 0) });
        Ok((id, None))
    }

    pub(super) fn disconnect(&mut self, connection: Connection, now: u64) {
        if let Some(person) = self.people.iter_mut().find(|person| person.connection == Some(connection)) {
            (person.connection, person.left_at) = (None, now);
            let id = person.id;
            self.change(id, |member| (member.is_here, member.is_ready) = (false, false));
        }
    }

    pub(super) fn forget_absent(&mut self, now: u64) {
        let is_gone =
            |person: &&Person| person.connection.is_none() && now - person.left_at >= limits::ABSENCE;
        while let Some(person) = self.people.iter().find(is_gone) {
            self.remove(person.id);
        }
    }

    pub(super) fn remove(&mut self, id: MemberId) {
        self.people.retain(|person| person.id != id);
        self.lobby.members.retain(|member| member.id != id);
        self.has_changed = true;
    }

    pub(super) fn count_message(&mut self, id: MemberId, now: u64) -> Result<(), Refusal> {
        let Some(Person { window, .. }) = self.people.iter_mut().find(|person| person.id == id) else {
            return Ok(());
        };
        *window = if now - window.0 < limits::RATE_WINDOW { (window.0, window.1 + 1) } else { (now, 1) };
        if window.1 > limits::MESSAGES { Err(Refusal::TooFast) } else { Ok(()) }
    }

    pub(super) fn carry_out(&mut self, id: MemberId, command: LobbyCommand) {
        let (is_host, has_free_seat) = (self.lobby.host() == Some(id), self.has_free_seat());
        let unseat = |member: &mut Member| (member.is_seated, member.is_ready) = (false, false);
        match command {
            LobbyCommand::Rename(name) => self.change(id, |member| member.identity = person(&name)),
            LobbyCommand::Ready(ready) => {
                self.change(id, |member| member.is_ready = ready && member.is_seated && !member.is_reviewing)
            }
            LobbyCommand::Sit(true) => self.change(id, |member| member.is_seated |= has_free_seat),
            LobbyCommand::Sit(false) => self.change(id, unseat),
            LobbyCommand::Review => {
                self.change(id, |member| (member.is_reviewing, member.is_ready) = (true, false))
            }
            _ if !is_host => {}
            LobbyCommand::Choose(contest) => {
                self.lobby.contest = contest;
                self.unready();
            }
            LobbyCommand::AddBot(level) if has_free_seat && self.lobby.members.len() < limits::MEMBERS => {
                self.add(Identity::Bot(level.clamp(1, Mode::VERSUS_LEVELS)));
            }
            LobbyCommand::AddBot(_) => {}
            LobbyCommand::Unseat(other) if self.people.iter().any(|person| person.id == other) => {
                self.change(other, unseat);
            }
            LobbyCommand::Unseat(bot) => self.remove(bot),
        }
    }

    pub(super) fn add_win(&mut self, id: MemberId) {
        self.change(id, |member| member.wins += 1);
    }

    /// The players of the next round, once there are enough and every person among them is ready. Nobody waits for
    /// someone who is away, unless that is for a review.
    pub(super) fn take_ready_players(&mut self) -> Option<Vec<Member>> {
        let players = self.lobby.members.iter().filter(|member| member.is_awaited());
        let mut people = players.clone().filter(|member| !member.is_bot()).peekable();
        if people.peek().is_none() || !people.all(|member| member.is_ready) || players.clone().count() < 2 {
            return None;
        }
        let players = players.cloned().collect();
        self.unready();
        Some(players)
    }

    fn unready(&mut self) {
        self.lobby.members.iter_mut().for_each(|member| member.is_ready = false);
        self.has_changed = true;
    }

    fn has_free_seat(&self) -> bool {
        self.lobby.members.iter().filter(|member| member.is_seated).count() < limits::PLAYERS
    }

    fn add(&mut self, identity: Identity) -> MemberId {
        self.last_id += 1;
        let (id, is_seated) = (self.last_id, self.has_free_seat());
        self.lobby.members.push(Member {
            id,
            identity,
            is_seated,
            is_here: true,
            is_ready: false,
            is_reviewing: false,
            wins: 0,
        });
        self.has_changed = true;
        id
    }

    fn change(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        self.lobby.members.iter_mut().find(|member| member.id == id).map(change);
        self.has_changed = true;
    }
}
