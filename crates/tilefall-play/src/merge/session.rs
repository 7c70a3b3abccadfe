//! One game in front of a player.

use tilefall_core::merge::{Cell, Direction, FourChance, Game, Save, Turn};

use super::{Command, Scene, motion::Motion, speech};
use crate::{
    records::{Measure, Records},
    settings::Look,
};

/// What came of a command.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The game changed, and should be saved.
    pub changed: bool,
    /// Points that were added.
    pub gained: u64,
    /// This won the game. It happens once.
    pub won: bool,
    /// This ended the game.
    pub over: bool,
    /// A move was asked for, and no tile could go this way.
    pub blocked: Option<Direction>,
    /// What to say.
    pub speech: String,
}

/// A game with its motion and its reading cursor.
#[derive(Clone, Debug)]
pub struct Session {
    save: Save,
    motion: Motion,
    reading: Option<Cell>,
}

impl Session {
    /// Shows `save`, at rest.
    pub fn new(save: Save, look: Look) -> Self {
        Self { motion: Motion::settled(&save.game, look), save, reading: None }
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

    /// Changes the look, and settles whatever was moving.
    pub fn set_look(&mut self, look: Look) {
        self.motion = Motion::settled(&self.save.game, look);
    }

    /// Notes the time of play, in seconds since 1970.
    pub fn stamp(&mut self, seconds: u64) {
        self.save.notes.played = Some(seconds);
    }

    /// Lets the tiles grow in, as for a new game.
    pub fn deal(&mut self, now: f64) {
        self.motion.deal(&self.save.game, now);
    }

    /// What to draw at `now`.
    pub fn scene(&self, now: f64) -> Scene {
        self.motion.scene(now)
    }

    /// Carries out a command at once, whatever is still moving.
    pub fn apply(&mut self, command: Command, now: f64) -> Outcome {
        let game = &mut self.save.game;
        let said = |speech: &str| Outcome { speech: speech.into(), ..Outcome::default() };
        match command {
            Command::Move(direction) => match game.play(direction) {
                Some(turn) => self.played(&turn, now),
                None if game.is_over() => said(speech::OVER),
                None => {
                    self.motion.nudge(direction, now);
                    Outcome { blocked: Some(direction), ..said(&speech::blocked(direction)) }
                }
            },
            Command::Redo => {
                game.redo().map_or_else(|| said(speech::NOTHING_TO_REDO), |turn| self.played(&turn, now))
            }
            Command::Undo => {
                let Some(turn) = game.undo() else { return said(speech::NOTHING_TO_UNDO) };
                self.save.notes.help.undo = true;
                self.reading = None;
                self.motion.rewind(&turn, game, now);
                Outcome { changed: true, ..said(&speech::undone(&turn, game)) }
            }
            Command::Look(direction) => {
                let cell = self.read_toward(direction);
                said(&speech::cell(self.game().board(), cell))
            }
            Command::ReadBoard => said(&speech::board(game)),
            Command::NewGame => Outcome::default(),
        }
    }

    /// Shows the board after `moves` moves, for looking through a game. That is no undo, so it is no help.
    pub fn seek(&mut self, moves: usize, now: f64) {
        let game = &mut self.save.game;
        if moves == game.moves() + 1
            && let Some(turn) = game.redo()
        {
            self.motion.play(&turn, game, now);
        } else if moves + 1 == game.moves()
            && let Some(turn) = game.undo()
        {
            self.motion.rewind(&turn, game, now);
        } else {
            game.seek(moves);
            self.set_look(self.motion.look());
        }
    }

    /// Whether the score is kept apart from unaided ones. A given board is a head start, so it counts as help.
    pub fn is_assisted(&self) -> bool {
        self.save.notes.help.any() || self.game().setup().start().is_some()
    }

    /// The best score among games like this one, this one included.
    pub fn best(&self, records: &Records) -> u64 {
        records.get(Measure::Score, &self.category()).unwrap_or(0).max(self.game().score())
    }

    /// Enters the score in `records`, and says whether it is a new best.
    pub fn record(&self, records: &mut Records) -> bool {
        records.offer(Measure::Score, &self.category(), self.game().score())
    }

    fn category(&self) -> String {
        let setup = self.game().setup();
        let mut category = format!("2048 {}", setup.size());
        if setup.four_chance() != FourChance::default() {
            category += &format!(" four-chance {}", setup.four_chance());
        }
        category + if self.is_assisted() { " assisted" } else { "" }
    }

    fn played(&mut self, turn: &Turn, now: f64) -> Outcome {
        let game = &self.save.game;
        let (won, over) = (game.is_won() && !self.save.win_seen, game.is_over());
        self.save.win_seen |= won;
        self.reading = None;
        self.motion.play(turn, game, now);
        let mut said = speech::turn(turn, game);
        for (happened, sentence) in
            [(won, if over { speech::WON } else { speech::WON_PLAY_ON }), (over, speech::OVER)]
        {
            if happened {
                said = said + " " + sentence;
            }
        }
        Outcome { changed: true, gained: turn.gained, won, over, blocked: None, speech: said }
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
