//! Clients that play by themselves, joined to a room by connections that are slow, stall and break.

use std::collections::VecDeque;

use tilefall_ai::{
    blocks::{Bot, quick_choice},
    merge::quick::advise,
};
use tilefall_core::random::Random;
use tilefall_play::{Options, blocks::Action, merge::Command};
use tilefall_rooms::{
    Board, Client, Connection, Contest, Outgoing, Room,
    message::{LobbyCommand, Request, to_text},
};

pub const START: u64 = 1_800_000_000_000;
const STEP_MS: u64 = 20;

/// Each chance is in thousandths, for one client and one step.
#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub most_delay: u32,
    /// Nothing passes for up to 3 seconds, and then all at once.
    pub stalls: u32,
    /// The connection ends, what was on its way is lost, and there is none for up to 6 seconds.
    pub breaks: u32,
    /// The same, and the client forgets all but its key.
    pub reloads: u32,
}

pub struct Player {
    pub client: Client,
    key: String,
    /// Its clock less the room's.
    pub skew: f64,
    pub connection: Option<Connection>,
    /// While it has no connection.
    pub returns_at: u64,
    /// Each with the time at which it arrives.
    up: VecDeque<(u64, String)>,
    down: VecDeque<(u64, String)>,
    stalled_until: u64,
    /// Of making an input in a step, and of that being a wrong one.
    pub pace: u32,
    pub slips: u32,
}

pub struct Network {
    pub room: Room,
    pub players: Vec<Player>,
    pub weather: Weather,
    pub now: u64,
    /// How many connections there have been.
    pub connections: Connection,
    random: Random,
    bot: Bot,
}

impl Network {
    pub fn new(contest: Contest, players: usize, seed: u64) -> Self {
        let room = Room::new(contest, seed, START);
        let (weather, random, bot) = (Weather::default(), Random::new(seed, 9), Bot::built_in());
        let mut network =
            Self { room, players: Vec::new(), weather, now: START, connections: 0, random, bot };
        (0..players).for_each(|_| network.add_player());
        network
    }

    pub fn add_player(&mut self) {
        let key = format!("{:024x}", self.players.len());
        self.players.push(Player {
            client: Client::new(key.clone(), None, Options::default()),
            key,
            skew: f64::from(self.random.below(1_000_000)) / 7.0 - START as f64,
            connection: None,
            returns_at: 0,
            up: VecDeque::new(),
            down: VecDeque::new(),
            stalled_until: 0,
            pace: 300,
            slips: 0,
        });
        self.run(100);
    }

    pub fn command(&mut self, player: usize, command: LobbyCommand) {
        self.players[player].client.command(command);
        self.run(100);
    }

    pub fn leave(&mut self, player: usize) {
        let Player { client, skew, .. } = &mut self.players[player];
        client.leave(self.now as f64 + *skew);
        self.run(40);
        self.cut(player, u64::MAX);
    }

    /// Everyone gets ready, and the countdown passes.
    pub fn start(&mut self) {
        (0..self.players.len()).for_each(|player| self.command(player, LobbyCommand::Ready(true)));
        self.run(3000);
        assert!(!self.is_decided());
    }

    pub fn is_decided(&self) -> bool {
        self.room.round().unwrap().finishes.is_some()
    }

    /// Plays until the round is decided and, in fair weather, everyone has heard.
    pub fn finish(&mut self) {
        while !self.is_decided() {
            self.run(STEP_MS);
        }
        self.weather = Weather::default();
        self.run(10_000);
    }

    pub fn places(&self) -> Vec<u8> {
        self.room.round().unwrap().finishes.iter().flatten().map(|finish| finish.place).collect()
    }

    /// Ends a player's connection until `returns_at`.
    pub fn cut(&mut self, player: usize, returns_at: u64) {
        let player = &mut self.players[player];
        player
            .connection
            .take()
            .into_iter()
            .for_each(|connection| self.room.disconnect(connection, self.now));
        player.client.disconnected();
        (player.returns_at, player.up, player.down) = (returns_at, VecDeque::new(), VecDeque::new());
    }

