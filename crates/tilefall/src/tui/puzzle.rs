//! Puzzles and lessons of 2048: one board after another, on which to find the move.

use std::rc::Rc;

use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent},
    layout::{Rect, Size},
    style::Stylize,
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};
use tilefall_ai::merge::{Coach, Networks};
use tilefall_app::learn::{LessonRow, PuzzleKind, PuzzleScore};
use tilefall_core::merge::{Board, Direction, Game, Save, Setup};
use tilefall_play::{
    Options,
    merge::{
        Command, Session,
        coaching::{Comparison, PuzzleRequest},
    },
};

use super::{
    Flow, Screen, keys,
    merge_view::{self, SIDE},
    palette::Palette,
    panel,
};
use crate::{games::progress, io::system, phrase, storage::Profile};

const TOLD_ROWS: u16 = 5;
const WIDEST: u16 = 78;

#[derive(Clone)]
pub enum PuzzleSource {
    /// Today's, then the player's own errors, and then the endless supply.
    Puzzles,
    /// The course, from the lesson of this name.
    Lesson(String),
}

/// Where the board that is shown comes from.
enum Origin {
    Puzzle(PuzzleKind),
    /// With the index of the board.
    Lesson(Box<LessonRow>, usize),
}

struct Question {
    origin: Origin,
    puzzle: Comparison,
    session: Session,
    /// A heading, and a few sentences.
    told: [String; 2],
    is_answered: bool,
    is_solved: bool,
}

pub struct PuzzleScreen {
    profile: Rc<Profile>,
    options: Options,
    coach: Coach<'static>,
    source: PuzzleSource,
    score: PuzzleScore,
    /// `None` until the first frame has said that it is on its way.
    question: Option<Question>,
    has_drawn: bool,
}

impl PuzzleScreen {
    pub fn new(profile: Rc<Profile>, options: Options, source: PuzzleSource) -> Self {
        let (coach, score) = (Coach::new(Networks::built_in()), profile.puzzle_score());
        Self { profile, options, coach, source, score, question: None, has_drawn: false }
    }

    /// What follows the present board. After the course come puzzles.
    fn next_origin(&self) -> Origin {
        let lessons = self.profile.syllabus(&self.options.words).lessons.into_iter();
        let lesson = match (self.question.as_ref().map(|question| &question.origin), &self.source) {
            (Some(Origin::Lesson(lesson, step)), _) if step + 1 < lesson.boards.len() => {
                return Origin::Lesson(lesson.clone(), step + 1);
            }
            (Some(Origin::Lesson(last, _)), _) => {
                lessons.skip_while(|lesson| lesson.name != last.name).nth(1)
            }
            (None, PuzzleSource::Lesson(name)) => lessons.into_iter().find(|lesson| lesson.name == *name),
            _ => None,
        };
        let kind = match self.profile.puzzle_score() {
            PuzzleScore { is_daily_done: false, .. } => PuzzleKind::Daily,
            PuzzleScore { due: 1.., .. } => PuzzleKind::Own,
            _ => PuzzleKind::Rated,
        };
        lesson.map_or(Origin::Puzzle(kind), |lesson| Origin::Lesson(lesson.into(), 0))
    }

    fn next_question(&mut self) -> Option<Question> {
        let origin = self.next_origin();
        let (request, told) = match &origin {
            Origin::Lesson(lesson, step) => (
                PuzzleRequest::Given(lesson.boards[*step].clone()),
                [lesson.task.clone(), lesson.idea.clone()],
            ),
            Origin::Puzzle(kind) => {
                let task = if *kind == PuzzleKind::Own { "ownPuzzleTask" } else { "puzzleTask" };
                (self.profile.next_puzzle(*kind)?, [phrase!("findTheMove"), phrase!(task)])
            }
        };
        let puzzle = Comparison::of_puzzle(&mut self.coach, &request, &self.options.words).ok()?;
        let setup = Setup::new(system::fresh_seed()).with_start(Board::from_rows(&puzzle.board).ok()?, 0);
        let session = Session::new(Save::new(Game::new(setup)), self.options.clone());
        self.score = self.profile.puzzle_score();
        Some(Question { origin, puzzle, session, told, is_answered: false, is_solved: false })
    }

