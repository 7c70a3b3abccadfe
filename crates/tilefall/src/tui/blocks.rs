//! Blocks, full screen.

use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent, KeyEventKind},
    layout::Size,
    style::Stylize,
    text::Line,
};
use tilefall_core::{blocks::Ending, text};
use tilefall_play::blocks::{Action, Standing, Status};

use super::{
    Flow, Screen, blocks_view, keys,
    palette::Palette,
    panel,
    review::{self, BlocksSubject, ReviewScreen},
};
use crate::blocks_table::BlocksTable;

const CALLOUT_MS: f64 = 1500.0;
const NO_RELEASES: &str = "This terminal reports no key release, so held keys repeat at its own rate.";
const ACTIONS: [(Action, &str); 11] = [
    (Action::SoftDrop, "soft drop"),
    (Action::HardDrop, "hard drop"),
    (Action::TurnRight, "turn right"),
    (Action::TurnLeft, "turn left"),
    (Action::TurnHalf, "half turn"),
    (Action::Hold, "hold"),
    (Action::Undo, "undo"),
    (Action::Hint, "hint"),
    (Action::Autoplay, "autoplay"),
    (Action::Pause, "pause"),
    (Action::Restart, "restart"),
];

pub struct BlocksScreen {
    table: BlocksTable,
    releases: bool,
    /// The answer to the last key.
    answer: Option<String>,
    /// It covers the game while it is open.
    review: Option<ReviewScreen<BlocksSubject>>,
}

impl BlocksScreen {
    pub fn new(table: BlocksTable) -> Self {
        Self { table, releases: false, answer: None, review: None }
    }

    fn show_result(&self, result: u64) -> String {
        if Standing::is_timed(self.table.session.save().game.setup().mode()) {
            text::show_time(result as u32)
        } else {
            panel::number(result)
        }
    }

    /// Each with what it does.
    fn keys(&self) -> Vec<(String, &'static str)> {
        let first = |action: Action| {
            text::words(self.table.options.settings.get(action.setting())).next().map_or("", keys::name)
        };
        let offered = ACTIONS
            .into_iter()
            .filter(|(action, _)| action.is_offered(self.table.session.save().game.setup()));
        let mut keys = vec![(format!("{} {}", first(Action::Left), first(Action::Right)), "move")];
        keys.extend(offered.map(|(action, name)| (first(action).into(), name)));
        keys.extend([("V", "review"), ("E", "export"), ("Q", "quit")].map(|(key, name)| (key.into(), name)));
        keys
    }

    fn card(&self) -> Option<Vec<Line<'static>>> {
        let state = self.table.session.state();
        let (heading, action) = match (self.table.session.status(), state.ending()) {
            (Status::Playing, _) => return None,
            (Status::Ready, _) => (blocks_view::title(self.table.session.save()), "Enter starts"),
            (Status::Paused, _) => ("Paused".into(), "Enter resumes"),
            (_, Some(Ending::Finished)) => ("Finished".into(), "Enter plays again"),
            (_, Some(Ending::Won)) => ("You won".into(), "Enter plays again"),
            (_, Some(Ending::TimeUp)) => ("Time is up".into(), "Enter plays again"),
            _ if self.table.session.save().rival.is_some() => ("The bot won".into(), "Enter plays again"),
            _ => ("Game over".into(), "Enter plays again"),
        };
        let mut lines = vec![heading.bold().into()];
        if state.ending().is_some() {
            let (tally, standing) = (state.tally(), Standing::of(self.table.session.save()));
            let is_best = standing.result == standing.best(&self.table.keeper.records);
            lines.extend(standing.result.map(|result| {
                format!("{}{}", self.show_result(result), if is_best { ", your best" } else { "" }).into()
            }));
            let ratio =
                |count: u32, per: f64| format!("{:.2}", if per > 0.0 { f64::from(count) / per } else { 0.0 });
            let [singles, doubles, triples, quads] = tally.clears;
            let counts = [
                ("Wasted keys", tally.wasted),
                ("Singles", singles),
                ("Doubles", doubles),
                ("Triples", triples),
                ("Quads", quads),
                ("T-spins", tally.spins.iter().sum()),
            ];
            lines.extend([
                Line::default(),
                blocks_view::figure("Pieces/s", &ratio(tally.pieces, f64::from(state.time()) / 1000.0)),
                blocks_view::figure("Keys/piece", &ratio(tally.keys, tally.pieces.into())),
            ]);
            lines.extend(counts.map(|(label, count)| blocks_view::figure(label, &count.to_string())));
        }
        lines.extend([Line::default(), action.into()]);
        lines.extend(state.ending().map(|_| "V reviews it".into()));
        Some(lines)
    }
}

