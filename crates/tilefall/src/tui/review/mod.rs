//! The review of a game, full screen: a board, a graph, and what came of each move.

mod blocks;
mod merge;

use std::time::{Duration, Instant};

use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent, KeyEventKind},
    layout::{Rect, Size},
    style::Stylize,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};
use tilefall_ai::Grade;

pub use self::{blocks::BlocksSubject, merge::MergeSubject};
use super::{keys, merge_view::SIDE, palette::Palette, panel};
use crate::{
    phrase,
    report::{Graph, Landmarks},
};

/// Keys are heard between slices of work.
const SLICE: Duration = Duration::from_millis(80);
const WIDEST: u16 = 100;
const STORY_ROWS: u16 = 2;
const TOLD_ROWS: u16 = 3;
const KEYS: [(&str, &str); 5] = [
    ("← →", "doStep"),
    ("↑ ↓", "doErrors"),
    ("1 2 3 X", "doKeyMoves"),
    ("Enter", "doPlayFromHere"),
    ("Q", "doBack"),
];

pub enum Ending {
    Back,
    /// From after this many moves.
    PlayFrom(usize),
}

/// What is said of one move.
pub struct Remark {
    grade: Grade,
    outlook: f64,
    text: String,
    /// The better move, in a few characters.
    better: String,
}

pub struct Findings {
    accuracy: f64,
    story: String,
    /// Each with the index of its clearest move.
    lessons: Vec<(String, usize)>,
    landmarks: Landmarks,
    /// After each move.
    outlooks: Vec<f64>,
    remarks: Vec<Remark>,
}

/// The game that is reviewed.
pub trait Subject {
    /// The phrases for what a move is called, and for the progress.
    const UNIT: &str;
    const PROGRESS: &str;

    /// Does a little of the work, and gives the result once that is done.
    fn step(&mut self) -> Option<Findings>;
    /// The moves judged, and in all.
    fn progress(&self) -> (usize, usize);
    /// Goes to just before the move with this index.
    fn seek(&mut self, index: usize, now: f64);
    fn least_rows(&self) -> u16;
    /// As [`super::Screen::draw`], with `side` beside the board.
    fn draw(
        &self,
        stage: Rect,
        buffer: &mut Buffer,
        palette: &Palette,
        side: Vec<Line<'static>>,
        now: f64,
    ) -> Result<bool, Size>;
}

pub struct ReviewScreen<S> {
    pub subject: S,
    /// Once it is done.
    review: Option<Findings>,
    /// The index of the move that is looked at.
    here: usize,
    /// The index of the lesson that is shown. After the last comes the story.
    lesson: usize,
}

impl<S: Subject> ReviewScreen<S> {
    pub fn new(subject: S) -> Self {
        Self { subject, review: None, here: 0, lesson: 0 }
    }

    pub fn work(&mut self, now: f64) {
        let began = Instant::now();
        while self.review.is_none() && began.elapsed() < SLICE {
            self.review = self.subject.step();
            if let Some(review) = &self.review {
                let Landmarks { moments, fall } = &review.landmarks;
                let example = review.lessons.first().map(|&(_, example)| example);
                self.here = example
                    .or(*fall)
                    .or(moments.first().copied())
                    .unwrap_or(review.remarks.len().saturating_sub(1));
                self.subject.seek(self.here, now);
            }
        }
    }

    pub fn key(&mut self, key: KeyEvent, now: f64) -> Option<Ending> {
        if key.kind == KeyEventKind::Release {
            return None;
        }
        if key.code == KeyCode::Esc || keys::is_letter(key, 'q') {
            return Some(Ending::Back);
        }
        let (review, here) = (self.review.as_ref()?, self.here);
        let last = review.remarks.len().checked_sub(1)?;
        let is_error = |&index: &usize| review.remarks[index].grade >= Grade::Inaccuracy;
        let to = match key.code {
            KeyCode::Enter => return Some(Ending::PlayFrom(here)),
            KeyCode::Left => here.saturating_sub(1),
            KeyCode::Right => here + 1,
            KeyCode::PageUp => here.saturating_sub(10),
            KeyCode::PageDown => here + 10,
            KeyCode::Home => 0,
            KeyCode::End => last,
            KeyCode::Up => (0..here).rfind(is_error)?,
            KeyCode::Down => (here + 1..=last).find(is_error)?,
            KeyCode::Char(rank @ '1'..='3') => {
                *review.landmarks.moments.get(usize::from(rank as u8 - b'1'))?
            }
            KeyCode::Char('l' | 'L') => {
                self.lesson = (self.lesson + 1) % (review.lessons.len() + 1);
                review.lessons.get(self.lesson).map(|&(_, example)| example).or(review.landmarks.fall)?
            }
            KeyCode::Char('x' | 'X') => review.landmarks.fall?,
            _ => return None,
        };
        self.here = to.min(last);
        self.subject.seek(self.here, now);
        None
    }

