//! The review of a game of 2048, full screen: a board, a graph, and what came of each move.

use std::time::{Duration, Instant};

use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent, KeyEventKind},
    layout::{Rect, Size},
    style::Stylize,
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};
use tilefall_ai::{
    Grade,
    merge::{Coach, Review, Reviewer},
};
use tilefall_core::merge::Save;
use tilefall_play::{
    Options,
    merge::{
        Session,
        coaching::{story, tell_move},
    },
};

use super::{
    keys,
    merge_view::{self, SIDE},
    palette::Palette,
    panel,
};
use crate::report::Graph;

/// Keys are heard between slices of work.
const SLICE: Duration = Duration::from_millis(80);
const WIDEST: u16 = 100;
const STORY_ROWS: u16 = 2;
const TOLD_ROWS: u16 = 3;
const ARROWS: [char; 4] = ['←', '↑', '→', '↓'];
const KEYS: [(&str, &str); 5] =
    [("← →", "step"), ("↑ ↓", "errors"), ("1 2 3", "key moves"), ("Enter", "play from here"), ("Q", "back")];

pub enum Ending {
    Back,
    /// From after this many moves.
    PlayFrom(usize),
}

pub struct ReviewScreen {
    reviewer: Reviewer,
    /// Once it is done.
    review: Option<Review>,
    /// A copy of the game, at the board before the move that is looked at.
    session: Session,
}

impl ReviewScreen {
    pub fn new(save: &Save, options: &Options) -> Self {
        Self {
            reviewer: Reviewer::new(save.game.clone()),
            review: None,
            session: Session::new(save.clone(), options.clone()),
        }
    }

    pub fn work(&mut self, coach: &mut Coach, now: f64) {
        let began = Instant::now();
        while self.review.is_none() && began.elapsed() < SLICE {
            if !self.reviewer.step(coach) {
                let review = self.review.insert(self.reviewer.review());
                let last = review.moves.len().saturating_sub(1);
                self.session.seek(review.moments().first().copied().unwrap_or(last), now);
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
        let (review, here) = (self.review.as_ref()?, self.session.game().moves());
        let last = review.moves.len().checked_sub(1)?;
        let is_error = |&index: &usize| review.moves[index].grade >= Grade::Inaccuracy;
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
            KeyCode::Char(rank @ '1'..='3') => *review.moments().get(usize::from(rank as u8 - b'1'))?,
            _ => return None,
        };
        self.session.seek(to.min(last), now);
        None
    }

    /// As [`super::Screen::draw`].
    pub fn draw(&self, buffer: &mut Buffer, palette: &Palette, now: f64) -> Result<bool, Size> {
        let Some(review) = self.review.as_ref().filter(|review| !review.moves.is_empty()) else {
            let (done, all) = self.reviewer.progress();
            let waiting =
                format!("Reviewing move {} of {}", panel::number(done as u64), panel::number(all as u64));
            let text = self.review.as_ref().map_or(waiting, story);
            panel::card(buffer, buffer.area, vec![text.into(), Line::default(), "Q goes back".into()]);
            return Ok(self.review.is_none());
        };
        let (here, scene) = (self.session.game().moves(), self.session.scene(now));
        let graph_rows = (buffer.area.height / 10).clamp(2, 5);
        let below = graph_rows + 1 + TOLD_ROWS;
        // The tallest boards leave no room for the story in 24 rows.
        let least_board = 2 * self.session.game().board().size().rows() as u16 + 2;
        let story_rows = STORY_ROWS.min(buffer.area.height.saturating_sub(least_board + below));
        let below = below + story_rows;
        let stage = Rect { height: buffer.area.height.saturating_sub(below), ..buffer.area };
        merge_view::draw_in(
            stage,
            buffer,
            palette,
            self.session.game().board(),
            &scene,
            side(review, here, palette),
        )?;

        let width = buffer.area.width.saturating_sub(2).min(WIDEST);
        let mut top = stage.height;
        let mut put = |rows: u16, paragraph: Paragraph| {
            paragraph.render(Rect::new((buffer.area.width - width) / 2, top, width, rows), buffer);
            top += rows;
        };
        put(TOLD_ROWS, Paragraph::new(tell_move(&review.moves[here])).bold().wrap(Wrap { trim: true }));
        let graph = Graph::new(review, width.into(), graph_rows.into());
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
        put(story_rows, Paragraph::new(story(review)).wrap(Wrap { trim: true }));
        Ok(scene.moving)
    }
}

fn side(review: &Review, here: usize, palette: &Palette) -> Vec<Line<'static>> {
    let place = format!("{} of {}", panel::number(here as u64 + 1), panel::number(review.moves.len() as u64));
    let mut lines = vec![
        Span::styled(" Review ", palette.accent()).into(),
        panel::figure("Accuracy", &format!("{:.1}%", review.accuracy()), SIDE),
        panel::figure("Move", &place, SIDE),
        panel::figure("Outlook", &format!("{:.0}%", 100.0 * review.moves[here].outlook), SIDE),
        Line::default(),
    ];
    for (rank, index) in (1..).zip(review.moments()) {
        let one = &review.moves[index];
        let [played, best] = [one.played, one.best].map(|direction| ARROWS[direction as usize]);
        let line =
            Line::from(format!("{rank} {:>6}  {best} and not {played}", panel::number(index as u64 + 1)));
        lines.push(if index == here { line.reversed() } else { line });
    }
    lines.push(Line::default());
    lines.extend(KEYS.map(|(keys, action)| panel::key(keys, action)));
    lines
}
