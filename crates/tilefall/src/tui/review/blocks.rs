//! A game of Blocks as the review screen sees it.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Line,
};
use tilefall_ai::blocks::{Judged, Reviewer};
use tilefall_core::blocks::Save;
use tilefall_play::{
    Options,
    blocks::{
        Session,
        coaching::{contrast, story, tell_move},
    },
    colour::Theme,
};

use super::{Findings, Remark, Subject};
use crate::{
    report,
    tui::{blocks_view, palette::Palette},
};

pub struct BlocksSubject {
    reviewer: Reviewer,
    /// A copy of the game, as the piece that is looked at came in.
    pub session: Session,
    theme: Theme,
}

impl BlocksSubject {
    pub fn new(save: &Save, options: &Options) -> Self {
        let (reviewer, session) =
            (Reviewer::new(save.game.clone()), Session::new(save.clone(), options.clone()));
        Self { reviewer, session, theme: options.look().theme }
    }
}

impl Subject for BlocksSubject {
    const UNIT: &str = "Piece";

    fn step(&mut self) -> Option<Findings> {
        let review = (!self.reviewer.step()).then(|| self.reviewer.review())?;
        let remark = |one: &Judged| Remark {
            grade: one.grade,
            outlook: one.outlook,
            text: tell_move(one),
            better: contrast(one),
        };
        let remarks = review.moves.iter().map(remark).collect();
        let (accuracy, story, landmarks) =
            (review.accuracy(), story(review), report::blocks::landmarks(review));
        Some(Findings { accuracy, story, landmarks, outlooks: review.outlooks(), remarks })
    }

    fn progress(&self) -> (usize, usize) {
        self.reviewer.progress()
    }

    fn seek(&mut self, index: usize, _: f64) {
        self.session.watch_piece(index as u32);
    }

    fn least_rows(&self) -> u16 {
        blocks_view::LEAST_EXCERPT_ROWS
    }

    fn draw(
        &self,
        stage: Rect,
        buffer: &mut Buffer,
        palette: &Palette,
        side: Vec<Line<'static>>,
        _: f64,
    ) -> Result<bool, Size> {
        let one = &self.reviewer.review().moves[self.session.state().tally().pieces as usize];
        let scene = self.session.review_scene(&one.lock.piece.into(), &one.best.piece.into());
        blocks_view::draw_excerpt(stage, buffer, palette, self.theme, &self.session, &scene, side)
            .map(|()| false)
    }
}
