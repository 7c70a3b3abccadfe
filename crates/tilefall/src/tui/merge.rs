//! 2048, full screen.

use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent},
    layout::Size,
    style::Stylize,
    text::{Line, Span},
};
use tilefall_core::{merge::Direction, text};
use tilefall_play::{
    merge::{Autoplay, Command, Outcome, Scene, coaching::Rating},
    settings::Setting,
};

use super::{
    Flow, Screen, keys,
    merge_view::{self, SIDE},
    palette::Palette,
    panel,
    review::{Ending, MergeSubject, ReviewScreen},
};
use crate::{games::MergeController, io::system::words, phrase};

const KEYS: [(&str, &str); 7] = [
    ("←↑→↓", "doMove"),
    ("U Y", "doUndoRedo"),
    ("I V", "doHintReview"),
    ("O + -", "doAutoplay"),
    ("N", "doNewGame"),
    ("E", "doExport"),
    ("Q", "doQuit"),
];

const BAR: f32 = 10.0;
const SPLITS: usize = 3;

pub struct MergeScreen {
    game: MergeController,
    message: String,
    /// What came of the last key, if that must be seen even while saving fails.
    answer: Option<String>,
    speed: f32,
    /// It covers the game while it is open.
    review: Option<ReviewScreen<MergeSubject>>,
}

impl MergeScreen {
    pub fn new(game: MergeController, remark: Option<String>) -> Self {
        let message = remark.unwrap_or(phrase!("mergeHelpGoal"));
        Self { game, message, answer: None, speed: 1.0, review: None }
    }

    fn is_autoplaying(&self) -> bool {
        self.game.session().is_autoplaying()
    }

    fn set_autoplay(&mut self, on: bool) {
        self.game.flush();
        self.game.session_mut().set_autoplay(if on { Autoplay::On } else { Autoplay::Off });
    }

    fn change_speed(&mut self, factor: f32) {
        self.speed = (self.speed * factor).clamp(0.5, 16.0);
        let mut options = self.game.saving.autosave.options().clone();
        if options.settings.set(Setting::AutoplaySpeed, &self.speed.to_string()).is_ok() {
            self.game.saving.autosave.set_options(options);
        }
    }

    /// A plain move speaks for itself on the screen.
    fn tell(&mut self, outcome: Outcome, is_move: bool) {
        if outcome.won {
            self.message = self.game.session().win_message();
        } else if is_move && outcome.changed {
            self.message.clear();
        } else if let Some(hint) =
            self.game.hint.as_ref().filter(|_| outcome.advised && !self.is_autoplaying())
        {
            self.message = hint.sentence.clone();
        } else if !outcome.speech.is_empty() {
            self.message = outcome.speech;
        }
    }

    /// The move counter, and the timer with its latest splits, as far as they are on.
    fn counters(&self, now: f64) -> Vec<Line<'static>> {
        let (session, settings) = (self.game.session(), &self.game.saving.autosave.options().settings);
        let clock = |time: u32| text::show_time(time).split('.').next().unwrap_or_default().to_owned();
        let mut lines = Vec::new();
        if settings.is_on(Setting::MoveCounter) {
            lines.push(panel::figure("moves", &panel::number(session.game().moves() as u64), SIDE));
        }
        if settings.is_on(Setting::Timer) {
            lines.push(panel::figure("time", &clock(session.elapsed(now) as u32), SIDE));
            let mut splits = session.save().timer.splits().iter().rev();
            // Each has its line from the start, so that the text below stays in place.
            lines.extend((0..SPLITS).map(|_| {
                splits.next().map_or_else(Line::default, |split| {
                    let label = phrase!("splitAt", tile = split.tile.to_string());
                    panel::labelled(label, &clock(split.time), SIDE).dim()
                })
            }));
        }
        lines
    }

    fn side(&self, scene: &Scene, palette: &Palette, now: f64) -> Vec<Line<'static>> {
        let (session, autosave) = (self.game.session(), &self.game.saving.autosave);
        let size = ("mergeName", session.game().board().size().to_string());
        let (title, about) = session.save().notes.daily.map_or(size, |day| ("daily", day.to_string()));
        let mut lines = vec![
            Line::from(vec![
                Span::styled(format!(" {} ", phrase!(title)), palette.accent()),
                format!(" {about}").into(),
            ])
            .bold(),
            Line::default(),
            panel::figure("score", &panel::number(session.game().score()), SIDE),
        ];
        let best = panel::number(autosave.best().unwrap_or(0));
        lines.extend(panel::best(autosave.standing().assisted, &best, SIDE));
        lines.extend(self.counters(now));
        lines.push(Line::default());
        for (direction, arrow) in Direction::ALL.into_iter().zip([" ← ", " ↑ ", " → ", " ↓ "]) {
            let is_best = scene.choice == Some(direction);
            let length = (scene.bars[direction as usize] * BAR).ceil() as usize;
            let bar = if is_best { "━" } else { "─" }.repeat(length);
            let arrow = if is_best { Span::styled(arrow, palette.accent()) } else { arrow.into() };
            let hint = self.game.hint.as_ref().filter(|_| scene.choice.is_some() || self.is_autoplaying());
            lines.push(
                if let Some(Rating { value, risk, risky, .. }) =
                    hint.map(|hint| &hint.ratings[direction as usize])
                {
                    // Where there is a risk, it says more than the bar.
                    Line::from(vec![
                        arrow,
                        format!("{}{value} ", panel::padding(value, 8)).into(),
                        if *risky { risk.clone().bold() } else { bar.into() },
                    ])
                } else {
                    Line::default()
                },
            );
        }
        lines.push(Line::default());
        lines.extend(KEYS.map(|(keys, action)| panel::key(keys, action)));
        lines
    }
}

