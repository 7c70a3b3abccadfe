//! Blocks, full screen.

use ratatui::{
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent, KeyEventKind},
    layout::Size,
    style::Stylize,
    text::Line,
};
use tilefall_ai::blocks::Search;
use tilefall_core::{
    blocks::{Ending, Mode, Save},
    text,
};
use tilefall_play::{
    Options,
    blocks::{Action, Deal, Outcome, Session, Standing, Status},
};

use super::{
    Flow, Screen, blocks_view, keys,
    palette::Palette,
    panel,
    review::{self, BlocksSubject, ReviewScreen},
};
use crate::{keeper::Keeper, opening::Opening, store::Store, system};

const CALLOUT_MS: f64 = 1500.0;
const NO_RELEASES: &str = "This terminal reports no key release, so held keys repeat at its own rate.";

pub struct BlocksScreen {
    session: Session,
    keeper: Keeper,
    options: Options,
    deal: Deal,
    releases: bool,
    /// The game has changed since it was saved, and whether it should be saved after this frame.
    unsaved: Option<bool>,
    callout: (String, f64),
    /// The answer to the last key.
    answer: Option<String>,
    search: Search,
    /// It covers the game while it is open.
    review: Option<ReviewScreen<BlocksSubject>>,
}

fn coached(save: Save, options: &Options) -> Session {
    let mut session = Session::new(save, options.clone());
    session.set_coached(true);
    session
}

impl BlocksScreen {
    pub fn new(store: &Store, options: Options, opening: Opening<Save, Deal>) -> Self {
        let mut keeper = Keeper::new(store, "blocks");
        let is_loaded = matches!(opening, Opening::Load(_));
        let (save, deal) = opening.find(&mut keeper, Deal::is_of, Deal::like);
        let save =
            save.filter(|save| is_loaded || save.game.state().ending().is_none()).unwrap_or_else(|| {
                keeper.put_aside(true);
                deal.start(system::fresh_seed())
            });
        let (session, answer) = (coached(save, &options), keeper.notice.take());
        Self {
            session,
            keeper,
            options,
            deal,
            releases: false,
            unsaved: None,
            callout: Default::default(),
            answer,
            search: Search::default(),
            review: None,
        }
    }

    fn follow(&mut self, outcome: Outcome, now: f64) {
        if outcome.changed {
            self.unsaved = Some(outcome.save || self.unsaved == Some(true));
        }
        if !outcome.headline.is_empty() {
            self.callout = (format!("{}\n{}", outcome.headline, outcome.details), now);
        }
        if outcome.restart {
            self.switch_to(self.deal.start(system::fresh_seed()), self.session.is_worth_keeping());
            self.session.start(now);
        }
    }

    fn switch_to(&mut self, save: Save, keeps_last: bool) {
        self.save();
        self.keeper.put_aside(keeps_last);
        self.session = coached(save, &self.options);
    }

    /// The bot takes a few milliseconds, so it answers within the frame.
    fn consult(&mut self, now: f64) {
        if let Some(query) = self.session.query() {
            let outcome = self.session.offer(query.answer(&mut self.search).map(Into::into));
            self.follow(outcome, now);
        }
    }

    fn save(&mut self) {
        if self.unsaved.take().is_some() || self.keeper.trouble.is_some() {
            self.session.stamp(system::seconds());
            let standing = Standing::of(self.session.save());
            self.keeper.save(self.session.save().to_string(), |records| standing.record(records));
        }
    }

    fn show_result(&self, result: u64) -> String {
        if Standing::is_timed(self.session.save().game.setup().mode()) {
            text::show_time(result as u32)
        } else {
            panel::number(result)
        }
    }

