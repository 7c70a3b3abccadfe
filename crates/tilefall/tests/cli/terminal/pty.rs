//! The program in a real pseudo-terminal, seen through an emulator.

use std::{
    io::{Read, Write},
    process::Command,
    rc::Rc,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

/// Only a hung program waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const KEYBOARD_QUERY: &str = "\x1b[?u\x1b[c";

pub struct Pty {
    pub home: Rc<TempDir>,
    pub parser: vt100::Parser,
    pub output: String,
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    writer: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    reports_releases: bool,
    /// With no slave left open, the reader can get an error before the program's last output.
    _slave: Box<dyn portable_pty::SlavePty + Send>,
}

impl Pty {
    /// At 80×24. A `TERM` of `xterm-kitty` reports key releases.
    pub fn start(args: &[&str], environment: &[(&str, &str)]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap().into(), args, environment)
    }

    pub fn start_in(home: Rc<TempDir>, args: &[&str], environment: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tilefall"));
        command.args(args);
        command.cwd(home.path());
        command.env_clear();
        command.env("TILEFALL_HOME", home.path());
        environment.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, chunks)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while reader
                .read(&mut chunk)
                .is_ok_and(|length| length > 0 && sender.send(chunk[..length].to_vec()).is_ok())
            {}
        });
        let (writer, parser) = (
            pair.master.take_writer().unwrap(),
            vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
        );
        let reports_releases = environment.contains(&("TERM", "xterm-kitty"));
        Self {
            home,
            parser,
            output: String::new(),
            master: pair.master,
            child,
            writer,
            chunks,
            reports_releases,
            _slave: pair.slave,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < PATIENCE, "never {what}:\n{}", self.text());
            let Ok(chunk) = self.chunks.recv_timeout(Duration::from_millis(20)) else { continue };
            let asked = self.output.contains(KEYBOARD_QUERY);
            self.parser.process(&chunk);
            self.output += &String::from_utf8_lossy(&chunk);
            if !asked && self.output.contains(KEYBOARD_QUERY) {
                self.send(if self.reports_releases { "\x1b[?0u\x1b[?62c" } else { "\x1b[?62c" });
            }
        }
        self
    }

    /// Runs of blanks count as one.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |pty| {
            pty.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
        })
    }

    /// The number after `label`.
    pub fn figure(&self, label: &str) -> Option<u64> {
        self.text().split_once(label)?.1.split_whitespace().next()?.replace(',', "").parse().ok()
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        Command::new("kill")
            .args([format!("-{name}"), self.child.process_id().unwrap().to_string()])
            .status()
            .unwrap();
        self
    }

    pub fn is_stopped(&self) -> bool {
        let state = Command::new("ps")
            .args(["-o", "stat=", "-p", &self.child.process_id().unwrap().to_string()])
            .output();
        state.unwrap().stdout.starts_with(b"T")
    }

    /// The main screen, a cursor, echo and line editing, and no keyboard mode left on.
    pub fn is_restored(&self) -> bool {
        let (screen, modes) =
            (self.parser.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
        let keyboard = self.output.matches("\x1b[>11u").count() == self.output.matches("\x1b[<1u").count();
        !screen.alternate_screen() && !screen.hide_cursor() && modes.contains("ICANON") && keyboard
    }

    pub fn exit_code(&mut self) -> u32 {
        self.wait_until("an exit", |pty| pty.child.try_wait().unwrap().is_some())
            .child
            .wait()
            .unwrap()
            .exit_code()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
