//! Another program that we talk to in lines. It may hang, die or talk nonsense at any time.

use std::{
    ffi::OsString,
    io::{BufReader, Read, Write},
    path::Path,
    process::{self, Command, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::line;

/// No wait is longer than this without a look at whether it was called off.
const GLANCE: Duration = Duration::from_millis(50);
/// The time that a program gets to end by itself.
const GRACE: Duration = Duration::from_millis(200);

/// What becomes of a program's standard error.
#[derive(Clone, Copy, PartialEq)]
pub enum Errors {
    /// It goes to ours, for the author of the program to read.
    Shown,
    /// Its last line is kept, to say why the program died.
    Kept,
}

/// What came of waiting for a line.
pub enum Heard {
    Line(String),
    Nothing,
    /// With what is known of the cause, as the end of a sentence.
    Died(String),
}

/// It is ended when dropped, with any programs that it has started.
pub struct Child {
    process: process::Child,
    /// Both pipes have threads, so that neither can block us. `None` once it has been ended.
    to: Option<Sender<String>>,
    from: Receiver<Result<String>>,
    is_called_off: Arc<AtomicBool>,
    last_words: Arc<Mutex<String>>,
}

/// `command` is a program's path, or a command line.
pub fn words_of(command: &str) -> Result<Vec<OsString>> {
    if Path::new(command).is_file() {
        return Ok(vec![std::path::absolute(command)?.into_os_string()]);
    }
    Ok(split(command, cfg!(windows))?.into_iter().map(Into::into).collect())
}

/// As the system's own programs do. On Windows a backslash is a part of a path, and no escape.
fn split(command: &str, as_windows: bool) -> Result<Vec<String>> {
    if as_windows {
        return Ok(winsplit::split(command));
    }
    shell_words::split(command).with_context(|| format!("cannot read the command {command}"))
}

fn lines_of(pipe: impl Read) -> impl Iterator<Item = Result<String>> {
    let mut pipe = BufReader::new(pipe);
    std::iter::from_fn(move || line::read_message(&mut pipe).transpose())
}

impl Child {
    pub fn launch(words: &[OsString], errors: Errors, is_called_off: Arc<AtomicBool>) -> Result<Self> {
        let (program, arguments) = words.split_first().context("the command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if errors == Errors::Kept { Stdio::piped() } else { Stdio::inherit() });
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = command.spawn().with_context(|| format!("cannot run {}", program.display()))?;
        let (mut input, output) =
            process.stdin.take().zip(process.stdout.take()).context("it has no pipes")?;

        let ((to, outbox), (inbox, from)) = (mpsc::channel::<String>(), mpsc::sync_channel(16));
        thread::spawn(move || outbox.iter().try_for_each(|line| input.write_all((line + "\n").as_bytes())));
        thread::spawn(move || lines_of(output).all(|line| inbox.send(line).is_ok()));
        let last_words = Arc::<Mutex<String>>::default();
        if let Some(errors) = process.stderr.take() {
            let heard = Arc::clone(&last_words);
            thread::spawn(move || {
                lines_of(errors)
                    .for_each(|line| _ = heard.lock().map(|mut heard| *heard = line.unwrap_or_default()))
            });
        }
        Ok(Self { process, to: Some(to), from, is_called_off, last_words })
    }

    /// A program that has gone is found out when its answer is due.
    pub fn send(&self, line: String) {
        self.to.as_ref().map(|to| to.send(line));
    }

    /// The next line that is not blank. It fails if the line is too long, or the wait is called off.
    pub fn hear(&mut self, deadline: Instant) -> Result<Heard> {
        while let Some(wait) = self.next_wait(deadline)? {
            match self.from.recv_timeout(wait) {
                Ok(line) => return line.map(Heard::Line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(Heard::Died(self.cause_of_death())),
            }
        }
        Ok(Heard::Nothing)
    }

    /// Lets it run. It fails if the wait is called off.
    pub fn wait_until(&self, deadline: Instant) -> Result<()> {
        while let Some(wait) = self.next_wait(deadline)? {
            thread::sleep(wait);
        }
        Ok(())
    }

    /// How long to wait next on the way to `deadline`, or `None` once that has passed.
    fn next_wait(&self, deadline: Instant) -> Result<Option<Duration>> {
        ensure!(!self.is_called_off.load(Relaxed), "it was called off");
        Ok(deadline.checked_duration_since(Instant::now()).map(|left| left.min(GLANCE)))
    }

    fn cause_of_death(&self) -> String {
        // Its other pipe may close a moment later.
        thread::sleep(GLANCE);
        let words = self.last_words.lock().map(|words| words.chars().take(200).collect::<String>());
        words
            .ok()
            .filter(|words| !words.is_empty())
            .map(|words| format!(", saying: {words}"))
            .unwrap_or_default()
    }

    pub fn freeze(&self, frozen: bool) {
        system::freeze_group(&self.process, frozen);
    }

    /// Closes its input and ends it. The first call gives the processor time that it used, where the system tells.
    pub fn end(&mut self) -> Option<Duration> {
        drop(self.to.take()?);
        let (before, deadline) = (system::children_time(), Instant::now() + GRACE);
        self.freeze(false);
        let left = || deadline.checked_duration_since(Instant::now());
        while left().is_some_and(|left| self.from.recv_timeout(left).is_ok()) {}
        system::kill_group(&self.process);
        let _ = self.process.kill().and(self.process.wait());
        Some(system::children_time()? - before?)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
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

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_command_keeps_the_backslashes_of_windows_paths() {
        let command = r#""C:\Program Files\Python\python.exe" C:\Users\O'Neil\bot.py \\host\weights"#;
        let words = [r"C:\Program Files\Python\python.exe", r"C:\Users\O'Neil\bot.py", r"\\host\weights"];
        assert_eq!(split(command, true).unwrap(), words);
        assert_eq!(split(r"my\ bot 'a b'", false).unwrap(), ["my bot", "a b"]);
    }
}
