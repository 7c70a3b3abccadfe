//! The full-screen games. Each screen takes keys and time and draws; `terminal` runs one.

mod basic_colours;
mod blocks;
mod blocks_painter;
mod blocks_view;
mod canvas;
mod keys;
mod menu;
mod merge;
mod merge_view;
mod palette;
mod panel;
mod past;
pub mod plain;
mod puzzle;
mod replay;
mod review;
mod terminal;

pub use blocks::BlocksScreen;
pub use keys::can_send;
pub use menu::run as run_menu;
pub use merge::MergeScreen;
pub use palette::adapt;
pub use puzzle::{PuzzleScreen, PuzzleSource};
use ratatui::{buffer::Buffer, crossterm::event::KeyEvent, layout::Size};
pub use replay::ReplayScreen;
pub use terminal::Terminal;

/// What a screen wants after a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Stay,
    Leave,
}

/// Times are milliseconds from any origin.
pub trait Screen {
    fn key(&mut self, key: KeyEvent, now: f64) -> Flow;
    /// Lets time pass, before each frame.
    fn tick(&mut self, _now: f64) {}
    /// Says whether a later frame will differ, or gives the size that it needs.
    fn draw(&mut self, buffer: &mut Buffer, palette: &palette::Palette, now: f64) -> Result<bool, Size>;
    /// The player can no longer see or steer: stop the clock, and save.
    fn rest(&mut self, _now: f64) {}
    /// Whether it wants to know of keys coming up.
    fn holds_keys(&self) -> bool {
        false
    }
    /// The terminal does report that. Says whether this is news.
    fn use_releases(&mut self) -> bool {
        false
    }
    /// Whether Q goes back to the game, in place of leaving it.
    fn is_in_review(&self) -> bool {
        false
    }
    /// Why the game is not saved, if it is not.
    fn trouble(&self) -> Option<String> {
        None
    }
}