    pub fn reload(&mut self, player: usize, returns_at: u64) {
        self.cut(player, returns_at);
        self.players[player].client = Client::new(self.players[player].key.clone(), None, Options::default());
    }

    pub fn run(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / STEP_MS {
            self.now += STEP_MS;
            for player in 0..self.players.len() {
                self.disturb(player);
                self.step(player);
            }
            self.room.tick(self.now);
            while let Some(question) = self.room.take_question() {
                self.room.answer(&question, self.bot.answer(&question.query));
            }
            for Outgoing { to, update } in self.room.take_outgoing() {
                let is_reached =
                    |player: &&mut Player| player.connection.is_some_and(|own| to.contains(&own));
                for player in self.players.iter_mut().filter(is_reached) {
                    let delay = self.random.below(self.weather.most_delay + 1);
                    player.down.push_back((self.now + u64::from(delay), to_text(&update)));
                }
            }
        }
    }

    fn happens(&mut self, thousandths: u32) -> bool {
        self.random.below(1000) < thousandths
    }

    /// Never twice in a row, so that nobody falls further behind than a room allows.
    fn disturb(&mut self, player: usize) {
        let Player { returns_at, stalled_until, .. } = self.players[player];
        if self.now < returns_at.max(stalled_until).saturating_add(3000) {
            return;
        }
        let pause = u64::from(self.random.below(3000));
        if self.happens(self.weather.stalls) {
            self.players[player].stalled_until = self.now + pause;
        } else if self.happens(self.weather.breaks) {
            self.cut(player, self.now + 2 * pause);
        } else if self.happens(self.weather.reloads) {
            self.reload(player, self.now + 2 * pause);
        }
    }

    fn step(&mut self, index: usize) {
        let (moves, slips) =
            (self.happens(self.players[index].pace), self.happens(self.players[index].slips));
        let player = &mut self.players[index];
        let now = self.now as f64 + player.skew;
        if player.connection.is_none() && self.now >= player.returns_at {
            self.connections += 1;
            player.connection = Some(self.connections);
            player.client.connect(now);
        }
        player.client.tick(now);
        if moves {
            make_input(&mut player.client, slips.then(|| self.random.below(4) as usize), now);
        }
        player.client.take_cues();
        let Some(connection) = player.connection else { return };
        for request in player.client.take_requests() {
            let delay = self.random.below(self.weather.most_delay + 1);
            player.up.push_back((self.now + u64::from(delay), to_text(&request)));
        }
        let is_due = |&(time, _): &(u64, String)| time.max(player.stalled_until) <= self.now;
        while player.up.front().is_some_and(is_due) {
            self.room.receive(connection, Request::read(&player.up.pop_front().unwrap().1), self.now);
        }
        while player.down.front().is_some_and(is_due) {
            player.client.receive(serde_json::from_str(&player.down.pop_front().unwrap().1).unwrap(), now);
        }
    }
}

/// The quick player's next input, or one of four wrong ones. Some of those hold a key down.
fn make_input(client: &mut Client, slip: Option<usize>, now: f64) {
    match client.entrant().map(|entrant| &client.boards()[entrant]) {
        Some(Board::Merge(session)) => {
            let game = session.game();
            let wrong = slip.map(|slip| tilefall_core::merge::Direction::ALL[slip]);
            let direction = wrong.or_else(|| advise(game.board(), game.setup().four_chance(), 1).best());
            direction.into_iter().for_each(|direction| client.play_merge(Command::Move(direction), now));
        }
        Some(Board::Played(_)) => client.play_blocks(now, |session| {
            session.release("key", now);
            if let Some(slip) = slip {
                let wrong = [Action::Left, Action::SoftDrop, Action::HardDrop, Action::HardDrop];
                return session.press(wrong[slip], "key", now);
            }
            let state = session.state();
            let inputs = quick_choice(state).and_then(|target| state.inputs_to(target)).unwrap_or_default();
            session.tap(inputs.first().and_then(|&input| Action::of(input)).unwrap_or(Action::HardDrop), now)
        }),
        _ => {}
    }
}
