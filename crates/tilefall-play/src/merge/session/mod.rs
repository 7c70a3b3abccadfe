//! One game in front of a player.

mod timing;

use tilefall_ai::merge::{Advice, Measure::Marks};
use tilefall_core::merge::{Cell, Direction, Game, Save, Turn};

use super::{
    Autoplay, Command, Scene, Sprite,
    autoplayer::Autoplayer,
    fill,
    milestone::{milestone, new_largest},
    motion::Motion,
    speech,
    track::point,
};
use crate::{
    Options, say,
    settings::{Effects, Setting},
};

/// What came of a command.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "MergeOutcome"))]
pub struct Outcome {
    /// The game changed, and should be saved.
    pub changed: bool,
    /// Points that were added.
    pub gained: u64,
    /// The value of a new largest tile that this made, from 32 up, or else 0.
    pub milestone: u64,
    /// This won the game. It happens once.
    pub won: bool,
    /// This ended the game.
    pub over: bool,
    /// A move was asked for, and no tile could go this way.
    pub blocked: Option<Direction>,
    /// There is new advice, which counts as help.
    pub advised: bool,
    /// The hero has finished, and wants a new board.
    pub restart: bool,
    /// What to say.
    pub speech: String,
}

/// A game with its motion, its reading cursor and its quick player.
#[derive(Clone, Debug)]
pub struct Session {
    save: Save,
    motion: Motion,
    reading: Option<Cell>,
    options: Options,
    autoplayer: Autoplayer,
    /// When the hero wants its next board.
    hero_ends: Option<f64>,
    /// While the timer runs, when the last move was made.
    timed_from: Option<f64>,
}

impl Session {
    /// Shows `save`, at rest.
    pub fn new(save: Save, options: Options) -> Self {
        let motion = Motion::settled(&save.game, options.look());
        Self {
            motion,
            save,
            reading: None,
            options,
            autoplayer: Autoplayer::default(),
            hero_ends: None,
            timed_from: None,
        }
    }

