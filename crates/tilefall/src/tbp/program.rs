//! A TBP program as a child process.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};
use tilefall_core::text::quote;

use crate::io::child::{self, Child, Errors, Heard};

/// A program may have much to load.
const START_UP: Duration = Duration::from_secs(5);

/// A bot that offers no move may only have found none yet, as just after a `start`, so it is asked again.
const MORE_CHANCES: u32 = 20;
const A_CHANCE: Duration = Duration::from_millis(10);

pub struct Program {
    /// As its `info` gave it.
    pub name: Option<String>,
    child: Child,
    patience: Duration,
}

impl Program {
    /// `command` is a program's path, a command line, or `self` for this program's bot.
    pub fn launch(
        command: &str,
        patience: Duration,
        errors: Errors,
        is_called_off: Arc<AtomicBool>,
    ) -> Result<Self> {
        let words = match command {
            "self" => vec![std::env::current_exe()?.into(), "blocks".into(), "tbp".into()],
            command => child::words_of(command)?,
        };
        Ok(Self { name: None, child: Child::launch(&words, errors, is_called_off)?, patience })
    }

    /// Agrees on the rules, unless that has been done.
    pub fn greet(&mut self) -> Result<()> {
        if self.name.is_none() {
            let info = self.wait_for("info", self.patience.max(START_UP))?;
            self.send(json!({ "type": "rules", "randomizer": "seven_bag" }));
            self.wait_for("ready", self.patience.max(START_UP))?;
            self.name = Some(info["name"].as_str().unwrap_or("no name").chars().take(40).collect());
            self.child.freeze(true);
        }
        Ok(())
    }

    pub fn send(&self, message: Value) {
        self.child.send(message.to_string());
    }

    /// Lets it run for `time`, and then asks for its moves. It is frozen outside its turns, as bots think all the time.
    pub fn take_turn(&mut self, time: Duration) -> Result<Value> {
        self.child.freeze(false);
        let mut answer = self.ask_after(time);
        for _ in 0..MORE_CHANCES {
            if answer.as_ref().is_ok_and(|answer| answer["moves"] == json!([])) {
                answer = self.ask_after(A_CHANCE);
            }
        }
        self.child.freeze(true);
        answer
    }

    fn ask_after(&mut self, time: Duration) -> Result<Value> {
        self.child.wait_until(Instant::now() + time)?;
        self.send(json!({ "type": "suggest" }));
        self.wait_for("suggestion", self.patience)
    }

    fn wait_for(&mut self, kind: &str, patience: Duration) -> Result<Value> {
        let deadline = Instant::now() + patience;
        loop {
            let message: Value = match self.child.hear(deadline)? {
                Heard::Line(line) => {
                    line.parse().map_err(|_| anyhow!("it wrote {}, which is not JSON", quote(&line)))?
                }
                Heard::Nothing => bail!("it hung: no {kind} came in {} ms", patience.as_millis()),
                Heard::Died(cause) => bail!("it died before its {kind}{cause}"),
            };
            if message["type"] == kind {
                return Ok(message);
            } else if message["type"] == "error" {
                bail!("it gave the error {}", quote(message["reason"].as_str().unwrap_or_default()));
            }
        }
    }

    /// Ends it, and gives the processor time that it used, where the system tells.
    pub fn end(&mut self) -> Option<Duration> {
        self.send(json!({ "type": "quit" }));
        self.child.end()
    }
}
