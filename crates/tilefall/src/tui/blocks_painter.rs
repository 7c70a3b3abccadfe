//! Paints a field or a tray of Blocks in cells of a given size.

use ratatui::{
    layout::Rect,
    style::{Modifier, Style as TextStyle, Stylize},
    widgets::{Block as Frame, BorderType, Borders, Widget},
};
use tilefall_core::blocks::{Block, Kind, Rules};
use tilefall_play::{
    Options,
    blocks::{Fills, Scene, Style, number},
    colour::{Theme, blend},
    settings::Setting,
};

use super::{canvas::Canvas, palette::Palette};

const WARNING: u32 = 0xe5304c;
/// Tells the kinds apart with no colour: I, O, T, S, Z, J, L and garbage.
const MARKS: [&str; 8] = ["--", "()", "/\\", "//", "\\\\", "..", "++", "=="];

/// What the settings say of the field.
#[derive(Clone, Copy)]
pub struct FieldLook {
    fills: Fills,
    background: u32,
    marks: bool,
    grid: bool,
}

impl FieldLook {
    pub fn new(options: &Options) -> Self {
        let is_light = matches!(options.look().theme, Theme::Light | Theme::Classic);
        Self {
            fills: Fills::on_background(options),
            background: if is_light { 0xffffff } else { 0x181818 },
            marks: options.settings.is_on(Setting::Marks),
            grid: options.settings.is_on(Setting::Grid),
        }
    }
}

pub struct Painter<'a> {
    pub canvas: Canvas<'a>,
    pub palette: &'a Palette,
    pub look: FieldLook,
    /// Columns, and half rows, to a cell.
    pub size: i32,
}

