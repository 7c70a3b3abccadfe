//! Blocks, full screen.

use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent, KeyEventKind},
    layout::Size,
    style::Stylize,
    text::Line,
};
use tilefall_core::{blocks::Ending, text};
use tilefall_play::blocks::{Action, Status, is_free_to_study};

use super::{
    Flow, Screen,
    blocks_painter::FieldLook,
    blocks_view, keys,
    palette::Palette,
    panel,
    review::{self, BlocksSubject, ReviewScreen},
};
use crate::{games::BlocksController, phrase};

const CALLOUT_MS: f64 = 1500.0;
const ACTIONS: [(Action, &str); 11] = [
    (Action::SoftDrop, "doSoftDrop"),
    (Action::HardDrop, "doHardDrop"),
    (Action::TurnRight, "doTurnRight"),
    (Action::TurnLeft, "doTurnLeft"),
    (Action::TurnHalf, "doTurnHalf"),
    (Action::Hold, "doHold"),
    (Action::Undo, "doUndo"),
    (Action::Hint, "doHint"),
    (Action::Autoplay, "doAutoplay"),
    (Action::Pause, "doPause"),
    (Action::Restart, "doRestart"),
];

pub struct BlocksScreen {
    game: BlocksController,
    releases: bool,
    /// The answer to the last key.
    answer: Option<String>,
    /// It covers the game while it is open.
    review: Option<ReviewScreen<BlocksSubject>>,
}

impl BlocksScreen {
    pub fn new(game: BlocksController) -> Self {
        Self { game, releases: false, answer: None, review: None }
    }

    fn show_result(&self, result: u64) -> String {
        if self.game.saving.autosave.standing().is_timed() {
            text::show_time(result as u32)
        } else {
            panel::number(result)
        }
    }

    /// Each with what it does.
    fn keys(&self) -> Vec<(String, &'static str)> {
        let first = |action: Action| {
            text::words(self.game.saving.autosave.options().settings.get(action.setting()))
                .next()
                .map(keys::name)
                .unwrap_or_default()
        };
        let offered = ACTIONS
            .into_iter()
            .filter(|(action, _)| action.is_offered(self.game.session().save().game.setup()));
        let mut keys = vec![(format!("{} {}", first(Action::Left), first(Action::Right)), "doMove")];
        keys.extend(offered.map(|(action, name)| (first(action), name)));
        keys.extend(
            [("V", "doReview"), ("E", "doExport"), ("Q", "doQuit")].map(|(key, name)| (key.into(), name)),
        );
        keys
    }

    fn card(&self) -> Option<Vec<Line<'static>>> {
        let state = self.game.session().state();
        let (heading, action) = match (self.game.session().status(), state.ending()) {
            (Status::Playing, _) => {
                let seconds = self.game.session().moment().countdown;
                return (seconds > 0).then(|| vec![seconds.to_string().bold().into()]);
            }
            (Status::Ready, _) => (blocks_view::title(self.game.session().save()), "enterStarts"),
            (Status::Paused, _) => (phrase!("paused"), "enterResumes"),
            (_, Some(Ending::Finished)) => (phrase!("finished"), "enterPlaysAgain"),
            (_, Some(Ending::Won)) => (phrase!("youWon"), "enterPlaysAgain"),
            (_, Some(Ending::TimeUp)) => (phrase!("timeUp"), "enterPlaysAgain"),
            _ if self.game.session().save().rival.is_some() => (phrase!("rivalWon"), "enterPlaysAgain"),
            _ => (phrase!("over"), "enterPlaysAgain"),
        };
        let mut lines = vec![heading.bold().into()];
        if state.ending().is_some() {
            let (tally, standing) = (state.tally(), self.game.saving.autosave.standing());
            let is_best = standing.result == self.game.saving.autosave.best();
            lines.extend(standing.result.map(|result| {
                let result = self.show_result(result);
                if is_best { phrase!("resultYourBest", result = result) } else { result }.into()
            }));
            let ratio = |count: u32, per: f64| {
                crate::io::system::words()
                    .decimal(&format!("{:.2}", if per > 0.0 { f64::from(count) / per } else { 0.0 }))
            };
            let [singles, doubles, triples, quads] = tally.clears;
            let counts = [
                ("wastedKeys", tally.wasted),
                ("singles", singles),
                ("doubles", doubles),
                ("triples", triples),
                ("quads", quads),
                ("spins", tally.spins.iter().sum()),
            ];
            lines.extend([
                Line::default(),
                blocks_view::figure("piecesASecond", &ratio(tally.pieces, f64::from(state.time()) / 1000.0)),
                blocks_view::figure("keysAPiece", &ratio(tally.keys, tally.pieces.into())),
            ]);
            lines.extend(counts.map(|(label, count)| blocks_view::figure(label, &count.to_string())));
        }
        lines.extend([Line::default(), phrase!(action).into()]);
        lines.extend(state.ending().map(|_| phrase!("vReviews").into()));
        Some(lines)
    }
}

