//! The text around a game.

use ratatui::{
    buffer::{Buffer, CellWidth},
    layout::{Rect, Size},
    style::{Style, Stylize},
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget},
};
use textwrap::{WordSeparator, WordSplitter};
use tilefall_core::text::safe;

use crate::phrase;

pub fn number(value: u64) -> String {
    phrase!("figureNumber", number = value)
}

/// The cells that `text` is drawn in. ratatui's own `width` counts the Arabic lam and alef as one, but it draws two.
pub fn cells(text: &str) -> usize {
    Span::from(text).styled_graphemes(Style::new()).map(|one| usize::from(one.symbol.cell_width())).sum()
}

/// The spaces that bring `text` to `width` cells. A Chinese, Japanese or Korean character takes two.
pub fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(cells(text)))
}

/// The phrase `label` on the left and a figure on the right.
pub fn figure(label: &str, value: &str, width: u16) -> Line<'static> {
    labelled(phrase!(label), value, width)
}

/// The same with any text on the left.
pub fn labelled(mut label: String, value: &str, width: u16) -> Line<'static> {
    // The figure matters more than the end of a long label.
    let room = usize::from(width).saturating_sub(cells(value));
    while cells(&label) > room.saturating_sub(1) {
        label.pop();
    }
    Line::from(vec![Span::from(format!("{label}{}", padding(&label, room))), value.to_owned().bold()])
}

/// The best result. Its label says whether it is `assisted`, and takes a line of its own where both do not fit.
pub fn best(assisted: bool, value: &str, width: u16) -> Vec<Line<'static>> {
    let label = phrase!(if assisted { "assistedBest" } else { "best" });
    if cells(&label) + cells(value) < usize::from(width) {
        return vec![labelled(label, value, width)];
    }
    vec![label.into(), labelled(String::new(), value, width)]
}

/// Keys, and the phrase `action`.
pub fn key(keys: &str, action: &str) -> Line<'static> {
    Line::from(vec![format!("{keys} {}", padding(keys, 7)).bold(), phrase!(action).into()])
}

/// Broken into lines where its language allows. Chinese and Japanese have no spaces to break at.
pub fn wrap(text: &str, width: u16) -> Vec<Line<'static>> {
    let mut options = textwrap::Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
    // Korean keeps its words whole, and so does a text that ties words together with no-break spaces.
    if text.contains(|letter| matches!(letter, '가'..='힣' | '\u{a0}')) {
        options.word_separator = WordSeparator::AsciiSpace;
    }
    textwrap::wrap(text, options).into_iter().map(|line| line.into_owned().into()).collect()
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
    let width = lines.iter().map(|line| cells(&line.to_string())).max().unwrap_or(0) as u16 + 6;
    let mut area = centred(stage(buffer), width, lines.len() as u16 + 2);
    area.x = (over.x + over.width / 2).saturating_sub(area.width / 2).min(buffer.area.width - area.width);
    Clear.render(area, buffer);
    let frame = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(2));
    Paragraph::new(lines).centered().block(frame).render(area, buffer);
}

/// `way_out` is the phrase for what Q does.
pub fn too_small(buffer: &mut Buffer, needed: Size, way_out: &str) {
    let Rect { width, height, .. } = buffer.area;
    let (size, needed) = (format!("{width}×{height}"), format!("{}×{}", needed.width, needed.height));
    let text = phrase!("windowTooSmall", size = size, needed = needed);
    Clear.render(buffer.area, buffer);
    let lines = [text, phrase!(way_out)].map(|text| wrap(&text, width)).concat();
    let area = centred(buffer.area, width, lines.len() as u16);
    Paragraph::new(lines).centered().render(area, buffer);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_has_room_for_arabic_and_its_figure() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 40, 5));
        let over = buffer.area;
        card(&mut buffer, over, vec![labelled("لا لا".into(), "2,048", 17)]);
        let drawn: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
        assert!(drawn.contains("│  لا لا       2,048  │"), "{drawn}");
    }

    #[test]
    fn lines_break_between_korean_words_and_between_keys_but_anywhere_in_chinese() {
        for (text, width, lines) in [
            ("창이 너무 작아요", 12, ["창이 너무", "작아요"]),
            ("E\u{a0}保存, Q\u{a0}終了", 12, ["E\u{a0}保存,", "Q\u{a0}終了"]),
            ("Z\u{a0}gauche, A\u{a0}demi-tour", 18, ["Z\u{a0}gauche,", "A\u{a0}demi-tour"]),
            ("窗口太小", 6, ["窗口太", "小"]),
        ] {
            assert_eq!(wrap(text, width), lines.map(Line::from));
        }
    }
}
