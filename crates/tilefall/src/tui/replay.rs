//! Plays a record of either game, with seeking and speed.

use anyhow::{Result, bail};
use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent},
    layout::Size,
    style::Stylize,
    text::Line,
};
use tilefall_core::{AnySave, text};
use tilefall_play::{Options, blocks, merge};

use super::{
    Flow, Screen, blocks_painter::FieldLook, blocks_view, keys, merge_view, palette::Palette, panel,
};
use crate::{io::system::words, phrase};

const MOVES_A_SECOND: f64 = 4.0;
/// After a suspend, playing goes on from where it was.
const LONGEST_FRAME_MS: f64 = 100.0;
const KEYS: [(&str, &str); 6] = [
    ("Space", "doPlayPause"),
    ("← →", "doStep"),
    ("0…9", "doJump"),
    ("End", "doEnd"),
    ("↑ ↓", "doSpeed"),
    ("Q", "doQuit"),
];

enum Shown {
    Merge(Box<merge::Viewer>),
    Blocks(Box<blocks::Viewer>),
}

pub struct ReplayScreen {
    shown: Shown,
    look: FieldLook,
    /// In moves, or milliseconds.
    position: f64,
    length: f64,
    speed: f64,
    playing: bool,
    last_frame: Option<f64>,
}

impl ReplayScreen {
    pub fn new(save: AnySave, options: Options) -> Result<Self> {
        let look = FieldLook::new(&options);
        let (length, shown) = match save {
            AnySave::Merge(save) => {
                (save.game.moves() as f64, Shown::Merge(merge::Viewer::new(*save, options.look()).into()))
            }
            AnySave::Blocks(save) => {
                (save.game.state().time().into(), Shown::Blocks(blocks::Viewer::new(*save, options).into()))
            }
            _ => bail!("this game is not known"),
        };
        let mut screen =
            Self { shown, look, position: 0.0, length, speed: 1.0, playing: true, last_frame: None };
        screen.go(0.0, false, 0.0);
        Ok(screen)
    }

    /// Positions in a step, and in a second.
    fn pace(&self) -> (f64, f64) {
        if let Shown::Merge(_) = self.shown { (1.0, MOVES_A_SECOND) } else { (1000.0, 1000.0) }
    }

    fn go(&mut self, to: f64, follows_on: bool, now: f64) {
        self.position = to.clamp(0.0, self.length);
        match &mut self.shown {
            Shown::Merge(viewer) if viewer.game().moves() != self.position as usize => {
                viewer.seek(self.position as usize, now)
            }
            Shown::Merge(_) => {}
            Shown::Blocks(viewer) if follows_on => drop(viewer.advance(self.position as u32, now)),
            Shown::Blocks(viewer) => viewer.seek(self.position as u32),
        }
    }

    fn progress(&self, width: u16) -> String {
        let place = match self.shown {
            Shown::Merge(_) => phrase!(
                "replayMove",
                number = (self.position as u64).to_string(),
                count = self.length.to_string()
            ),
            Shown::Blocks(_) => phrase!(
                "partOf",
                part = text::show_time(self.position as u32),
                whole = text::show_time(self.length as u32)
            ),
        };
        let room = usize::from(width).saturating_sub(44).min(60);
        let done = (room as f64 * self.position / self.length.max(1.0)) as usize;
        let state = phrase!(if self.playing { "playing" } else { "paused" });
        format!(
            "{state}{} {}●{} {place}, {}×",
            panel::padding(&state, 7),
            "━".repeat(done),
            "─".repeat(room - done),
            words().decimal(&self.speed.to_string())
        )
    }
}

impl Screen for ReplayScreen {
    fn key(&mut self, key: KeyEvent, now: f64) -> Flow {
        let (step, here) = (self.pace().0, self.position.floor());
        let to = match key.code {
            code if code == KeyCode::Esc || keys::is_letter(key, 'q') => return Flow::Leave,
            KeyCode::Left => Some(here - step),
            KeyCode::Right => Some(here + step),
            KeyCode::PageUp => Some(here - 10.0 * step),
            KeyCode::PageDown => Some(here + 10.0 * step),
            KeyCode::Home => Some(0.0),
            KeyCode::End => Some(self.length),
            KeyCode::Char(digit @ '0'..='9') => Some(self.length * f64::from(digit as u8 - b'0') / 10.0),
            KeyCode::Up | KeyCode::Down | KeyCode::Char('+' | '-') => {
                let faster = matches!(key.code, KeyCode::Up | KeyCode::Char('+'));
                self.speed = (self.speed * if faster { 2.0 } else { 0.5 }).clamp(0.25, 64.0);
                None
            }
            KeyCode::Char(' ' | 'p') | KeyCode::Enter => {
                self.playing = !self.playing;
                if self.position == self.length {
                    self.go(0.0, false, now);
                }
                None
            }
            _ => None,
        };
        if let Some(to) = to {
            self.playing = false;
            self.go(to, false, now);
        }
        Flow::Stay
    }

    fn tick(&mut self, now: f64) {
        let elapsed = self.last_frame.replace(now).map_or(0.0, |last| (now - last).min(LONGEST_FRAME_MS));
        if self.playing {
            self.go(self.position + elapsed / 1000.0 * self.pace().1 * self.speed, true, now);
            self.playing = self.position < self.length;
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, palette: &Palette, now: f64) -> Result<bool, Size> {
        let keys = KEYS.map(|(key, action)| panel::key(&keys::name(key), action));
        let moving = match &self.shown {
            Shown::Merge(viewer) => {
                let (scene, score) = (viewer.scene(now), panel::number(viewer.game().score()));
                let side = [
                    phrase!("replay").bold().into(),
                    Line::default(),
                    panel::figure("score", &score, merge_view::SIDE),
                    Line::default(),
                ];
                merge_view::draw(
                    buffer,
                    palette,
                    viewer.game().board(),
                    &scene,
                    side.into_iter().chain(keys).collect(),
                )?;
                scene.moving
            }
            Shown::Blocks(viewer) => {
                let (scene, title) = (viewer.scene(now), blocks_view::title(viewer.moment().save));
                blocks_view::draw(
                    buffer,
                    palette,
                    self.look,
                    viewer.moment(),
                    &scene,
                    [vec![Line::default(), title.bold().into()], keys.into()],
                )?;
                scene.moving
            }
        };
        let progress = self.progress(buffer.area.width);
        panel::message(buffer, None, None, &progress);
        Ok(moving || self.playing)
    }
}
