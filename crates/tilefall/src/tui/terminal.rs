//! Takes over the terminal, runs a screen in it, and gives it back however the program ends.

use std::{
    io::{self, IsTerminal, Stdout},
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, bail, ensure};
use crossterm::{
    cursor::Show,
    event::{
        self, DisableFocusChange, EnableFocusChange, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers,
        KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
    },
    execute,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::backend::CrosstermBackend;
use signal_hook::{consts, flag};

use super::{
    Flow, Screen,
    basic_colours::BasicColours,
    keys::{self, HeldKeys},
    palette::Palette,
    panel,
};

const FRAME: Duration = Duration::from_millis(16);
/// A signal is noticed within this.
const IDLE: Duration = Duration::from_millis(100);
/// The wait for more input before drawing. With none at all, crossterm does not look.
const DRAIN: Duration = Duration::from_millis(1);

/// These are global because a panic must be able to undo them.
static ENTERED: AtomicBool = AtomicBool::new(false);
static RELEASES: AtomicBool = AtomicBool::new(false);

fn report_releases(on: bool) -> io::Result<()> {
    let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
        | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
    match (RELEASES.swap(on, SeqCst), on) {
        // Its console always reports them, and knows no such request.
        _ if cfg!(windows) => Ok(()),
        (false, true) => execute!(io::stdout(), PushKeyboardEnhancementFlags(flags)),
        (true, false) => execute!(io::stdout(), PopKeyboardEnhancementFlags),
        _ => Ok(()),
    }
}

fn enter() -> io::Result<()> {
    ENTERED.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableFocusChange)
}

/// Each step is tried even if the last one failed, as the terminal may be half gone.
fn restore() {
    if ENTERED.swap(false, SeqCst) {
        let _ = report_releases(false);
        let _ = execute!(io::stdout(), DisableFocusChange, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

pub struct Terminal {
    inner: ratatui::Terminal<CrosstermBackend<BasicColours<Stdout>>>,
    palette: Palette,
    started: Instant,
    quit: Arc<AtomicBool>,
    suspend: Arc<AtomicBool>,
    has_releases: Option<bool>,
    held: HeldKeys,
    /// The notice that the window is too small hides the screen.
    is_too_small: bool,
}

impl Terminal {
    pub fn open() -> Result<Self> {
        ensure!(
            io::stdout().is_terminal(),
            "this needs a terminal; only 2048 can be played through a pipe, with \"tilefall 2048 --plain\""
        );
        let (quit, suspend) = (Arc::default(), Arc::default());
        for &signal in consts::TERM_SIGNALS {
            flag::register(signal, Arc::clone(&quit))?;
        }
        #[cfg(unix)]
        for (signal, flag) in [(consts::SIGHUP, &quit), (consts::SIGTSTP, &suspend)] {
            flag::register(signal, Arc::clone(flag))?;
        }
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let inner = ratatui::Terminal::new(CrosstermBackend::new(BasicColours::new(io::stdout())))?;
        let this = Self {
            inner,
            palette: Palette::detect(),
            started: Instant::now(),
            quit,
            suspend,
            has_releases: None,
            held: HeldKeys::default(),
            is_too_small: false,
        };
        enter()?;
        Ok(this)
    }

    /// Whether the player, or a signal, has asked the whole program to end.
    pub fn is_done(&self) -> bool {
        self.quit.load(SeqCst)
    }

    /// Runs `screen` until it is left. It fails if its game could not be saved.
    pub fn run(&mut self, screen: &mut dyn Screen) -> Result<()> {
        let ran = self.drive(screen);
        screen.rest(self.now());
        if let Some(cause) = screen.trouble() {
            bail!("the game is not saved: {cause}");
        }
        ran.and(report_releases(false).map_err(Into::into))
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1000.0
    }

    fn drive(&mut self, screen: &mut dyn Screen) -> Result<()> {
        let mut stale = true;
        while !self.is_done() {
            let moving = stale && self.draw(screen)?;
            stale = moving;
            let reports_releases =
                || cfg!(windows) || terminal::supports_keyboard_enhancement().unwrap_or(false);
            if screen.holds_keys() && *self.has_releases.get_or_insert_with(reports_releases) {
                report_releases(true)?;
                stale |= screen.use_releases();
            }
            let mut wait = if stale { FRAME } else { IDLE };
            while event::poll(std::mem::replace(&mut wait, DRAIN))? && !self.is_done() {
                stale = true;
                match event::read()? {
                    Event::Key(key) if self.key(screen, key) == Flow::Leave => return Ok(()),
                    // Drawing finds out whether the next key may act.
                    Event::Resize(..) => break,
                    Event::FocusLost => {
                        self.held = HeldKeys::default();
                        screen.rest(self.now());
                    }
                    _ => {}
                }
            }
            if self.suspend.swap(false, SeqCst) {
                screen.rest(self.now());
                self.sleep()?;
                stale = true;
            }
        }
        Ok(())
    }

    fn key(&mut self, screen: &mut dyn Screen, key: KeyEvent) -> Flow {
        let key = keys::as_latin(if cfg!(windows) { self.held.mark_repeat(key) } else { key });
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL) && key.kind == KeyEventKind::Press;
        match key.code {
            // Windows reports releases to every screen.
            _ if key.kind == KeyEventKind::Release && !screen.holds_keys() => {}
            KeyCode::Char('c') if is_control => self.quit.store(true, SeqCst),
            KeyCode::Char('z') if is_control && cfg!(unix) => self.suspend.store(true, SeqCst),
            // Tests need a way to see that a panic gives the terminal back.
            KeyCode::Char('_' | '7') if is_control && cfg!(debug_assertions) => {
                panic!("a panic was asked for")
            }
            code if self.is_too_small && code != KeyCode::Esc && !keys::is_letter(key, 'q') => {}
            _ => return screen.key(key, self.now()),
        }
        Flow::Stay
    }

    fn draw(&mut self, screen: &mut dyn Screen) -> Result<bool> {
        let (now, mut moving) = (self.now(), false);
        screen.tick(now);
        self.is_too_small = false;
        self.inner.draw(|frame| match screen.draw(frame.buffer_mut(), &self.palette, now) {
            Ok(moves) => moving = moves,
            Err(needed) => {
                screen.rest(now);
                self.is_too_small = true;
                let way_out = if screen.is_in_review() { "qGoesBack" } else { "qQuits" };
                panel::too_small(frame.buffer_mut(), needed, way_out);
            }
        })?;
        Ok(moving)
    }

    /// Gives the terminal to the shell until it sends us on.
    fn sleep(&mut self) -> Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(consts::SIGTSTP)?;
        enter()?;
        // Starting afresh draws everything again.
        self.inner = ratatui::Terminal::new(CrosstermBackend::new(BasicColours::new(io::stdout())))?;
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}