impl Screen for BlocksScreen {
    fn key(&mut self, key: KeyEvent, now: f64) -> Flow {
        if let Some(ending) = self.review.as_mut().map(|review| review.key(key, now)) {
            if let Some((review::Ending::PlayFrom(_), review)) =
                ending.and_then(|ending| Some((ending, self.review.take()?)))
            {
                self.table.play_from(review.subject.session.fork());
            }
            return Flow::Stay;
        }
        let code = keys::code(key.code);
        let is_playing = self.table.session.status() == Status::Playing;
        if key.kind == KeyEventKind::Press {
            self.answer = None;
        }
        let outcome = match (key.kind, keys::as_press(key, |press| self.table.session.action(press))) {
            (KeyEventKind::Release, _) => self.table.session.release(&code, now),
            // The engine repeats keys itself.
            (KeyEventKind::Repeat, _) => return Flow::Stay,
            _ if key.code == KeyCode::Enter && !is_playing => self.table.session.confirm(now),
            (_, Some(Action::Describe)) => {
                self.answer = Some(self.table.session.tap(Action::Describe, now).speech);
                return Flow::Stay;
            }
            (_, Some(Action::Autoplay)) => {
                self.table.session.set_autoplay(!self.table.session.is_autoplaying(), false);
                self.table.session.start(now)
            }
            (_, Some(action))
                if self.table.session.is_autoplaying()
                    && ![Action::Pause, Action::Restart].contains(&action) =>
            {
                self.table.session.set_autoplay(false, false);
                return Flow::Stay;
            }
            (_, Some(action)) if self.releases => self.table.session.press(action, &code, now),
            // With no release to end it, a held key would stick, so each of the terminal's repeats is one step.
            (_, Some(action)) => self.table.session.tap(action, now),
            _ if keys::is_letter(key, 'q') => return Flow::Leave,
            _ if keys::is_letter(key, 'v') => {
                if !self.table.session.is_free_to_study() {
                    self.answer = Some("The review opens once the game is over.".into());
                    return Flow::Stay;
                }
                self.rest(now);
                self.review = Some(ReviewScreen::new(BlocksSubject::new(
                    self.table.session.save(),
                    &self.table.options,
                )));
                return Flow::Stay;
            }
            _ if keys::is_letter(key, 'e') => {
                self.rest(now);
                self.answer = Some(self.table.keeper.export(&self.table.session.save().to_string()));
                return Flow::Stay;
            }
            _ => return Flow::Stay,
        };
        self.table.follow(outcome, now);
        Flow::Stay
    }

    fn tick(&mut self, now: f64) {
        if let Some(review) = &mut self.review {
            return review.work(now);
        }
        self.table.tick(now);
        self.answer = self.table.keeper.notice.take().or(self.answer.take());
    }

    fn draw(&mut self, buffer: &mut Buffer, palette: &Palette, now: f64) -> Result<bool, Size> {
        if let Some(review) = &self.review {
            return review.draw(buffer, palette, now);
        }
        let best = Standing::of(self.table.session.save()).best(&self.table.keeper.records);
        let mut left = vec![
            blocks_view::figure("Best", &best.map_or("-".into(), |best| self.show_result(best))),
            Line::default(),
        ];
        let calls_out = !self.table.callout.0.is_empty() && now - self.table.callout.1 < CALLOUT_MS;
        left.extend(
            self.table
                .callout
                .0
                .lines()
                .filter(|_| calls_out)
                .map(|line| Line::from(line.to_owned()).bold().right_aligned()),
        );
        let scene = self.table.session.scene(now);
        let keys = self.keys();
        let (well, shows_keys) = blocks_view::draw(
            buffer,
            palette,
            self.table.options.look().theme,
            &self.table.session,
            &scene,
            [left, keys.iter().map(|(key, name)| panel::key(key, name)).collect()],
        )?;
        if let Some(lines) = self.card() {
            panel::card(buffer, well, lines);
        }
        let in_a_line = keys
            .iter()
            .map(|(key, name)| format!("{key} {name}").replace(' ', "\u{a0}"))
            .collect::<Vec<_>>()
            .join(", ");
        let advice = match self.table.session.status() {
            Status::Ready | Status::Paused if !shows_keys => &in_a_line,
            Status::Ready if !self.releases => NO_RELEASES,
            Status::Playing if self.table.session.is_autoplaying() => {
                "Autoplay. Any key of the game takes over."
            }
            _ => "",
        };
        panel::message(buffer, self.trouble(), self.answer.as_deref(), advice);
        Ok(scene.moving || calls_out)
    }

    fn rest(&mut self, now: f64) {
        self.table.rest(now);
    }

    fn holds_keys(&self) -> bool {
        true
    }

    fn use_releases(&mut self) -> bool {
        !std::mem::replace(&mut self.releases, true)
    }

    fn trouble(&self) -> Option<&str> {
        self.table.keeper.trouble.as_deref()
    }
}
