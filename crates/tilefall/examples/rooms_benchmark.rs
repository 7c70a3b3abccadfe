//! Fills a server with two-player rooms of Versus, and times each input from one player's socket to the other's.
//!
//! `rooms_benchmark PROGRAM [ROOMS] [SECONDS]`. It reads the server's memory from `/proc`, and so needs Linux.

use std::{
    cell::RefCell,
    collections::VecDeque,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    rc::Rc,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use tilefall_core::{
    blocks::{Game, Input, Mode, Move, Rotation, Rules, Setup},
    random::Random,
};
use tilefall_rooms::{
    Contest, GameInput,
    message::{Join, LobbyCommand, Request, Update, VERSION, to_text},
};
use tokio::{
    task::{JoinSet, LocalSet},
    time::{Instant, sleep, sleep_until},
};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

/// A player sends a message this often on average, and two in three of those have an input: eight a second.
const MEAN_GAP_MS: u32 = 83;
/// Players join over this time, and are measured from twice as long.
const ARRIVAL: Duration = Duration::from_secs(5);
const COUNTDOWN: Duration = Duration::from_secs(3);

/// When each input that is still on its way to one player was sent.
type OnTheWay = Rc<RefCell<VecDeque<Instant>>>;

struct Player {
    random: Random,
    /// The round's number and start, the game, and how many of its inputs are sent.
    round: Option<(u32, Instant, Game, usize)>,
    entrant: Option<usize>,
    member: u32,
    to_other: OnTheWay,
    to_self: OnTheWay,
    delays: Vec<Duration>,
    measures_from: Instant,
}

impl Player {
    fn receive(&mut self, update: Update) -> Result<Option<Request>> {
        match update {
            Update::Welcome(member, _) => self.member = member,
            Update::Round(round) => {
                let game = Game::new(Setup::new(round.seed.into(), Rules::Modern, Mode::Versus)?);
                self.round = Some((round.number, Instant::now() + COUNTDOWN, game, 0));
                self.entrant = round.entrant_of(self.member);
                self.to_self.borrow_mut().clear();
                return Ok(None);
            }
            Update::Play { inputs, .. } => {
                let sent = self.to_self.borrow_mut().drain(..inputs.len()).collect::<Vec<_>>();
                self.delays.extend(sent.iter().filter(|&&at| at >= self.measures_from).map(Instant::elapsed));
                return Ok(None);
            }
            Update::Attack { entrant, rows, .. } => {
                if let Some((_, _, game, _)) = self.round.as_mut().filter(|_| self.entrant == Some(entrant)) {
                    game.play(0, Input::Garbage(rows));
                }
                return Ok(None);
            }
            Update::Decided(_) => self.round = None,
            Update::Refused(refusal) => bail!("a player was refused: {refusal:?}"),
            _ => return Ok(None),
        }
        Ok(Some(Request::Lobby(LobbyCommand::Ready(true))))
    }

    /// Keys at random, with few drops, so that a round lasts about a minute.
    fn play(&mut self) -> Option<Request> {
        let (round, start, game, from) = self.round.as_mut()?;
        let time = Instant::now().checked_duration_since(*start)?.as_millis() as u32;
        game.advance(time);
        let input = match self.random.below(60) {
            0 => Some(Input::HardDrop),
            1..16 => Some(Input::Step(Move::Left)),
            16..31 => Some(Input::Step(Move::Right)),
            31..40 => Some(Input::Turn(Rotation::Right)),
            _ => None,
        };
        input.map(|input| game.play(time, input));
        let from = std::mem::replace(from, game.history().len());
        let inputs: Vec<_> =
            game.history()[from..].iter().map(|&(time, input)| (time, GameInput::Blocks(input))).collect();
        self.to_other.borrow_mut().extend(inputs.iter().map(|_| Instant::now()));
        Some(Request::Play { round: *round, from, inputs, clock: game.state().time() })
    }

    async fn run(mut self, url: String, key: String, until: Instant) -> Result<Vec<Duration>> {
        sleep(ARRIVAL * self.random.below(1000) / 1000).await;
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
        let join = Join { version: VERSION, key, name: String::new(), opens: Some(Contest::Versus) };
        let mut request = Some(Request::Join(join));
        let mut due = std::pin::pin!(sleep(Duration::ZERO));
        while due.deadline() < until {
            if let Some(request) = request {
                socket.send(Message::text(to_text(&request))).await?;
            }
            request = tokio::select! {
                message = socket.next() => {
                    self.receive(serde_json::from_str(message.context("the server hung up")??.to_text()?)?)?
                }
                () = &mut due => {
                    let next = due.deadline() + Duration::from_millis(self.random.below(2 * MEAN_GAP_MS).into());
                    due.as_mut().reset(next);
                    self.play()
                }
            };
        }
        // Closing sockets would delay the inputs of those who still play.
        sleep_until(until + Duration::from_secs(1)).await;
        Ok(self.delays)
    }
}

async fn play_all(address: &str, rooms: u64, length: Duration) -> Result<Vec<Duration>> {
    let (measures_from, mut players) = (Instant::now() + 2 * ARRIVAL, JoinSet::new());
    for room in 0..rooms {
        let ways: [OnTheWay; 2] = Default::default();
        for side in 0..2 {
            let player = Player {
                random: Random::new(room, side as u64),
                round: None,
                entrant: None,
                member: 0,
                to_other: ways[side].clone(),
                to_self: ways[1 - side].clone(),
                delays: Vec::new(),
                measures_from,
            };
            let url = format!("ws://{address}/rooms/{room:024}");
            players.spawn_local(player.run(url, format!("{side:024}"), measures_from + length));
        }
    }
    Ok(players.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let program = arguments.next().context("give the path of the tilefall program")?;
    let rooms = arguments.next().map_or(Ok(1000), |text| text.parse())?;
    let seconds = arguments.next().map_or(Ok(120), |text| text.parse())?;
    rlimit::increase_nofile_limit(u64::MAX)?;

    let flags = ["web", "--share", "--bind", "127.0.0.1:0", "--no-open", "--rooms", &format!("{rooms}")];
    let mut server = Command::new(program).args(flags).stdout(Stdio::piped()).spawn()?;
    let mut output = BufReader::new(server.stdout.take().context("it has no output")?).lines();
    let greeting = output.next().context("the server did not start")??;
    let address = greeting.split('/').nth(2).context("it printed no address")?;

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let delays = LocalSet::new().block_on(&runtime, play_all(address, rooms, Duration::from_secs(seconds)));
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id()));
    server.kill()?;
    server.wait()?;

    let (mut delays, status) = (delays?, status?);
    delays.sort_unstable();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak is stated")?;
    println!("{rooms} rooms, {} inputs a second, for {seconds} s", delays.len() as u64 / seconds);
    println!("Peak memory of the server: {}", peak.trim());
    for share in [0.5, 0.9, 0.99, 0.999] {
        println!(
            "{}% of inputs within {:.2?}",
            100.0 * share,
            delays[(share * delays.len() as f64) as usize]
        );
    }
    Ok(())
}
