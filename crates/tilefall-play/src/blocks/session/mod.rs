//! One game in front of a player: its status, its clock, and the keys and fingers that are down.

mod controls;
mod countdown;
mod in_match;
mod programs;
mod training;

use tilefall_core::blocks::{Event, Input, Lock, Mode, Move, Placement, Save, State};

pub use self::programs::Advice;
use self::{controls::Held, countdown::Countdown, training::Race};
use super::{
    Action, Moment, Outcome, Scene, Style,
    autoplayer::{Autoplayer, HERO_PIECES},
    effects::Effects,
    gesture::Gesture,
    opponent::Opponent,
    plan::Plan,
    speech,
    viewer::previews,
};
use crate::{Options, keys::KeyPress, settings::Look};

/// Keys that come this soon after the end were meant for the game.
const GUARD_MS: f64 = 700.0;
/// A hard drop this soon after a piece locked by itself was meant for that piece.
const LATE_DROP_MS: f64 = 60.0;
/// Classic's first piece waits 96 frames, or until it is pressed down. The rules are frozen, so the clock waits.
const CLASSIC_WAIT_MS: f64 = 1597.0;

/// Where a game is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
#[derive(serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Status {
    Ready,
    Playing,
    Paused,
    Over,
}

/// A game, played by a wall clock that may have any origin.
#[derive(Clone, Debug)]
pub struct Session {
    save: Save,
    options: Options,
    look: Look,
    autoplayer: Option<Autoplayer>,
    is_hero: bool,
    plan: Plan,
    opponent: Option<Opponent>,
    /// While playing, the wall time at which the game's clock read 0.
    origin: Option<f64>,
    /// While there is one, the game is playing but has no origin.
    countdown: Option<Countdown>,
    started: bool,
    ended_at: f64,
    locked_alone_at: f64,
    held: Vec<Held>,
    fingers: Vec<(i32, Gesture)>,
    hint: Option<Placement>,
    wants_hint: bool,
    effects: Effects,
    race: Race,
    /// A practice may withhold it.
    pub(super) allows_hold: bool,
    /// The latest, until a practice takes it.
    pub(super) lock: Option<Lock>,
}

impl Session {
    /// Shows `save`: ready if it is untouched, and otherwise paused or over.
    pub fn new(mut save: Save, options: Options) -> Self {
        save.game.take_over();
        let started = save.game.state().time() > 0 || save.game.state().tally().keys > 0;
        let (held, fingers, effects) = Default::default();
        let ended_at = f64::NEG_INFINITY;
        Self {
            opponent: Opponent::of(&save),
            save,
            look: options.look(),
            autoplayer: None,
            is_hero: false,
            plan: Plan::default(),
            options,
            origin: None,
            countdown: None,
            started,
            ended_at,
            locked_alone_at: ended_at,
            held,
            fingers,
            hint: None,
            wants_hint: false,
            effects,
            race: Race::default(),
            allows_hold: true,
            lock: None,
        }
    }

    /// The game and its notes.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The game now.
    pub fn state(&self) -> &State {
        self.save.game.state()
    }

    /// Where the game is in its life.
    pub fn status(&self) -> Status {
        match self.origin {
            _ if self.save.game.state().ending().is_some() => Status::Over,
            Some(_) => Status::Playing,
            None if self.countdown.is_some() => Status::Playing,
            None if self.started => Status::Paused,
            None => Status::Ready,
        }
    }

    /// Whether the field and the pieces are hidden, so that a pause gives no time to think.
    pub fn is_hidden(&self) -> bool {
        let is_autoplayed = self.autoplayer.is_some() && self.save.notes.help.hint;
        self.status() == Status::Paused && !self.is_zen() && !is_autoplayed
    }

