//! Draws a 2048 scene, as large as the window allows, with a column of text beside it.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Modifier, Style},
    text::Line,
    widgets::{Block, BorderType, Clear, Paragraph, Widget},
};
use tilefall_core::merge::Board;
use tilefall_play::merge::{Label, Scene, Sprite};

use super::{canvas::Canvas, palette::Palette, panel};

pub const SIDE: u16 = 22;
const GUTTER: u16 = 3;
/// Digits of 3×5 half rows, from the top left bit.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

/// Columns and rows from one cell to the next, from the largest.
const PITCHES: [[u16; 2]; 9] =
    [[26, 13], [22, 11], [18, 9], [15, 7], [12, 5], [10, 4], [8, 3], [6, 3], [6, 2]];

/// In too small a window, gives the size that it needs.
pub fn draw(
    buffer: &mut Buffer,
    palette: &Palette,
    board: &Board,
    scene: &Scene,
    side: Vec<Line>,
) -> Result<(), Size> {
    draw_in(panel::stage(buffer), buffer, palette, board, scene, side)
}

/// [`draw`], on the top part of the screen.
pub fn draw_in(
    stage: Rect,
    buffer: &mut Buffer,
    palette: &Palette,
    board: &Board,
    scene: &Scene,
    side: Vec<Line>,
) -> Result<(), Size> {
    let (columns, rows) = (board.size().columns() as u16, board.size().rows() as u16);
    let needs = |[across, down]: [u16; 2]| {
        Size::new(across * columns + 2 + GUTTER + SIDE, (down * rows + 2).max(side.len() as u16))
    };
    let fits = |&pitch: &[u16; 2]| needs(pitch).width <= stage.width && needs(pitch).height <= stage.height;
    let least = needs([6, 2]);
    let pitch = PITCHES
        .into_iter()
        .find(fits)
        .ok_or(Size::new(least.width, least.height + buffer.area.height - stage.height))?;
    let whole = panel::centred(stage, needs(pitch).width, needs(pitch).height);
    let frame = Rect { width: pitch[0] * columns + 2, height: pitch[1] * rows + 2, ..whole };
    let border = Block::bordered().border_type(BorderType::Rounded).border_style(Modifier::DIM);
    let mut canvas = Canvas { area: border.inner(frame), buffer };
    border.render(frame, canvas.buffer);
    let top = u16::from(whole.height > side.len() as u16);
    let beside = Rect::new(frame.right() + GUTTER, whole.y + top, SIDE, whole.height - top);
    Paragraph::new(side).render(beside, canvas.buffer);

    let [across, down] = pitch.map(i32::from);
    for cell in board.size().cells() {
        canvas.write(
            cell.column as i32 * across + across / 2,
            cell.row as i32 * down + (down - 1) / 2,
            "·",
            Modifier::DIM.into(),
        );
    }
    let mut sprites = scene.sprites.clone();
    sprites.sort_by_key(|sprite| sprite.layer);
    for sprite in sprites.iter().filter(|sprite| sprite.opacity > 0.3 && sprite.scale[0] > 0.3) {
        tile(&mut canvas, palette, sprite, [across, down]);
    }
    Ok(())
}

fn tile(canvas: &mut Canvas, palette: &Palette, sprite: &Sprite, [across, down]: [i32; 2]) {
    // The ends of a tile along one axis, given its pitch and the gap before and after it.
    let span = |axis: usize, pitch: i32, before: i32, after: i32| {
        let swell = ((sprite.scale[axis] - 1.0) * (pitch - before - after) as f32 / 2.0).round() as i32;
        let start = (sprite.at[axis] * pitch as f32).round() as i32;
        start + before - swell..start + pitch - after + swell
    };
    let (x, y) = (span(0, across, 1, i32::from(across > 6)), span(1, 2 * down, i32::from(down > 2), 1));
    let (width, row) = (x.end - x.start, (y.start + y.end - 1).div_euclid(4));
    let full = (1u64 << sprite.exponent).to_string();
    let text = if full.len() as i32 <= across - 1 - i32::from(across > 6) {
        full
    } else {
        Label::new(sprite.exponent, 0.0, 1.0).text
    };
    let (length, (fill, ink)) = (text.len() as i32, palette.pair(sprite.fill));
    let mut style = palette.bold(sprite.fill);
    if palette.is_plain() {
        // With no colour, tiles get a frame, and a heavier one from 128.
        let corner = |range: &std::ops::Range<i32>, unit: i32| {
            (
                range.start.div_euclid(unit).max(0) as u16,
                ((range.end + unit - 1) / unit - range.start.div_euclid(unit)).max(0) as u16,
            )
        };
        let ((left, wide), (top, high)) = (corner(&x, 1), corner(&y, 2));
        let area = Rect::new(canvas.area.x + left, canvas.area.y + top, wide, high).intersection(canvas.area);
        Clear.render(area, canvas.buffer);
        if down > 2 && length + 2 <= width {
            Block::bordered()
                .border_type(if sprite.exponent < 7 { BorderType::Rounded } else { BorderType::Double })
                .render(area, canvas.buffer);
            style = Style::new().add_modifier(Modifier::BOLD);
        }
    } else {
        canvas.fill(x.clone(), y.clone(), fill);
    }
    if down >= 7
        && !palette.is_plain()
        && 4 * length < width
        && text.bytes().all(|byte| byte.is_ascii_digit())
    {
        let (left, top) = (x.start + (width - 4 * length + 1) / 2, (y.start + y.end - 5) / 2);
        for (place, digit) in (0..).zip(text.bytes()) {
            for bit in (0..15).filter(|bit| DIGITS[usize::from(digit - b'0')] >> (14 - bit) & 1 != 0) {
                let (x, y) = (left + 4 * place + bit % 3, top + bit / 3);
                canvas.fill(x..x + 1, y..y + 1, ink);
            }
        }
    } else if length <= width {
        canvas.write(x.start + (width - length + 1) / 2, row, &text, style);
    }
}
