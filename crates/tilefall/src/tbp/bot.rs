//! Our bot as a TBP program. It thinks from the moment that it knows a position until it is asked.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc,
    },
    thread,
};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tilefall_ai::blocks::{Effort, Line, MAX_DEPTH, Search, Weights};

use super::{message, state::TbpState};
use crate::io::output::remark;
use crate::io::output::say;

struct Bot<'a> {
    weights: &'a Weights,
    width: Option<usize>,
    search: Search,
    state: Option<TbpState>,
    /// For the position as it stands.
    found: Option<Vec<Line>>,
}

/// Talks on standard input and output until it is told to quit. With a `width`, its moves do not depend on time.
pub fn serve(weights: &Weights, width: Option<usize>) -> Result<()> {
    let ((sender, lines), unread) = (mpsc::sync_channel(256), Arc::new(AtomicUsize::new(0)));
    let counted = Arc::clone(&unread);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(line) = crate::io::line::read_message(&mut input).transpose() {
            counted.fetch_add(1, SeqCst);
            if sender.send(line).is_err() {
                return;
            }
        }
    });
    let version = env!("CARGO_PKG_VERSION");
    say(&json!({ "type": "info", "name": "Tilefall", "version": version, "author": "Tilefall", "features": [] }).to_string())?;
    let mut bot = Bot { weights, width, search: Search::default(), state: None, found: None };
    for line in lines {
        unread.fetch_sub(1, SeqCst);
        let message = serde_json::from_str::<Value>(&line?).context("it is not JSON");
        if message.as_ref().is_ok_and(|message| message["type"] == "quit") {
            break;
        }
        match message.and_then(|message| bot.take(&message)) {
            Ok(answer) => answer.map_or(Ok(()), |answer| say(&answer.to_string()))?,
            Err(cause) => remark(&format!("a message was ignored: {cause:#}")),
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
            "stop" => self.state = None,
            "start" => {
                (self.state, self.found) = (None, None);
                self.state = Some(TbpState::read(message)?);
            }
            "play" => self.state.as_mut().context(NO_GAME)?.play(message::read_move(&message["move"])?)?,
            "new_piece" => self.state.as_mut().context(NO_GAME)?.add(message::read_kind(&message["piece"])?),
            _ => return Ok(None),
        }
        self.found = None;
        Ok(None)
    }

    fn think(&mut self, hurry: &dyn Fn() -> bool) {
        let Some(observation) =
            self.state.as_ref().filter(|_| self.found.is_none()).and_then(TbpState::observation)
        else {
            return;
        };
        let problem = observation.problem();
        self.search.nodes = 0;
        self.found = Some(match self.width {
            Some(width) => self
                .search
                .run(self.weights, &problem.question(), Effort { depth: MAX_DEPTH, width }, &|| false)
                .to_vec(),
            None => self.search.widen(self.weights, &problem.question(), hurry),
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