impl Painter<'_> {
    /// `x` and `y` are in columns and half rows.
    fn block(&mut self, x: i32, y: i32, block: Block, glow: f32) {
        let (colour, size) = (
            blend(self.look.fills.of(block), 0xffffff, if self.palette.blends() { glow } else { 0.0 }),
            self.size,
        );
        self.canvas.fill(x..x + size, y..y + size, self.palette.pair(colour).0);
        let mut style = self.palette.solid(colour);
        if self.palette.blends() {
            style = style.fg(self.palette.pair(blend(colour, 0x000000, 0.3)).0);
        }
        if self.look.marks {
            self.mark(x, y, MARKS[usize::from(number(block))], style);
        }
    }

    /// Text needs a whole row inside the cell, so the smallest cells have none.
    fn mark(&mut self, x: i32, y: i32, mark: &str, style: TextStyle) {
        if self.size > 1 {
            self.canvas.write(x + (self.size - 2) / 2, (y + (self.size - 1) / 2).div_euclid(2), mark, style);
        }
    }

    fn outline(&mut self, x: i32, y: i32, block: Block, shade: &str) {
        let (colour, size) = (self.look.fills.of(block), self.size);
        // A shade fills a whole row, and cells of an odd size end in the middle of one.
        if size > 1 && size % 2 == 1 {
            let faint = blend(colour, self.look.background, if shade == "░" { 0.65 } else { 0.4 });
            return self.canvas.fill(x..x + size, y..y + size, self.palette.pair(faint).0);
        }
        let style = TextStyle::new().fg(self.palette.pair(colour).0);
        for row in y / 2..(y + self.size + 1) / 2 {
            self.canvas.write(x, row, &shade.repeat(self.size as usize), style);
        }
    }

    /// The field in its walls. What `area` has above them is headroom.
    pub fn well(&mut self, area: Rect, scene: &Scene, columns: usize, rows: usize) {
        let walls = Frame::new()
            .borders(Borders::LEFT | Borders::RIGHT | Borders::BOTTOM)
            .border_type(BorderType::Rounded)
            .dim();
        let (inside, headroom) =
            (walls.inner(area), area.height - 1 - (rows as u16 * self.size as u16).div_ceil(2));
        walls.render(
            Rect { y: area.y + headroom, height: area.height - headroom, ..area },
            self.canvas.buffer,
        );
        self.canvas.area = inside;
        self.field(scene, columns, rows);
    }

    /// The `rows` of garbage that wait, as a bar on the left wall of `well`, with their number at its top.
    pub fn meter(&mut self, well: Rect, rows: u32) {
        if rows == 0 {
            return;
        }
        self.canvas.area = Rect { x: well.x - 2, width: 3, height: well.height - 1, ..well };
        let floor = i32::from(self.canvas.area.height);
        let top = (floor - (rows as i32 * self.size + 1) / 2).max(0);
        let style = TextStyle::new().fg(self.palette.pair(WARNING).0);
        for row in top..floor {
            self.canvas.write(2, row, "█", style);
        }
        self.canvas.write(0, top, &format!("{:>2}", rows.min(99)), style.bold());
    }

    fn field(&mut self, scene: &Scene, columns: usize, rows: usize) {
        let (size, floor) = (self.size, 2 * i32::from(self.canvas.area.height));
        let place = |x: f32, y: f32| (x as i32 * size, floor - (y as i32 + 1) * size);
        let dots = if self.look.grid { rows * columns } else { 0 };
        for index in 0..dots {
            let (x, y) = place((index % columns) as f32, (index / columns) as f32);
            self.mark(x, y, " ·", Modifier::DIM.into());
        }
        let glow_at = |at: [f32; 2]| {
            let covers = |mark: &&tilefall_play::blocks::Mark| {
                mark.style == Style::Glow
                    && mark.at[1].floor() == at[1]
                    && (mark.size[0] > 1.0 || mark.at[0] == at[0])
            };
            scene.marks.iter().filter(covers).map(|mark| mark.strength).fold(0.0, f32::max)
        };
        // A clear flashes across its rows; the stack that has come down is drawn over that.
        for mark in scene
            .marks
            .iter()
            .filter(|mark| mark.style == Style::Ghost || mark.style == Style::Glow && mark.size[0] > 1.0)
        {
            for step in 0..mark.size[0] as usize {
                let (x, y) = place(mark.at[0] + step as f32, mark.at[1]);
                self.outline(x, y, mark.block, if mark.style == Style::Ghost { "░" } else { "▒" });
            }
        }
        let locked =
            scene.cells.iter().enumerate().filter_map(|(index, &cell)| {
                Some(([(index % columns) as f32, (index / columns) as f32], cell?))
            });
        for (at, block) in locked.chain(
            scene.marks.iter().filter(|mark| mark.style == Style::Block).map(|mark| (mark.at, mark.block)),
        ) {
            let (x, y) = place(at[0], at[1]);
            self.block(x, y, block, (glow_at(at) * 8.0).round() / 8.0);
        }
        for mark in scene.marks.iter().filter(|mark| mark.style == Style::Hint) {
            let (x, y) = place(mark.at[0], mark.at[1]);
            self.outline(x, y, mark.block, "▒");
            self.mark(
                x,
                y,
                "[]",
                TextStyle::new().fg(self.palette.pair(self.look.fills.of(mark.block)).0).bold(),
            );
        }
    }

    /// Draws pieces one under another, from row 1.
    pub fn tray(&mut self, label: &str, kinds: &[Kind], rules: Rules) {
        self.canvas.title(&crate::phrase!(label));
        let mut top = self.size;
        for piece in kinds.iter().filter_map(|&kind| rules.entering(kind)) {
            let (left, highest) =
                piece.cells().fold((i32::MAX, 0), |(left, highest), (x, y)| (left.min(x), highest.max(y)));
            for (x, y) in piece.cells() {
                self.block(
                    (x - left) * self.size,
                    top + (highest - y) * self.size,
                    Block::Piece(piece.kind()),
                    0.0,
                );
            }
            top += (highest - piece.bottom() + 2).max(3) * self.size;
        }
    }
}