    fn answer(&mut self, direction: Direction, now: f64) {
        let Some(question) = self.question.as_mut().filter(|question| !question.is_solved) else { return };
        let Some(verdict) = question.puzzle.of_move(direction) else { return };
        match &question.origin {
            Origin::Puzzle(kind) if !question.is_answered => {
                let board = question.session.game().board();
                self.score = self.profile.note_answer(*kind, board, question.puzzle.rating, verdict.is_right);
            }
            Origin::Lesson(lesson, step) if verdict.is_right && step + 1 == lesson.boards.len() => {
                self.profile.finish_lesson(&lesson.name);
            }
            _ => {}
        }
        let heading = match (verdict.is_right, question.is_answered) {
            (true, false) => "answerRight",
            (true, true) => "answerRightNow",
            (false, _) => "answerWrong",
        };
        question.told = [phrase!(heading), verdict.text.clone()];
        (question.is_answered, question.is_solved) = (true, verdict.is_right);
        if verdict.is_right {
            question.session.apply(Command::Move(direction), now);
        }
    }

    fn side(&self, question: &Question, palette: &Palette) -> Vec<Line<'static>> {
        let (title, figure) = match &question.origin {
            Origin::Lesson(lesson, step) => {
                let place = phrase!("partOf", part = step + 1, whole = lesson.boards.len());
                (lesson.title.clone(), panel::figure("boardLabel", &place, SIDE))
            }
            Origin::Puzzle(PuzzleKind::Own) => {
                (phrase!("ownPuzzles"), panel::figure("dueLabel", &self.score.due.to_string(), SIDE))
            }
            Origin::Puzzle(kind) => (
                phrase!(if *kind == PuzzleKind::Daily { "dailyPuzzle" } else { "ratedPuzzles" }),
                panel::figure("ratingLabel", &self.score.rating.to_string(), SIDE),
            ),
        };
        let main = if question.is_solved {
            panel::key(&keys::name("Enter"), "doNextBoard")
        } else {
            panel::key("← ↑ → ↓", "doAnswer")
        };
        vec![
            Span::styled(title, palette.accent()).into(),
            figure,
            Line::default(),
            main,
            panel::key("Q", "doBack"),
        ]
    }
}

impl Screen for PuzzleScreen {
    fn key(&mut self, key: KeyEvent, now: f64) -> Flow {
        let is_solved = self.question.as_ref().is_some_and(|question| question.is_solved);
        match (key.code, keys::as_press(key, Command::for_key)) {
            (code, _) if code == KeyCode::Esc || keys::is_letter(key, 'q') => return Flow::Leave,
            (KeyCode::Enter | KeyCode::Char(' '), _) if is_solved => self.question = self.next_question(),
            (_, Some(Command::Move(direction))) => self.answer(direction, now),
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, _: f64) {
        if self.question.is_none() && self.has_drawn {
            if matches!(self.source, PuzzleSource::Puzzles) {
                // Without it, only the errors of the latest games are missing.
                let _ = progress::overview(&self.profile, &self.options, |_, _| {});
            }
            self.question = self.next_question();
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, palette: &Palette, now: f64) -> Result<bool, Size> {
        self.has_drawn = true;
        let Some(question) = &self.question else {
            panel::card(buffer, buffer.area, vec![phrase!("working").into()]);
            return Ok(true);
        };
        let stage = Rect { height: buffer.area.height.saturating_sub(TOLD_ROWS), ..buffer.area };
        let scene = question.session.scene(now);
        merge_view::draw_in(
            stage,
            buffer,
            palette,
            question.session.game().board(),
            &scene,
            self.side(question, palette),
        )?;
        let width = buffer.area.width.saturating_sub(2).min(WIDEST);
        let [heading, text] = question.told.clone();
        let trouble =
            self.profile.progress_trouble().map(|error| phrase!("progressNotSaved", cause = error.cause));
        let told = [Some(text), trouble].into_iter().flatten().flat_map(|text| panel::wrap(&text, width));
        Paragraph::new([Line::from(heading.bold())].into_iter().chain(told).collect::<Vec<_>>())
            .render(Rect::new((buffer.area.width - width) / 2, stage.height, width, TOLD_ROWS), buffer);
        Ok(scene.moving)
    }
}
