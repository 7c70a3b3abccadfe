//! Drawing in half rows, which makes a terminal's cells about square.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    widgets::Widget,
};

/// An area of the screen. Drawing is clipped to it, and places count from its top left.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub area: Rect,
}

impl Canvas<'_> {
    /// Fills columns `x` and half rows `y`.
    pub fn fill(&mut self, x: std::ops::Range<i32>, y: std::ops::Range<i32>, colour: Color) {
        for (x, y) in y.flat_map(|y| x.clone().map(move |x| (x, y))) {
            let Some(cell) = self.cell(x, y.div_euclid(2)) else { continue };
            let background = Some(cell.bg).filter(|&colour| colour != Color::Reset);
            let mut halves = match cell.symbol() {
                "▀" => [Some(cell.fg), background],
                "▄" => [background, Some(cell.fg)],
                "█" => [Some(cell.fg); 2],
                _ => [background; 2],
            };
            halves[y.rem_euclid(2) as usize] = Some(colour);
            cell.reset();
            match halves {
                [Some(Color::Reset), Some(Color::Reset)] => cell.set_symbol("█"),
                [Some(top), Some(bottom)] if top == bottom => cell.set_bg(top),
                [Some(top), bottom] => cell.set_symbol("▀").set_fg(top).set_bg(bottom.unwrap_or_default()),
                [None, bottom] => cell.set_symbol("▄").set_fg(bottom.unwrap_or_default()),
            };
        }
    }

    /// Writes at a column and a whole row, in place of whatever is there.
    pub fn write(&mut self, x: i32, row: i32, text: &str, style: Style) {
        for (x, letter) in (x..).zip(text.chars()) {
            if let Some(cell) = self.cell(x, row) {
                cell.reset();
                cell.set_char(letter).set_style(style);
            }
        }
    }

    /// Writes words of any language at the top left.
    pub fn title(&mut self, text: &str) {
        text.render(self.area, self.buffer);
    }

    fn cell(&mut self, x: i32, row: i32) -> Option<&mut ratatui::buffer::Cell> {
        let (x, row) = (u16::try_from(x).ok()?, u16::try_from(row).ok()?);
        (x < self.area.width && row < self.area.height)
            .then(|| self.buffer.cell_mut((self.area.x + x, self.area.y + row)))?
    }
}
