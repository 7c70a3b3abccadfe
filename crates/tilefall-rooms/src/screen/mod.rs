//! A match as one screen has it.

mod controls;
mod shared_room;
pub mod view;

use tilefall_core::AnySave;
use tilefall_play::{Options, settings::Setting};

pub use self::controls::KeySet;
use self::shared_room::SharedRoom;
use crate::{
    Board, Client, Contest, Cue, Entrant, Round,
    message::{LobbyCommand, SECRET_DIGITS, Update},
};

/// One player in a room elsewhere, or two who share this screen.
#[derive(Debug)]
pub struct Match {
    clients: Vec<Client>,
    shared: Option<SharedRoom>,
}

impl Match {
    /// The front end carries messages to and from the room. See [`Client::new`].
    pub fn live(key: String, opens: Option<Contest>, options: Options) -> Self {
        Self { clients: vec![Client::new(key, opens, options)], shared: None }
    }

    /// For two players. At `now` it is `date`, in milliseconds since 1970.
    pub fn on_one_screen(contest: Contest, mut options: Options, seed: u64, date: u64, now: f64) -> Self {
        options.settings.reset_named(Setting::PlayerName.name());
        let client = |digit: &str| Client::new(digit.repeat(SECRET_DIGITS), None, options.clone());
        let mut clients = vec![client("1"), client("2")];
        clients.iter_mut().for_each(|client| client.connect(now));
        let mut this = Self { clients, shared: Some(SharedRoom::new(contest, seed, date, now)) };
        this.exchange(now);
        this
    }

    /// The client of a live match.
    pub fn client(&mut self) -> &mut Client {
        &mut self.clients[0]
    }

    /// Takes a message from the room elsewhere. One that cannot be read is ignored.
    pub fn receive(&mut self, text: &str, now: f64) {
        if let Ok(update) = serde_json::from_str::<Update>(text) {
            self.client().receive(update, now);
        }
    }

    /// On one screen, both players ask for the same.
    pub fn command(&mut self, command: &LobbyCommand, now: f64) {
        self.clients.iter_mut().for_each(|client| client.command(command.clone()));
        self.exchange(now);
    }

    /// Lets the games catch up with `now`.
    pub fn tick(&mut self, now: f64) {
        let time = self.time(now);
        self.clients.iter_mut().for_each(|client| client.tick(time));
        self.exchange(now);
    }

    /// Lets go of every key. On one screen, it also stops a round that runs.
    pub fn pause(&mut self, now: f64) {
        self.tick(now);
        let time = self.time(now);
        for client in &mut self.clients {
            client.play_blocks(time, |session| {
                session.let_go();
                Default::default()
            });
        }
        let is_running = self.clients.iter().any(Client::is_playing);
        self.shared.iter_mut().filter(|_| is_running).for_each(|room| room.pause(now));
    }

    /// Ends a pause.
    pub fn resume(&mut self, now: f64) {
        self.shared.iter_mut().for_each(|room| room.resume(now));
    }

    /// Whether the clock is stopped.
    pub fn is_paused(&self) -> bool {
        self.shared.as_ref().is_some_and(SharedRoom::is_paused)
    }

    /// `now`, less all pauses. Boards are drawn by it.
    pub fn time(&self, now: f64) -> f64 {
        self.shared.as_ref().map_or(now, |room| room.time(now))
    }

    /// It changes whenever [`Self::view`] does.
    pub fn revision(&self) -> u32 {
        2 * self.clients.iter().map(Client::revision).sum::<u32>() + u32::from(self.is_paused())
    }

    /// An entrant's board.
    pub fn board(&self, entrant: usize) -> Option<&Board> {
        self.clients[self.shower_of(entrant)].boards().get(entrant)
    }

    /// What has happened on the boards since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let mut cues = Vec::new();
        for index in 0..self.clients.len() {
            let all = self.clients[index].take_cues();
            cues.extend(all.into_iter().filter(|cue| self.shower_of(cue.entrant) == index));
        }
        cues
    }

    /// An entrant's game so far, with a name that is the same at any moment of it. `None` if they made no move.
    pub fn replay(&self, entrant: usize) -> Option<(String, AnySave)> {
        let has_it = |round: &&Round| round.entrants.get(entrant).is_some_and(Entrant::has_moved);
        let round = self.clients[self.shower_of(entrant)].round().filter(has_it)?;
        Some((format!("match-{}-{}-{}", round.starts_at, round.seed, entrant + 1), round.replay(entrant)))
    }

    /// The client whose player an entrant is, if that is one here.
    fn player_of(&self, entrant: usize) -> Option<usize> {
        self.clients.iter().position(|client| client.entrant() == Some(entrant))
    }

    /// The client that knows most of an entrant's game.
    fn shower_of(&self, entrant: usize) -> usize {
        self.player_of(entrant).unwrap_or(0)
    }

    fn exchange(&mut self, now: f64) {
        if let Some(room) = &mut self.shared {
            room.exchange(&mut self.clients, now);
        }
    }
}