impl Screen for BlocksScreen {
    fn key(&mut self, key: KeyEvent, now: f64) -> Flow {
        if let Some(ending) = self.review.as_mut().map(|review| review.key(key, now)) {
            if ending.is_some() {
                self.review = None;
            }
            if let Some(review::Ending::PlayFrom(pieces)) = ending {
                self.game.play_from(pieces);
            }
            return Flow::Stay;
        }
        let code = keys::code(key.code);
        let is_playing = self.game.session().status() == Status::Playing;
        if key.kind == KeyEventKind::Press {
            self.answer = None;
        }
        let outcome = match (key.kind, keys::as_press(key, |press| self.game.session().action(press))) {
            (KeyEventKind::Release, _) => self.game.session_mut().release(&code, now),
            // The engine repeats keys itself.
            (KeyEventKind::Repeat, _) => return Flow::Stay,
            _ if key.code == KeyCode::Enter && !is_playing => self.game.session_mut().confirm(now),
            (_, Some(Action::Describe)) => {
                self.answer = Some(self.game.session_mut().tap(Action::Describe, now).speech);
                return Flow::Stay;
            }
            (_, Some(Action::Autoplay)) => {
                let is_on = self.game.session().is_autoplaying();
                self.game.session_mut().set_autoplay(!is_on, false);
                self.game.session_mut().start(now)
            }
            (_, Some(action))
                if self.game.session().is_autoplaying()
                    && ![Action::Pause, Action::Restart].contains(&action) =>
            {
                self.game.session_mut().set_autoplay(false, false);
                return Flow::Stay;
            }
            (_, Some(action)) if self.releases => self.game.session_mut().press(action, &code, now),
            // With no release to end it, a held key would stick, so each of the terminal's repeats is one step.
            (_, Some(action)) => self.game.session_mut().tap(action, now),
            _ if keys::is_letter(key, 'q') => return Flow::Leave,
            _ if keys::is_letter(key, 'v') => {
                if !is_free_to_study(self.game.session().save()) {
                    self.answer = Some(phrase!("reviewAfterGame"));
                    return Flow::Stay;
                }
                self.rest(now);
                self.review = Some(ReviewScreen::new(BlocksSubject::new(
                    self.game.session().save(),
                    self.game.saving.autosave.options(),
                )));
                return Flow::Stay;
            }
            _ if keys::is_letter(key, 'e') => {
                self.rest(now);
                self.answer = Some(self.game.saving.export());
                return Flow::Stay;
            }
            _ => return Flow::Stay,
        };
        self.game.follow(outcome, now);
        Flow::Stay
    }

    fn tick(&mut self, now: f64) {
        if let Some(review) = &mut self.review {
            return review.work(now);
        }
        self.game.tick(now);
        self.answer = self.game.saving.take_notice().or(self.answer.take());
    }

    fn draw(&mut self, buffer: &mut Buffer, palette: &Palette, now: f64) -> Result<bool, Size> {
        if let Some(review) = &self.review {
            return review.draw(buffer, palette, now);
        }
        let autosave = &self.game.saving.autosave;
        let best = autosave.best().map_or("-".into(), |best| self.show_result(best));
        let mut left = panel::best(autosave.standing().assisted, &best, blocks_view::SIDE);
        left.push(Line::default());
        let calls_out = !self.game.callout.0.is_empty() && now - self.game.callout.1 < CALLOUT_MS;
        left.extend(
            self.game
                .callout
                .0
                .lines()
                .filter(|_| calls_out)
                .map(|line| Line::from(line.to_owned()).bold().right_aligned()),
        );
        let scene = self.game.session().scene(now);
        let keys = self.keys();
        let (well, shows_keys) = blocks_view::draw(
            buffer,
            palette,
            FieldLook::new(self.game.saving.autosave.options()),
            self.game.session().moment(),
            &scene,
            [left, keys.iter().map(|(key, name)| panel::key(key, name)).collect()],
        )?;
        if let Some(lines) = self.card() {
            panel::card(buffer, well, lines);
        }
        let in_a_line = keys
            .iter()
            .map(|(key, name)| format!("{key} {}", phrase!(name)).replace(' ', "\u{a0}"))
            .collect::<Vec<_>>()
            .join(", ");
        let advice = match self.game.session().status() {
            Status::Ready | Status::Paused if !shows_keys => in_a_line,
            Status::Ready if !self.releases => phrase!("noReleases"),
            Status::Playing if self.game.session().is_autoplaying() => {
                phrase!("anyKeyTakesOver")
            }
            _ => String::new(),
        };
        panel::message(buffer, self.trouble(), self.answer.as_deref(), &advice);
        Ok(scene.moving || calls_out)
    }

    fn rest(&mut self, now: f64) {
        self.game.rest(now);
    }

    fn holds_keys(&self) -> bool {
        true
    }

    fn use_releases(&mut self) -> bool {
        !std::mem::replace(&mut self.releases, true)
    }

    fn is_in_review(&self) -> bool {
        self.review.is_some()
    }

    fn trouble(&self) -> Option<String> {
        self.game.saving.trouble()
    }
}