    /// The game now, with its opponent.
    pub fn moment(&self) -> Moment<'_> {
        let rival = self.save.rival.as_ref().map(|rival| rival.state());
        let countdown = self.countdown.filter(|_| self.autoplayer.is_none()).map_or(0, |count| count.seconds);
        Moment {
            save: &self.save,
            state: self.state(),
            rival,
            is_hidden: self.is_hidden(),
            previews: previews(self.state(), &self.options),
            countdown,
        }
    }

    /// The action of a key or a gamepad's button.
    pub fn action(&self, press: KeyPress) -> Option<Action> {
        Action::for_press(press, &self.options.settings)
    }

    /// Takes up changed settings.
    pub fn set_options(&mut self, options: Options) {
        (self.look, self.options) = (options.look(), options);
        self.sync_handling();
    }

    /// Notes the time of play, in seconds since 1970.
    pub fn stamp(&mut self, seconds: u64) {
        self.save.notes.played = Some(seconds);
    }

    /// Starts or resumes the clock, after a countdown if the player wants one.
    pub fn start(&mut self, now: f64) -> Outcome {
        if !matches!(self.status(), Status::Ready | Status::Paused) {
            return Outcome::default();
        }
        self.begin_countdown(now).unwrap_or_else(|| self.go(now))
    }

    fn go(&mut self, now: f64) -> Outcome {
        self.run_from(now);
        Outcome {
            changed: true,
            ..Outcome::saying(speech::started(self.state(), &self.options.words, self.is_zen()))
        }
    }

    /// Stops the clock, and lets go of every key and finger.
    pub fn pause(&mut self, now: f64) -> Outcome {
        let outcome = self.tick(now);
        if self.status() != Status::Playing {
            return outcome;
        }
        self.let_go();
        (self.origin, self.countdown) = (None, None);
        Outcome { changed: true, save: true, speech: speech::paused(&self.options.words), ..outcome }
    }

    /// Does what the main button would: starts, resumes, or asks for a new game.
    pub fn confirm(&mut self, now: f64) -> Outcome {
        match self.status() {
            Status::Over => Outcome { restart: now - self.ended_at >= GUARD_MS, ..Outcome::default() },
            _ => self.start(now),
        }
    }

    /// Lets the game's clock catch up with `now`.
    pub fn tick(&mut self, now: f64) -> Outcome {
        if self.autoplayer.is_none() {
            return self.play(&[], now);
        }
        let (counted, events) = (self.count_down(now), self.advance(now));
        let (outcome, state) = (self.report(events, now).after(counted), self.save.game.state());
        let is_done = state.ending().is_some() || state.tally().pieces >= HERO_PIECES;
        Outcome {
            restart: self.is_hero && self.origin.is_some() && is_done,
            speech: String::new(),
            ..outcome
        }
    }

    /// What to draw at `now`.
    pub fn scene(&self, now: f64) -> Scene {
        let state = self.state();
        if self.is_hidden() {
            return Scene::default();
        }
        let mut scene = self.stack_scene(now);
        self.hint.into_iter().for_each(|hint| scene.add_piece(hint.piece, Style::Hint, 1.0));
        scene.add_play(state, &self.options);
        scene.moving |= self.status() == Status::Playing
            && (!self.is_zen() || self.autoplayer.is_some() || state.next_change().is_some());
        scene
    }

    /// The locked cells and their effects alone.
    pub(super) fn stack_scene(&self, now: f64) -> Scene {
        self.effects.scene(self.state(), self.look, now)
    }

    fn is_zen(&self) -> bool {
        self.save.game.setup().mode() == Mode::Zen
    }

    fn run_from(&mut self, now: f64) {
        let time = self.save.game.state().time();
        let waits = time == 0 && self.save.game.setup().rules().is_classic() && self.autoplayer.is_none();
        self.origin = Some(now - f64::from(time) + if waits { CLASSIC_WAIT_MS } else { 0.0 });
        self.started = true;
        self.sync_handling();
    }

    /// Gives the piece one input now, unless it waits for a countdown.
    fn steer(&mut self, input: Input, now: f64) -> Vec<Event> {
        if self.countdown.is_some() || input == Input::Hold && !self.allows_hold {
            return Vec::new();
        }
        if matches!(input, Input::Press(Move::Down) | Input::Step(Move::Down)) {
            self.origin = self.origin.map(|origin| origin.min(now));
        }
        self.save.game.play(0, input)
    }

    fn sync_handling(&mut self) {
        if self.status() == Status::Playing && !self.save.game.setup().rules().is_classic() {
            self.save.game.play(0, Input::Handling(self.options.settings.handling()));
        }
    }

    /// Lets go of every key and finger.
    pub fn let_go(&mut self) {
        self.save.game.release_keys();
        self.held.clear();
        self.fingers.clear();
    }

    fn undo(&mut self, now: f64) -> Outcome {
        let undone = self.save.game.undo();
        if undone {
            self.save.notes.help.undo = true;
            self.go_on_from_earlier(now);
        }
        let said = speech::undone(undone, self.state(), &self.options.words);
        Outcome { changed: undone, save: undone, ..Outcome::saying(said) }
    }

    /// The game has been taken back.
    fn go_on_from_earlier(&mut self, now: f64) {
        (self.hint, self.wants_hint) = (None, false);
        self.plan.forget();
        self.plan.withdraw();
        self.effects.clear();
        self.let_go();
        self.run_from(now);
    }

    /// An input that reaches us after a later frame is played at that frame's time, as time cannot run back.
    fn advance(&mut self, now: f64) -> Vec<Event> {
        let Some(origin) = self.origin else { return Vec::new() };
        let events = self.run_own((now - origin) as u32);
        if events.iter().any(|event| matches!(event, Event::Locked(_))) {
            self.locked_alone_at = now;
        }
        self.forget_piece(&events);
        events
    }

    /// A game that is ready starts with its first move.
    fn play(&mut self, inputs: &[Input], now: f64) -> Outcome {
        if self.status() == Status::Ready && !inputs.is_empty() {
            let started = self.start(now);
            return self.play(inputs, now).after(started);
        }
        if self.status() != Status::Playing {
            return Outcome::default();
        }
        let (counted, mut events) = (self.count_down(now), self.advance(now));
        let is_late = now - self.locked_alone_at < LATE_DROP_MS;
        for &input in inputs.iter().filter(|&&input| !(is_late && input == Input::HardDrop)) {
            events.extend(self.steer(input, now));
        }
        let tried = inputs.iter().any(|input| input.is_press());
        if tried && events.is_empty() && self.is_zen() {
            return Outcome::saying(speech::blocked(&self.options.words));
        }
        self.report(events, now).after(counted)
    }

    fn forget_piece(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Locked(_) | Event::Ended(_) => {
                    (self.hint, self.wants_hint, self.fingers) = Default::default()
                }
                // A hint that said to hold stays.
                Event::Held(kind) => {
                    self.hint = self.hint.filter(|hint| hint.piece.kind() != *kind);
                    self.plan.withdraw();
                }
                _ => {}
            }
        }
    }

    fn report(&mut self, mut events: Vec<Event>, now: f64) -> Outcome {
        let (received, rival_moved) = (self.state().tally().received, self.run_rival(&mut events));
        self.forget_piece(&events);
        self.effects.note(&events, now);
        let mut outcome = Outcome::of(&events, self.state(), &self.options.words, self.is_zen());
        outcome.rival_moved = rival_moved;
        if self.state().tally().received > received {
            outcome.changed = true;
            speech::add_warning(&mut outcome.speech, self.state(), &self.options.words);
        }
        if outcome.ended {
            self.ended_at = now;
        }
        let lock_of = |event: &Event| if let Event::Locked(lock) = *event { Some(lock) } else { None };
        if let Some(lock) = events.iter().rev().find_map(lock_of) {
            self.lock = Some(lock);
            self.train(lock, &mut outcome, now);
        }
        outcome
    }
}
