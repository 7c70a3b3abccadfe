//! A TBP program as a child process, which may hang, die or talk nonsense at any time.

use std::{
    io::{BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::{Value, json};
use tilefall_core::text::quote;

use super::message;

/// A program may have much to load.
const START_UP: Duration = Duration::from_secs(5);

/// A bot that offers no move may only have found none yet, as just after a `start`, so it is asked again.
const MORE_CHANCES: u32 = 20;
const A_CHANCE: Duration = Duration::from_millis(10);

/// No wait is longer than this without a look at whether the match was called off.
const GLANCE: Duration = Duration::from_millis(50);

pub struct Program {
    /// As its `info` gave it.
    pub name: Option<String>,
    child: Child,
    /// Both pipes have threads, so that neither can block the referee.
    to: Sender<Value>,
    from: Receiver<Result<Value>>,
    patience: Duration,
    is_called_off: Arc<AtomicBool>,
    /// The last line of its standard error.
    last_words: Arc<Mutex<String>>,
}

impl Program {
    /// `command` is a program's path, a command line, or `self` for this program's bot.
    pub fn launch(command: &str, patience: Duration, is_called_off: Arc<AtomicBool>) -> Result<Self> {
        let words = match command {
            "self" => vec![std::env::current_exe()?.into(), "blocks".into(), "tbp".into()],
            path if Path::new(path).is_file() => vec![std::path::absolute(path)?.into_os_string()],
            line => shell_words::split(line)?.into_iter().map(Into::into).collect(),
        };
        let (program, arguments) = words.split_first().context("a bot's command is empty")?;
        let mut process = Command::new(program);
        process.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut process, 0);
        let mut child = process.spawn().with_context(|| format!("cannot run {}", program.display()))?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).context("the bot has no pipes")?;

        let ((to, outbox), (inbox, from)) = (mpsc::channel::<Value>(), mpsc::sync_channel(16));
        thread::spawn(move || {
            outbox.iter().try_for_each(|message| input.write_all(format!("{message}\n").as_bytes()))
        });
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            let parse = |line: String| {
                line.parse().map_err(|_| anyhow!("it wrote {}, which is not JSON", quote(&line)))
            };
            std::iter::from_fn(|| message::read_line(&mut output).transpose())
                .all(|line| inbox.send(line.and_then(parse)).is_ok())
        });
        let (last_words, errors) = (Arc::<Mutex<String>>::default(), child.stderr.take());
        let (heard, mut errors) =
            (Arc::clone(&last_words), BufReader::new(errors.context("the bot has no pipes")?));
        thread::spawn(move || {
            while let Some(line) = message::read_line(&mut errors).transpose() {
                let _ = heard.lock().map(|mut heard| *heard = line.unwrap_or_default());
            }
        });
        Ok(Self { name: None, child, to, from, patience, is_called_off, last_words })
    }

    /// Agrees on the rules, unless that has been done.
    pub fn greet(&mut self) -> Result<()> {
        if self.name.is_none() {
            let info = self.wait_for("info", self.patience.max(START_UP))?;
            self.send(json!({ "type": "rules", "randomizer": "seven_bag" }));
            self.wait_for("ready", self.patience.max(START_UP))?;
            self.name = Some(info["name"].as_str().unwrap_or("no name").chars().take(40).collect());
            self.freeze(true);
        }
        Ok(())
    }

    /// A program that has gone is found out when its answer is due.
    pub fn send(&self, message: Value) {
        let _ = self.to.send(message);
    }

    /// Lets it run for `time`, and then asks for its moves. It is frozen outside its turns, as bots think all the time.
    pub fn take_turn(&mut self, time: Duration) -> Result<Value> {
        self.freeze(false);
        let mut answer = self.ask_after(time);
        for _ in 0..MORE_CHANCES {
            if answer.as_ref().is_ok_and(|answer| answer["moves"] == json!([])) {
                answer = self.ask_after(A_CHANCE);
            }
        }
        self.freeze(true);
        answer
    }

    fn ask_after(&mut self, time: Duration) -> Result<Value> {
        let deadline = Instant::now() + time;
        while let Some(wait) = self.next_wait(deadline)? {
            thread::sleep(wait);
        }
        self.send(json!({ "type": "suggest" }));
        self.wait_for("suggestion", self.patience)
    }

    /// How long to wait next on the way to `deadline`, or `None` once that has passed.
    fn next_wait(&self, deadline: Instant) -> Result<Option<Duration>> {
        ensure!(!self.is_called_off.load(Relaxed), "the match was called off");
        Ok(deadline.checked_duration_since(Instant::now()).map(|left| left.min(GLANCE)))
    }

    fn wait_for(&mut self, kind: &str, patience: Duration) -> Result<Value> {
        let deadline = Instant::now() + patience;
        loop {
            let Some(wait) = self.next_wait(deadline)? else {
                bail!("it hung: no {kind} came in {} ms", patience.as_millis())
            };
            let message = match self.from.recv_timeout(wait) {
                Ok(message) => message?,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => bail!("it died before its {kind}{}", self.farewell()),
            };
            if message["type"] == kind {
                return Ok(message);
            } else if message["type"] == "error" {
                bail!("it gave the error {}", quote(message["reason"].as_str().unwrap_or_default()));
            }
        }
    }

    /// What is known of why it died.
    fn farewell(&self) -> String {
        // Its other pipe may close a moment later.
        thread::sleep(Duration::from_millis(50));
        let words = self
            .last_words
            .lock()
            .map(|words| words.chars().take(200).collect::<String>())
            .unwrap_or_default();
        if words.is_empty() { words } else { format!(", saying: {words}") }
    }

    /// Ends it, and gives the processor time that it used, where the system tells.
    pub fn end(&mut self) -> Option<Duration> {
        let before = system::children_time();
        self.send(json!({ "type": "quit" }));
        self.freeze(false);
        let deadline = Instant::now() + Duration::from_millis(200);
        while Instant::now() < deadline
            && !matches!(self.from.try_recv(), Err(mpsc::TryRecvError::Disconnected))
        {
            thread::sleep(Duration::from_millis(2));
        }
        system::kill_group(&self.child);
        let _ = self.child.kill().and(self.child.wait());
        Some(system::children_time()? - before?)
    }

    fn freeze(&self, frozen: bool) {
        system::freeze_group(&self.child, frozen);
    }
}

#[cfg(unix)]
mod system {
    use std::{process::Child, time::Duration};

    use nix::{
        sys::{
            resource::{UsageWho, getrusage},
            signal::{Signal, killpg},
            time::TimeValLike,
        },
        unistd::Pid,
    };

    pub fn freeze_group(leader: &Child, frozen: bool) {
        let _ =
            killpg(Pid::from_raw(leader.id() as i32), if frozen { Signal::SIGSTOP } else { Signal::SIGCONT });
    }

    pub fn kill_group(leader: &Child) {
        let _ = killpg(Pid::from_raw(leader.id() as i32), Signal::SIGKILL);
    }

    pub fn children_time() -> Option<Duration> {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
        Some(Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64))
    }
}

#[cfg(not(unix))]
mod system {
    pub fn freeze_group(_: &std::process::Child, _: bool) {}

    pub fn kill_group(_: &std::process::Child) {}

    pub fn children_time() -> Option<std::time::Duration> {
        None
    }
}
