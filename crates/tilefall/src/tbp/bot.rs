//! Our bot as a TBP program. It thinks from the moment that it knows a position until it is asked.

use std::{
    collections::VecDeque,
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc,
    },
    thread,
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tilefall_ai::blocks::{Bag, Board, Effort, Line, MAX_DEPTH, Search, Sight, Spot, Weights};
use tilefall_core::{
    blocks::{Chain, Kind},
    text::printable,
};

use super::message;
use crate::commands::say;

/// The game as the front end has told it.
struct Told {
    board: Board,
    hold: Option<Kind>,
    /// The piece in play comes first.
    queue: VecDeque<Kind>,
    /// `None` unless pieces come in bags of seven.
    bag: Option<Bag>,
    chain: Chain,
}

impl Told {
    fn read(start: &Value) -> Result<Self> {
        let randomizer = Some(&start["randomizer"]).filter(|randomizer| randomizer["type"] == "seven_bag");
        let bag = randomizer.map(|randomizer| message::read_kinds(&randomizer["bag_state"])).transpose()?;
        let streak = start["combo"].as_u64().unwrap_or(0).min(100) as u32;
        Ok(Self {
            board: message::read_board(&start["board"])?,
            hold: Some(&start["hold"]).filter(|hold| !hold.is_null()).map(message::read_kind).transpose()?,
            queue: message::read_kinds(&start["queue"])?.into(),
            bag: bag.map(|kinds| Bag::of(&kinds)),
            chain: Chain { streak, hard: start["back_to_back"] == true },
        })
    }

    fn play(&mut self, spot: Spot) -> Result<()> {
        let current = self.queue.front().copied();
        let other = self.hold.or(self.queue.get(1).copied());
        ensure!(
            current.is_some() && [current, other].contains(&Some(spot.kind)),
            "there is no {} to play",
            spot.kind
        );
        ensure!(self.board.fits(spot), "that move does not fit");
        self.queue.pop_front();
        if current != Some(spot.kind) && std::mem::replace(&mut self.hold, current).is_none() {
            self.queue.pop_front();
        }
        let lines = self.board.place(spot).count_ones() as usize;
        self.chain.earn(lines, spot.spin, false);
        Ok(())
    }

    fn sight(&self) -> Option<Sight> {
        let queue = self.queue.iter().skip(1).take(2 * MAX_DEPTH).copied().collect();
        let Self { hold, chain, .. } = *self;
        Some(Sight {
            hold,
            queue,
            chain,
            bag: self.bag.unwrap_or_default(),
            ..Sight::new(self.board, *self.queue.front()?)
        })
    }
}

struct Bot<'a> {
    weights: &'a Weights,
    width: Option<usize>,
    search: Search,
    told: Option<Told>,
    /// For the position as it stands.
    found: Option<Vec<Line>>,
}

/// Talks on standard input and output until it is told to quit. With a `width`, its moves do not depend on time.
pub fn serve(weights: &Weights, width: Option<usize>) -> Result<()> {
    let ((sender, lines), unread) = (mpsc::sync_channel(256), Arc::new(AtomicUsize::new(0)));
    let counted = Arc::clone(&unread);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(line) = message::read_line(&mut input).transpose() {
            counted.fetch_add(1, SeqCst);
            if sender.send(line).is_err() {
                return;
            }
        }
    });
    let version = env!("CARGO_PKG_VERSION");
    say(&json!({ "type": "info", "name": "Tilefall", "version": version, "author": "Tilefall", "features": [] }).to_string())?;
    let mut bot = Bot { weights, width, search: Search::default(), told: None, found: None };
    for line in lines {
        unread.fetch_sub(1, SeqCst);
        let message = serde_json::from_str::<Value>(&line?).context("it is not JSON");
        if message.as_ref().is_ok_and(|message| message["type"] == "quit") {
            break;
        }
        match message.and_then(|message| bot.take(&message)) {
            Ok(answer) => answer.map_or(Ok(()), |answer| say(&answer.to_string()))?,
            Err(cause) => {
                let cause: String = format!("{cause:#}").chars().map(printable).collect();
                writeln!(io::stderr(), "a message was ignored: {cause}")?;
            }
        }
        let is_called = || unread.load(SeqCst) > 0;
        if !is_called() {
            bot.think(&is_called);
        }
    }
    Ok(())
}

impl Bot<'_> {
    fn take(&mut self, message: &Value) -> Result<Option<Value>> {
        const NO_GAME: &str = "no game has been started";
        match message["type"].as_str().unwrap_or_default() {
            "rules" => return Ok(Some(json!({ "type": "ready" }))),
            "suggest" => return Ok(Some(self.suggest())),
            "stop" => self.told = None,
            "start" => {
                (self.told, self.found) = (None, None);
                self.told = Some(Told::read(message)?);
            }
            "play" => self.told.as_mut().context(NO_GAME)?.play(message::read_move(&message["move"])?)?,
            "new_piece" => {
                let (told, kind) =
                    (self.told.as_mut().context(NO_GAME)?, message::read_kind(&message["piece"])?);
                told.queue.push_back(kind);
                told.bag.iter_mut().for_each(|bag| bag.remove(kind));
            }
            _ => return Ok(None),
        }
        self.found = None;
        Ok(None)
    }

    fn think(&mut self, hurry: &dyn Fn() -> bool) {
        let Some(sight) = self.told.as_ref().filter(|_| self.found.is_none()).and_then(Told::sight) else {
            return;
        };
        let turn = sight.turn();
        self.search.nodes = 0;
        self.found = Some(match self.width {
            Some(width) => self
                .search
                .run(self.weights, &turn.question(), Effort { depth: MAX_DEPTH, width }, &|| false)
                .to_vec(),
            None => self.search.widen(self.weights, &turn.question(), hurry),
        });
    }

    fn suggest(&mut self) -> Value {
        self.think(&|| true);
        let lines = self.found.as_deref().unwrap_or_default();
        let moves: Value = lines.iter().map(|line| message::write_move(line.spots()[0])).collect();
        let depth = lines.first().map_or(0, |line| line.spots().len());
        json!({ "type": "suggestion", "moves": moves, "move_info": { "nodes": self.search.nodes, "depth": depth } })
    }
}
