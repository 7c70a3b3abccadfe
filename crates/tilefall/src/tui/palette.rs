//! The engine's colours, as near as this terminal can show them. Text outside a tile keeps the terminal's own
//! colours, so it is legible on any background.

use std::{cell::RefCell, collections::HashMap, env};

use ratatui::style::{Color, Modifier, Style};
use tilefall_play::{
    Options,
    colour::{contrast, difference},
};

/// Of the sixteen, those that stand out from both black and white: how each usually looks, and legible text on it.
const BASIC: [(u32, Color, Color); 9] = [
    (0x4a5068, Color::DarkGray, Color::White),
    (0xc8c8c8, Color::Gray, Color::Black),
    (0x2aa8a8, Color::Cyan, Color::Black),
    (0x4f90f0, Color::Blue, Color::White),
    (0xb070f0, Color::Magenta, Color::White),
    (0xf05078, Color::Red, Color::White),
    (0xff9055, Color::LightRed, Color::Black),
    (0xf5c540, Color::Yellow, Color::Black),
    (0x60cc60, Color::Green, Color::Black),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    None,
    Basic,
    Indexed,
    True,
}

pub struct Palette {
    depth: Depth,
    nearest: RefCell<HashMap<u32, (Color, Color)>>,
}

/// Tells `options` of the background. The dark theme reads well on either, so it stands unless a light one is known.
pub fn adapt(options: &mut Options) {
    options.system.dark =
        !env::var("COLORFGBG").is_ok_and(|colours| colours.ends_with(";15") || colours.ends_with(";7"));
}

fn indexed(index: u8) -> u32 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let cube = index - 16;
    let [red, green, blue] = if index < 232 {
        [cube / 36, cube / 6 % 6, cube % 6].map(level)
    } else {
        [8 + 10 * (index - 232); 3]
    };
    u32::from_be_bytes([0, red, green, blue])
}

impl Palette {
    pub fn detect() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        let depth = match (variable("COLORTERM").as_str(), variable("TERM")) {
            (_, term) if !variable("NO_COLOR").is_empty() || term.starts_with("vt") || term == "dumb" => {
                Depth::None
            }
            ("truecolor" | "24bit", _) => Depth::True,
            (_, term) if term.contains("direct") || cfg!(windows) => Depth::True,
            (_, term) if term.contains("256") => Depth::Indexed,
            _ => Depth::Basic,
        };
        Self { depth, nearest: RefCell::default() }
    }

    pub fn is_plain(&self) -> bool {
        self.depth == Depth::None
    }

    /// Whether colours between the theme's own can be shown.
    pub fn blends(&self) -> bool {
        matches!(self.depth, Depth::Indexed | Depth::True)
    }

    /// The colour for `fill`, and one for text on it.
    pub fn pair(&self, fill: u32) -> (Color, Color) {
        let is_dark = |fill| contrast(fill, 0xffffff) > contrast(fill, 0x000000);
        let distance = |colour| (difference(colour, fill) * 1e5) as u32;
        let nearest = || match self.depth {
            Depth::None => (Color::Reset, Color::Reset),
            Depth::True => (Color::from_u32(fill), Color::from_u32(if is_dark(fill) { 0xffffff } else { 0 })),
            Depth::Indexed => {
                let index = (16..=255).min_by_key(|&index| distance(indexed(index))).unwrap_or(16);
                (Color::Indexed(index), Color::Indexed(if is_dark(indexed(index)) { 231 } else { 16 }))
            }
            Depth::Basic => BASIC
                .iter()
                .min_by_key(|basic| distance(basic.0))
                .map_or_else(Default::default, |basic| (basic.1, basic.2)),
        };
        *self.nearest.borrow_mut().entry(fill).or_insert_with(nearest)
    }

    /// Text on a solid colour.
    pub fn solid(&self, fill: u32) -> Style {
        let (background, ink) = self.pair(fill);
        if self.is_plain() {
            Style::new().add_modifier(Modifier::REVERSED)
        } else {
            Style::new().bg(background).fg(ink)
        }
    }

    /// The same in bold, unless it is black among sixteen colours, where bold makes it grey.
    pub fn bold(&self, fill: u32) -> Style {
        let style = self.solid(fill);
        if style.fg == Some(Color::Black) { style } else { style.add_modifier(Modifier::BOLD) }
    }

    /// For what is chosen or best.
    pub fn accent(&self) -> Style {
        self.bold(0x3b82e6)
    }
}