    /// As [`super::Screen::draw`].
    pub fn draw(&self, buffer: &mut Buffer, palette: &Palette, now: f64) -> Result<bool, Size> {
        let Some(review) = self.review.as_ref().filter(|review| !review.remarks.is_empty()) else {
            let (done, all) = self.subject.progress();
            let waiting = phrase!(S::PROGRESS, done = done, all = all);
            let text = self.review.as_ref().map_or(waiting, |review| review.story.clone());
            panel::card(buffer, buffer.area, vec![text.into(), Line::default(), phrase!("qGoesBack").into()]);
            return Ok(self.review.is_none());
        };
        let here = self.here;
        let graph_rows = (buffer.area.height / 10).clamp(2, 5);
        let below = graph_rows + 1 + TOLD_ROWS;
        // The tallest boards leave no room for the story in 24 rows.
        let story_rows = STORY_ROWS.min(buffer.area.height.saturating_sub(self.subject.least_rows() + below));
        let below = below + story_rows;
        let stage = Rect { height: buffer.area.height.saturating_sub(below), ..buffer.area };
        let moving = self.subject.draw(stage, buffer, palette, side(review, S::UNIT, here, palette), now)?;

        let width = buffer.area.width.saturating_sub(2).min(WIDEST);
        let mut top = stage.height;
        let mut put = |rows: u16, paragraph: Paragraph| {
            paragraph.render(Rect::new((buffer.area.width - width) / 2, top, width, rows), buffer);
            top += rows;
        };
        put(TOLD_ROWS, Paragraph::new(panel::wrap(&review.remarks[here].text, width)).bold());
        let graph = Graph::new(&review.outlooks, &review.landmarks, width.into(), graph_rows.into());
        put(
            graph_rows,
            Paragraph::new(graph.rows.iter().map(|row| row.as_str().dim().into()).collect::<Vec<Line>>()),
        );
        let mark = |(column, mark): (usize, char)| match (column == graph.column_of(here), mark) {
            (true, ' ') => Span::styled("▲", palette.accent()),
            (true, rank) => Span::styled(rank.to_string(), palette.accent()),
            (false, rank) => rank.to_string().into(),
        };
        put(1, Paragraph::new(graph.marks.chars().enumerate().map(mark).collect::<Line>()));
        let lesson = |(text, _): &(String, usize)| {
            phrase!("lessonOf", number = self.lesson + 1, count = review.lessons.len(), text = text.as_str())
        };
        let story = review.lessons.get(self.lesson).map_or(review.story.clone(), lesson);
        put(story_rows, Paragraph::new(panel::wrap(&story, width)));
        Ok(moving)
    }
}

fn side(review: &Findings, unit: &str, here: usize, palette: &Palette) -> Vec<Line<'static>> {
    let place = phrase!("partOf", part = here + 1, whole = review.remarks.len());
    let mut lines = vec![
        Span::styled(format!(" {} ", phrase!("review")), palette.accent()).into(),
        panel::figure(
            "accuracyLabel",
            &crate::io::system::words().decimal(&format!("{:.1}%", review.accuracy)),
            SIDE,
        ),
        panel::figure(unit, &place, SIDE),
        panel::figure("outlookLabel", &format!("{:.0}%", 100.0 * review.remarks[here].outlook), SIDE),
    ];
    // With four landmarks, the keys need this row.
    lines.extend((review.landmarks.marked().count() < 4).then(Line::default));
    for (mark, index) in review.landmarks.marked() {
        let about = if mark.is_ascii_digit() {
            review.remarks[index].better.clone()
        } else {
            phrase!("lostFromHere")
        };
        let line = Line::from(format!("{mark} {:>6} {about}", panel::number(index as u64 + 1)));
        lines.push(if index == here { line.reversed() } else { line });
    }
    lines.push(Line::default());
    lines.extend(KEYS.map(|(key, action)| panel::key(&keys::name(key), action)));
    lines
}

#[cfg(test)]
mod tests {
    use tilefall_play::{
        say,
        words::{LANGUAGES, Words},
    };

    use super::*;

    #[test]
    fn what_is_said_of_a_landmark_fits_in_every_language() {
        for words in LANGUAGES.iter().copied().map(Words::of) {
            for about in [
                say!(words, "lostFromHere"),
                say!(words, "arrowContrast", best = "↑", played = "←"),
                say!(words, "pieceAtColumns", kind = "T", from = 10, to = 12),
            ] {
                assert!(panel::cells(&format!("X 12,345 {about}")) <= SIDE.into(), "{about}");
            }
        }
    }
}
