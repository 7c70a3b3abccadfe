//! A room: its members, their connections, and one round after another.

mod bot;
mod members;
mod referee;
mod verdict;

use tilefall_ai::blocks::Answer;
use tilefall_core::random::Random;

pub use self::bot::Question;
use self::{members::Members, referee::Referee};
use crate::{
    Contest, Round, limits,
    message::{Join, LobbyCommand, MemberId, Refusal, Request, Update, VERSION, is_secret},
};

const COUNTDOWN_MS: u64 = 3000;
/// How often [`Room::tick`] is due while a bot plays, and otherwise.
const BOT_TICK_MS: u64 = 20;
const USUAL_TICK_MS: u64 = 1000;

/// Names one connection. One that was opened later has a higher number.
pub type Connection = u64;

/// A message, and who gets it. After an [`Update::Refused`] the connection is closed.
#[derive(Clone, Debug)]
pub struct Outgoing {
    /// The connections.
    pub to: Vec<Connection>,
    /// The message.
    pub update: Update,
}

/// Each `now` is in milliseconds since 1970, and never runs backward.
#[derive(Debug)]
pub struct Room {
    members: Members,
    referee: Option<Referee>,
    seeds: Random,
    /// When someone last did more than ping.
    active_at: u64,
    outgoing: Vec<Outgoing>,
}

impl Room {
    /// An empty room. `seed` gives the deals of all its rounds.
    pub fn new(contest: Contest, seed: u64, now: u64) -> Self {
        let (members, seeds) = (Members::new(contest), Random::new(seed, 0));
        Self { members, referee: None, seeds, active_at: now, outgoing: Vec::new() }
    }

    /// The round that runs, or the last one.
    pub fn round(&self) -> Option<&Round> {
        self.referee.as_ref().map(Referee::round)
    }

    /// Takes a message, or the reason why one could not be read.
    pub fn receive(&mut self, connection: Connection, request: Result<Request, Refusal>, now: u64) {
        let member = self.members.of(connection);
        let outcome = request.and_then(|request| match (member, request) {
            (None, Request::Join(join)) => self.join(connection, join, now),
            (Some(member), request) => self.carry_out(member, connection, request, now),
            (None, _) => Err(Refusal::Unreadable),
        });
        if let Err(refusal) = outcome {
            self.send(connection, Update::Refused(refusal));
            member.into_iter().for_each(|member| self.forfeit(member, now));
            self.disconnect(connection, now);
        }
        self.settle(now);
    }

    /// A connection has ended. Its member may come back.
    pub fn disconnect(&mut self, connection: Connection, now: u64) {
        self.members.disconnect(connection, now);
        self.settle(now);
    }

    /// Lets bots play, and gives up on whoever has been silent for too long. Gives the milliseconds until it is due
    /// again, or `None` once the room has closed.
    pub fn tick(&mut self, now: u64) -> Option<u64> {
        self.members.forget_absent(now);
        if let Some(referee) = self.running() {
            referee.tick(now);
        }
        self.settle(now);
        if now - self.active_at >= limits::IDLE {
            self.broadcast(Update::Refused(Refusal::Idle), None);
            return None;
        }
        let has_bots = self.running().is_some_and(|referee| referee.has_bots());
        self.members.has_people().then_some(if has_bots { BOT_TICK_MS } else { USUAL_TICK_MS })
    }

    /// What a bot of Blocks wants to know. Thinking takes milliseconds, so the caller chooses where it is done.
    pub fn take_question(&mut self) -> Option<Question> {
        self.running()?.take_question()
    }

    /// Takes the answer to a question. One that comes after its round is dropped.
    pub fn answer(&mut self, question: &Question, answer: Option<Answer>) {
        if let Some(referee) = self.running() {
            referee.answer(question, answer);
        }
    }

    /// What is to be sent, in order.
    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.outgoing)
    }

    fn running(&mut self) -> Option<&mut Referee> {
        self.referee.as_mut().filter(|referee| referee.round().finishes.is_none())
    }

    fn join(&mut self, connection: Connection, join: Join, now: u64) -> Result<(), Refusal> {
        if join.version != VERSION {
            return Err(Refusal::OtherVersion);
        }
        if !is_secret(&join.key) {
            return Err(Refusal::Unreadable);
        }
        let playing = self.running().map(|referee| referee.members()).unwrap_or_default();
        let (member, replaced) = self.members.join(connection, &join, &playing, now)?;
        replaced.into_iter().for_each(|old| self.send(old, Update::Refused(Refusal::Replaced)));
        self.send(connection, Update::Clock(now));
        self.send(connection, Update::Welcome(member, self.round().cloned()));
        self.active_at = now;
        Ok(())
    }

    fn carry_out(
        &mut self,
        member: MemberId,
        connection: Connection,
        request: Request,
        now: u64,
    ) -> Result<(), Refusal> {
        self.members.count_message(member, now)?;
        if request != Request::Ping {
            self.active_at = now;
        }
        let is_running = self.running().is_some();
        match request {
            Request::Join(_) => return Err(Refusal::Unreadable),
            Request::Ping => self.send(connection, Update::Clock(now)),
            Request::Lobby(LobbyCommand::Ready(_) | LobbyCommand::Unseat(_)) if is_running => {}
            Request::Lobby(command) => self.members.carry_out(member, command),
            Request::Leave => {
                self.forfeit(member, now);
                self.members.remove(member);
            }
            Request::Play { round, from, inputs, clock } => {
                // The client may not have heard yet that its round is over.
                if let Some(referee) = self.running().filter(|referee| referee.round().number == round) {
                    referee.play(member, from, &inputs, clock, now)?;
                }
            }
        }
        Ok(())
    }

    fn forfeit(&mut self, member: MemberId, now: u64) {
        if let Some(referee) = self.running() {
            referee.forfeit(member, now);
        }
    }

    /// Tells everyone what has changed, and ends or begins a round if that is due.
    fn settle(&mut self, now: u64) {
        if let Some(referee) = self.running() {
            let (updates, round) = (referee.take_updates(), referee.round());
            let winner = round.winner().map(|entrant| round.entrants[entrant].member);
            winner.into_iter().for_each(|member| self.members.add_win(member));
            updates.into_iter().for_each(|(update, source)| self.broadcast(update, source));
        }
        if self.running().is_none()
            && let Some(players) = self.members.take_ready_players()
        {
            let number = self.round().map_or(1, |round| round.number + 1);
            let seed = self.seeds.below(u32::MAX);
            let referee = Referee::new(number, self.members.contest(), seed, now + COUNTDOWN_MS, players);
            self.broadcast(Update::Round(referee.round().clone()), None);
            self.referee = Some(referee);
        }
        if let Some(lobby) = self.members.take_change() {
            self.broadcast(Update::Lobby(lobby), None);
        }
    }

    fn send(&mut self, connection: Connection, update: Update) {
        self.outgoing.push(Outgoing { to: vec![connection], update });
    }

    fn broadcast(&mut self, update: Update, except: Option<MemberId>) {
        self.outgoing.push(Outgoing { to: self.members.connections(except), update });
    }
}
