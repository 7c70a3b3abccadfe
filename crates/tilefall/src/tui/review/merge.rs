//! A game of 2048 as the review screen sees it.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    text::Line,
};
use tilefall_ai::merge::{Coach, Reviewer};
use tilefall_core::merge::Save;
use tilefall_play::{
    Options,
    merge::{
        Session,
        coaching::{story, tell_move},
    },
};

use super::{Findings, Remark, Subject};
use crate::{
    coach, report,
    tui::{merge_view, palette::Palette},
};

const ARROWS: [char; 4] = ['←', '↑', '→', '↓'];

pub struct MergeSubject {
    reviewer: Reviewer,
    coach: Coach<'static>,
    /// A copy of the game, at the board before the move that is looked at.
    session: Session,
}

impl MergeSubject {
    pub fn new(save: &Save, options: &Options) -> Self {
        let (reviewer, session) =
            (Reviewer::new(save.game.clone()), Session::new(save.clone(), options.clone()));
        Self { reviewer, coach: coach::best(), session }
    }
}

impl Subject for MergeSubject {
    const UNIT: &str = "Move";

    fn step(&mut self) -> Option<Findings> {
        let review = (!self.reviewer.step(&mut self.coach)).then(|| self.reviewer.review())?;
        let remark = |one: &tilefall_ai::merge::Move| Remark {
            grade: one.grade,
            outlook: one.outlook,
            text: tell_move(one),
            better: format!("{} and not {}", ARROWS[one.best as usize], ARROWS[one.played as usize]),
        };
        let remarks = review.moves.iter().map(remark).collect();
        let story =
            coach::trouble().map_or(story(&review), |trouble| format!("A table went unused: {trouble}."));
        let (accuracy, landmarks) = (review.accuracy(), report::merge::landmarks(&review));
        Some(Findings { accuracy, story, landmarks, outlooks: review.outlooks(), remarks })
    }

    fn progress(&self) -> (usize, usize) {
        self.reviewer.progress()
    }

    fn seek(&mut self, index: usize, now: f64) {
        self.session.seek(index, now);
    }

    fn least_rows(&self) -> u16 {
        2 * self.session.game().board().size().rows() as u16 + 2
    }

    fn draw(
        &self,
        stage: Rect,
        buffer: &mut Buffer,
        palette: &Palette,
        side: Vec<Line<'static>>,
        now: f64,
    ) -> Result<bool, Size> {
        let scene = self.session.scene(now);
        merge_view::draw_in(stage, buffer, palette, self.session.game().board(), &scene, side)?;
        Ok(scene.moving)
    }
}