    fn keys(&self) -> Vec<Line<'static>> {
        let setup = self.session.save().game.setup();
        let modern = !setup.rules().is_classic();
        let first = |action: Action| {
            text::words(self.options.settings.get(action.setting())).next().map_or("", keys::name)
        };
        let rows = [
            (Action::SoftDrop, "soft drop", true),
            (Action::HardDrop, "hard drop", modern),
            (Action::TurnRight, "turn right", true),
            (Action::TurnLeft, "turn left", true),
            (Action::TurnHalf, "half turn", modern),
            (Action::Hold, "hold", modern),
            (Action::Undo, "undo", setup.mode() == Mode::Zen),
            (Action::Hint, "hint", true),
            (Action::Autoplay, "autoplay", true),
            (Action::Pause, "pause", true),
            (Action::Restart, "restart", true),
        ];
        let mut lines =
            vec![panel::key(&format!("{} {}", first(Action::Left), first(Action::Right)), "move")];
        lines.extend(
            rows.iter().filter(|row| row.2).map(|&(action, name, _)| panel::key(first(action), name)),
        );
        lines.extend([panel::key("V", "review"), panel::key("E", "export"), panel::key("Q", "quit")]);
        lines
    }

    fn card(&self) -> Option<Vec<Line<'static>>> {
        let (state, title) = (self.session.state(), blocks_view::title(self.session.save().game.setup()));
        let (heading, action) = match (self.session.status(), state.ending()) {
            (Status::Playing, _) => return None,
            (Status::Ready, _) => (title, "Enter starts"),
            (Status::Paused, _) => ("Paused".into(), "Enter resumes"),
            (_, Some(Ending::Finished)) => ("Finished".into(), "Enter plays again"),
            (_, Some(Ending::Won)) => ("You won".into(), "Enter plays again"),
            (_, Some(Ending::TimeUp)) => ("Time is up".into(), "Enter plays again"),
            _ => ("Game over".into(), "Enter plays again"),
        };
        let mut lines = vec![heading.bold().into()];
        if state.ending().is_some() {
            let (tally, standing) = (state.tally(), Standing::of(self.session.save()));
            let is_best = standing.result == standing.best(&self.keeper.records);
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
                self.switch_to(review.subject.session.fork(), true);
                self.unsaved = Some(true);
            }
            return Flow::Stay;
        }
        let code = keys::code(key.code);
        let is_playing = self.session.status() == Status::Playing;
        if key.kind == KeyEventKind::Press {
            self.answer = None;
        }
        let outcome = match (key.kind, self.session.action(&code)) {
            (KeyEventKind::Release, _) => self.session.release(&code, now),
            // The engine repeats keys itself.
            (KeyEventKind::Repeat, _) => return Flow::Stay,
            _ if key.code == KeyCode::Enter && !is_playing => self.session.confirm(now),
            (_, Some(Action::Describe)) => {
                self.answer = Some(self.session.tap(Action::Describe, now).speech);
                return Flow::Stay;
            }
            (_, Some(Action::Autoplay)) => {
                self.session.set_autoplay(!self.session.is_autoplaying(), false);
                self.session.start(now)
            }
            (_, Some(action))
                if self.session.is_autoplaying() && ![Action::Pause, Action::Restart].contains(&action) =>
            {
                self.session.set_autoplay(false, false);
                return Flow::Stay;
            }
            (_, Some(action)) if self.releases => self.session.press(action, &code, now),
            // With no release to end it, a held key would stick, so each of the terminal's repeats is one step.
            (_, Some(action)) => self.session.tap(action, now),
            _ if keys::is_letter(key, 'q') => return Flow::Leave,
            _ if keys::is_letter(key, 'v') => {
                // A review shows the stack with the clock stopped, which a pause does not.
                if self.session.status() != Status::Over
                    && self.session.save().game.setup().mode() != Mode::Zen
                {
                    self.answer = Some("The review opens once the game is over.".into());
                    return Flow::Stay;
                }
                self.rest(now);
                self.review = Some(ReviewScreen::new(BlocksSubject::new(self.session.save(), &self.options)));
                return Flow::Stay;
            }
            _ if keys::is_letter(key, 'e') => {
                self.rest(now);
                self.answer = Some(self.keeper.export(&self.session.save().to_string()));
                return Flow::Stay;
            }
            _ => return Flow::Stay,
        };
        self.follow(outcome, now);
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, palette: &Palette, now: f64) -> Result<bool, Size> {
        if let Some(review) = &mut self.review {
            review.work(now);
            return review.draw(buffer, palette, now);
        }
        let outcome = self.session.tick(now);
        self.follow(outcome, now);
        self.consult(now);
        if self.unsaved == Some(true) {
            self.save();
        }
        let best = Standing::of(self.session.save()).best(&self.keeper.records);
        let mut left = vec![
            blocks_view::figure("Best", &best.map_or("-".into(), |best| self.show_result(best))),
            Line::default(),
        ];
        let calls_out = !self.callout.0.is_empty() && now - self.callout.1 < CALLOUT_MS;
        left.extend(
            self.callout
                .0
                .lines()
                .filter(|_| calls_out)
                .map(|line| Line::from(line.to_owned()).bold().right_aligned()),
        );
        let scene = self.session.scene(now);
        let well = blocks_view::draw(
            buffer,
            palette,
            self.options.look().theme,
            &self.session,
            &scene,
            [left, self.keys()],
        )?;
        if let Some(lines) = self.card() {
            panel::card(buffer, well, lines);
        }
        let advice = match self.session.status() {
            Status::Ready if !self.releases => NO_RELEASES,
            Status::Playing if self.session.is_autoplaying() => "Autoplay. Any key of the game takes over.",
            _ => "",
        };
        panel::message(buffer, self.trouble(), self.answer.as_deref(), advice);
        Ok(scene.moving || calls_out)
    }

    fn rest(&mut self, now: f64) {
        let outcome = self.session.pause(now);
        self.follow(outcome, now);
        self.save();
    }

    fn holds_keys(&self) -> bool {
        true
    }

    fn use_releases(&mut self) -> bool {
        !std::mem::replace(&mut self.releases, true)
    }

    fn trouble(&self) -> Option<&str> {
        self.keeper.trouble.as_deref()
    }
}