    /// The game and its notes.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.save.game
    }

    /// The cell that the player is reading, until the next move.
    pub fn reading(&self) -> Option<Cell> {
        self.reading
    }

    /// Takes up changed settings. If the look changed, whatever was moving is settled.
    pub fn set_options(&mut self, options: Options) {
        if options.look() != self.motion.look() {
            self.motion = Motion::settled(&self.save.game, options.look());
        }
        self.timed_from = self.timed_from.filter(|_| options.settings.is_on(Setting::Timer));
        self.options = options;
        self.autoplayer.forget(0.0);
    }

    /// Lets the quick player play, or stops it.
    pub fn set_autoplay(&mut self, autoplay: Autoplay) {
        self.autoplayer.autoplay = autoplay;
    }

    /// Whether a program is playing for the player.
    pub fn is_autoplaying(&self) -> bool {
        self.autoplayer.autoplay != Autoplay::Off
    }

    /// What to tell a player who has just won, apart from the move.
    pub fn win_message(&self) -> String {
        speech::ending(self.game(), true, &self.options.words).trim_start().into()
    }

    /// Says whether the front end has a coach. If so, advice is [waited for](Self::is_waiting) and not sought.
    pub fn set_coached(&mut self, coached: bool) {
        self.autoplayer.coached = coached;
    }

    /// Whether the coach's advice for this board is wanted.
    pub fn is_waiting(&self) -> bool {
        self.autoplayer.waiting && self.autoplayer.coached
    }

    /// Takes the coach's advice for this board: marks on the quick player's scale, and what to say of them.
    pub fn offer(&mut self, marks: [Option<f64>; 4], speech: String, now: f64) -> Outcome {
        self.autoplayer.take(
            Advice { values: marks, measure: Marks, leaves: 0, depth: 0 },
            &self.options,
            now,
        );
        self.advised(speech)
    }

    /// Marks the game as helped, as a front end must before it lets the coach judge a move in advance.
    pub fn note_help(&mut self) {
        self.save.notes.help.hint = true;
    }

    /// Stands a hero's board up again, if it was about to fall.
    pub fn hand_over(&mut self) {
        if self.hero_ends.take().is_some() {
            self.motion = Motion::settled(&self.save.game, self.motion.look());
        }
    }

    /// The advice for this board, once it has been asked for and given.
    pub fn advice(&self) -> Option<&Advice> {
        self.autoplayer.advice()
    }

    /// The tiles as the advised move would leave them.
    pub fn preview(&self) -> Vec<Sprite> {
        let Some(best) = self.advice().and_then(Advice::best) else { return Vec::new() };
        let (board, theme) = (self.game().board().slide(best).board, self.motion.look().theme);
        let sprite = |(id, cell)| {
            let exponent = Some(board.step(cell)).filter(|&exponent| exponent > 0)?;
            let (at, fill) = (point(cell), fill(theme, exponent));
            Some(Sprite {
                id,
                exponent,
                at,
                scale: [1.0; 2],
                angle: 0.0,
                opacity: 1.0,
                fill,
                ink: theme.ink(fill),
                layer: 1,
            })
        };
        (0..).zip(board.size().cells()).filter_map(sprite).collect()
    }

    /// Call it each frame: the quick player thinks for a slice, or makes a move that is due.
    pub fn tick(&mut self, now: f64) -> Outcome {
        let plays = self.autoplayer.autoplay;
        if plays == Autoplay::Hero && (self.hero_ends.is_some() || self.is_hero_done()) {
            let ends = *self.hero_ends.get_or_insert_with(|| {
                self.motion.collapse(false);
                now + self.motion.collapse_time()
            });
            return Outcome { restart: now >= ends, ..Outcome::default() };
        }
        if let Some(direction) = self.autoplayer.due(now) {
            return Outcome { speech: String::new(), ..self.apply(Command::Move(direction), now) };
        }
        let wanted = plays != Autoplay::Off
            || self.autoplayer.is_thinking()
            || self.autoplayer.waiting
            || self.options.settings.is_on(Setting::Hint);
        if !wanted || self.game().is_over() {
            return Outcome::default();
        }
        self.think(now)
    }

    /// Notes the time of play, in seconds since 1970.
    pub fn stamp(&mut self, seconds: u64) {
        self.save.notes.played = Some(seconds);
    }

    /// Brings the tiles in, as for a new game.
    pub fn deal(&mut self, now: f64) {
        self.motion.deal(&self.save.game, now);
    }

    /// What to draw at `now`.
    pub fn scene(&self, now: f64) -> Scene {
        let mut scene = self.motion.scene(self.game(), now);
        self.autoplayer.draw(&mut scene, self.game(), self.motion.look().effects != Effects::Off, now);
        scene.moving |= self.autoplayer.autoplay == Autoplay::Hero
            || self.autoplayer.autoplay == Autoplay::On && !self.game().is_over();
        scene
    }

    /// Carries out a command at once, whatever is still moving.
    pub fn apply(&mut self, command: Command, now: f64) -> Outcome {
        let game = &mut self.save.game;
        let words = &self.options.words.clone();
        let said = |speech: String| Outcome { speech, ..Outcome::default() };
        match command {
            Command::Move(direction) => match game.play(direction) {
                Some(turn) => self.played(&turn, now),
                None if game.is_over() => said(say!(words, "sayNoMoves")),
                None => {
                    self.motion.nudge(direction, now);
                    Outcome { blocked: Some(direction), ..said(speech::blocked(direction, words)) }
                }
            },
            Command::Redo => game
                .redo()
                .map_or_else(|| said(say!(words, "sayNothingToRedo")), |turn| self.played(&turn, now)),
            Command::Undo => {
                let Some(turn) = game.undo() else { return said(say!(words, "sayNothingToUndo")) };
                self.save.notes.help.undo = true;
                self.reading = None;
                self.autoplayer.forget(now);
                self.motion.rewind(&turn, game, now);
                self.time_move(None, now);
                Outcome { changed: true, ..said(speech::undone(&turn, self.game(), words)) }
            }
            Command::Look(direction) => {
                let cell = self.read_toward(direction);
                said(speech::cell(self.game().board(), cell, words))
            }
            Command::ReadBoard => said(speech::board(game, words)),
            Command::Hint => {
                self.autoplayer.ask();
                self.think(now)
            }
            Command::NewGame | Command::Autoplay | Command::Review => Outcome::default(),
        }
    }

    fn played(&mut self, turn: &Turn, now: f64) -> Outcome {
        self.time_move(new_largest(turn, self.game()), now);
        let game = &self.save.game;
        let (won, over) = (game.is_won() && !self.save.win_seen, game.is_over());
        self.save.win_seen |= won;
        self.reading = None;
        self.motion.play(turn, game, now);
        if over {
            self.motion.collapse(true);
        }
        self.autoplayer.forget(now);
        let speech = speech::turn(turn, game, won, &self.options.words);
        let milestone = milestone(turn, game).unwrap_or(0);
        Outcome { changed: true, gained: turn.gained, milestone, won, over, speech, ..Outcome::default() }
    }

    fn think(&mut self, now: f64) -> Outcome {
        if !self.autoplayer.think(&self.save.game, &self.options, now) {
            return Outcome::default();
        }
        self.advised(speech::hint(self.advice().and_then(Advice::best), &self.options.words))
    }

    fn advised(&mut self, speech: String) -> Outcome {
        self.save.notes.help.hint |= !self.game().is_over();
        // Only a hint that was asked for is said: advice after every move would drown the moves.
        let asked = std::mem::take(&mut self.autoplayer.asked);
        Outcome { advised: true, speech: if asked { speech } else { String::new() }, ..Outcome::default() }
    }

    fn is_hero_done(&self) -> bool {
        self.game().is_over()
            || self.game().moves() as f32 >= self.options.settings.number(Setting::HeroMoves)
    }

    /// The first look reads the top left cell; later ones move from there and stop at the walls.
    fn read_toward(&mut self, direction: Direction) -> Cell {
        let size = self.game().board().size();
        let next = self.reading.map(|Cell { row, column }| match direction {
            Direction::Left => Cell { row, column: column.saturating_sub(1) },
            Direction::Up => Cell { row: row.saturating_sub(1), column },
            Direction::Right => Cell { row, column: (column + 1).min(size.columns() - 1) },
            Direction::Down => Cell { row: (row + 1).min(size.rows() - 1), column },
        });
        *self.reading.insert(next.unwrap_or(Cell { row: 0, column: 0 }))
    }
}