impl Screen for MergeScreen {
    fn key(&mut self, key: KeyEvent, now: f64) -> Flow {
        self.answer = None;
        if let Some(review) = &mut self.review {
            let Some(ending) = review.key(key, now) else { return Flow::Stay };
            self.review = None;
            if let Ending::PlayFrom(moves) = ending {
                self.message = self.game.play_from(moves).speech;
            }
            return Flow::Stay;
        }
        match (key.code, keys::as_press(key, Command::for_key)) {
            (code, _) if code == KeyCode::Esc || keys::is_letter(key, 'q') => return Flow::Leave,
            _ if keys::is_letter(key, 'e') => self.answer = Some(self.game.saving.export()),
            (_, Some(Command::Review)) => {
                self.set_autoplay(false);
                self.review = Some(ReviewScreen::new(MergeSubject::new(
                    self.game.session().save(),
                    self.game.saving.autosave.options(),
                )));
            }
            (KeyCode::Char('+' | '='), _) => self.change_speed(2.0),
            (KeyCode::Char('-'), _) => self.change_speed(0.5),
            (_, Some(Command::Autoplay)) => self.set_autoplay(!self.is_autoplaying()),
            (_, Some(command)) => {
                self.set_autoplay(false);
                let outcome = self.game.apply(command, now);
                self.tell(outcome, matches!(command, Command::Move(_) | Command::Redo));
            }
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, now: f64) {
        if let Some(review) = &mut self.review {
            return review.work(now);
        }
        let outcome = self.game.tick(now);
        self.tell(outcome, true);
        self.answer = self.game.saving.take_notice().or(self.answer.take());
    }

    fn draw(&mut self, buffer: &mut Buffer, palette: &Palette, now: f64) -> Result<bool, Size> {
        if let Some(review) = &self.review {
            return review.draw(buffer, palette, now);
        }
        let (scene, game) = (self.game.session().scene(now), self.game.session().game());
        merge_view::draw(buffer, palette, game.board(), &scene, self.side(&scene, palette, now))?;
        let message = if game.is_over() {
            phrase!(if game.is_won() { "wonAndOverKeys" } else { "overKeys" })
        } else if self.is_autoplaying() && self.message.is_empty() {
            phrase!("autoplayAt", speed = words().decimal(&self.speed.to_string()))
        } else {
            self.message.clone()
        };
        panel::message(buffer, self.trouble(), self.answer.as_deref(), &message);
        Ok(scene.moving || self.game.session().is_timing(now))
    }

    fn rest(&mut self, _: f64) {
        self.game.flush();
    }

    fn is_in_review(&self) -> bool {
        self.review.is_some()
    }

    fn trouble(&self) -> Option<String> {
        self.game.saving.trouble()
    }
}
