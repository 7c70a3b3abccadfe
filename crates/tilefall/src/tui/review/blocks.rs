//! A game of Blocks as the review screen sees it.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Line,
};
use tilefall_ai::blocks::{Bot, Judged, Lesson, Reviewer};
use tilefall_core::blocks::Save;
use tilefall_play::{
    AnyHabit, Options,
    blocks::{
        Viewer,
        coaching::{contrast, story, tell_lesson, tell_move},
    },
};

use super::{Findings, Remark, Subject};
use crate::{
    io::system::words,
    report,
    tui::{blocks_painter::FieldLook, blocks_view, palette::Palette},
};

pub struct BlocksSubject {
    reviewer: Reviewer,
    /// A copy of the game, as the piece that is looked at came in.
    viewer: Viewer,
    bot: Bot,
    look: FieldLook,
}

impl BlocksSubject {
    pub fn new(save: &Save, options: &Options) -> Self {
        let (reviewer, viewer) =
            (Reviewer::new(save.game.clone()), Viewer::new(save.clone(), options.clone()));
        Self { reviewer, viewer, bot: Bot::built_in(), look: FieldLook::new(options) }
    }
}

impl Subject for BlocksSubject {
    const UNIT: &str = "pieceLabel";
    const PROGRESS: &str = "reviewingPiece";

    fn step(&mut self) -> Option<Findings> {
        let review = (!self.reviewer.step(&mut self.bot)).then(|| self.reviewer.review())?;
        let hesitations = review.hesitations();
        let remark = |(index, one): (usize, &Judged)| Remark {
            grade: one.grade,
            outlook: one.outlook,
            text: tell_move(one, review.rules, hesitations.contains(&index), &words()),
            better: contrast(one, &words()),
        };
        let remarks = review.moves.iter().enumerate().map(remark).collect();
        let (accuracy, story, landmarks) =
            (review.accuracy(), story(review, &words()), report::blocks::landmarks(review));
        let told = |lesson: &Lesson| (tell_lesson(lesson, &words()), lesson.example);
        Some(Findings {
            accuracy,
            story,
            lessons: review.lessons().iter().take(AnyHabit::MOST_TOLD).map(told).collect(),
            landmarks,
            outlooks: review.outlooks(),
            remarks,
        })
    }

    fn progress(&self) -> (usize, usize) {
        self.reviewer.progress()
    }

    fn seek(&mut self, index: usize, _: f64) {
        self.viewer.seek_piece(index as u32);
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
        let one = &self.reviewer.review().moves[self.viewer.moment().state.tally().pieces as usize];
        let scene = self.viewer.review_scene(&one.lock.placement().into(), &one.best.into());
        blocks_view::draw_excerpt(stage, buffer, palette, self.look, self.viewer.moment(), &scene, side)
            .map(|()| false)
    }
}
