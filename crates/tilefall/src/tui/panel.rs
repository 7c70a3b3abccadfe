//! The text around a game.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Stylize,
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget},
};
use tilefall_core::text::safe;

use crate::phrase;

pub fn number(value: u64) -> String {
    phrase!("figureNumber", number = value)
}

/// The spaces that bring `text` to `width` cells. A Chinese, Japanese or Korean character takes two.
pub fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(Span::from(text).width()))
}

/// The phrase `label` on the left and a figure on the right.
pub fn figure(label: &str, value: &str, width: u16) -> Line<'static> {
    labelled(phrase!(label), value, width)
}

/// The same with any text on the left.
pub fn labelled(mut label: String, value: &str, width: u16) -> Line<'static> {
    // The figure matters more than the end of a long label.
    let room = usize::from(width).saturating_sub(Span::from(value).width());
    // Measured whole, as two Arabic letters may share a cell.
    while Span::from(&label).width() > room.saturating_sub(1) {
        label.pop();
    }
    Line::from(vec![Span::from(format!("{label}{}", padding(&label, room))), value.to_owned().bold()])
}

/// The best result. Its label says whether it is `assisted`, and takes a line of its own where both do not fit.
pub fn best(assisted: bool, value: &str, width: u16) -> Vec<Line<'static>> {
    let label = phrase!(if assisted { "assistedBest" } else { "best" });
    if Span::from(&label).width() + Span::from(value).width() < usize::from(width) {
        return vec![labelled(label, value, width)];
    }
    vec![label.into(), labelled(String::new(), value, width)]
}

/// Keys, and the phrase `action`.
pub fn key(keys: &str, action: &str) -> Line<'static> {
    Line::from(vec![format!("{keys}{}", padding(keys, 8)).bold(), phrase!(action).into()])
}

/// Broken into lines where its language allows. Chinese and Japanese have no spaces to break at.
pub fn wrap(text: &str, width: u16) -> Vec<Line<'static>> {
    textwrap::wrap(text, usize::from(width)).into_iter().map(|line| line.into_owned().into()).collect()
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The screen above its last line, which is for messages.
pub fn stage(buffer: &Buffer) -> Rect {
    Rect { height: buffer.area.height.saturating_sub(1), ..buffer.area }
}

/// A message at the bottom. A long one takes more lines. That the game is not saved comes before all but
/// the `answer` to the last key.
pub fn message(buffer: &mut Buffer, trouble: Option<String>, answer: Option<&str>, message: &str) {
    let trouble = trouble.filter(|_| answer.is_none());
    let text = trouble
        .as_deref()
        .map_or(answer.unwrap_or(message).into(), |cause| phrase!("notSavedBar", cause = cause));
    let text = safe(&text);
    let lines = wrap(&text, buffer.area.width);
    let height = (lines.len() as u16).min(buffer.area.height);
    let area = Rect { y: buffer.area.height - height, height, ..buffer.area };
    let paragraph = Paragraph::new(lines).centered();
    Clear.render(area, buffer);
    if trouble.is_some() { paragraph.reversed() } else { paragraph }.render(area, buffer);
}

/// A box over the middle of `over`.
pub fn card(buffer: &mut Buffer, over: Rect, lines: Vec<Line>) {
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 6;
    let mut area = centred(stage(buffer), width, lines.len() as u16 + 2);
    area.x = (over.x + over.width / 2).saturating_sub(area.width / 2).min(buffer.area.width - area.width);
    Clear.render(area, buffer);
    let frame = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(2));
    Paragraph::new(lines).centered().block(frame).render(area, buffer);
}

pub fn too_small(buffer: &mut Buffer, needed: Size) {
    let Rect { width, height, .. } = buffer.area;
    let (size, needed) = (format!("{width}×{height}"), format!("{}×{}", needed.width, needed.height));
    let text = phrase!("windowTooSmall", size = size, needed = needed);
    Clear.render(buffer.area, buffer);
    Paragraph::new(wrap(&text, width)).centered().render(centred(buffer.area, width, 5), buffer);
}
