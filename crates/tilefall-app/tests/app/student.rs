//! Someone at a trainer, who presses real keys, with a coach that answers at once.

use tilefall_ai::blocks::Bot;
use tilefall_app::learn::blocks::{Trainer, TrainerCommand, TrainerView};
use tilefall_core::blocks::{Key, Move, Placement, State};
use tilefall_play::{
    Options,
    blocks::{Action, Style},
};

use crate::browser::Browser;

pub struct Student {
    pub trainer: Trainer<Browser>,
    now: f64,
}

impl Student {
    pub fn at(browser: &Browser, name: &str) -> Self {
        let mut student = Self {
            trainer: Trainer::new(browser.profile(), Options::default(), name, 0.0).unwrap(),
            now: 0.0,
        };
        student.consult();
        student
    }

    fn consult(&mut self) {
        if let Some(question) = self.trainer.take_question() {
            self.trainer.offer(question.answer(&mut Bot::built_in(), &Options::default().words), self.now);
        }
    }

    pub fn view(&self) -> TrainerView {
        self.trainer.view()
    }

    pub fn state(&self) -> &State {
        self.trainer.practice().unwrap().state()
    }

    pub fn command(&mut self, command: TrainerCommand) {
        self.trainer.carry_out(&command, self.now);
        self.consult();
    }

    /// Holds a key for so long.
    pub fn press(&mut self, action: Action, milliseconds: f64) {
        self.trainer.press(action, "key", self.now);
        self.now += milliseconds;
        let now = self.now;
        self.trainer.act(|session| session.release("key", now), now);
        self.consult();
    }

    /// By the fewest keys.
    pub fn place(&mut self, target: Placement) {
        let route = self.state().route(target, Key::ALL).expect("a way there");
        if self.state().takes_hold(target) {
            self.press(Action::Hold, 10.0);
        }
        for key in route {
            let milliseconds = match key {
                Key::Held(Move::Down) => 2000.0,
                Key::Held(_) => 600.0,
                _ => 10.0,
            };
            self.press(Action::of(key.input()).unwrap(), milliseconds);
        }
        self.press(Action::HardDrop, 10.0);
    }

    /// The cells that the board marks with dots.
    pub fn dots(&self) -> Vec<(i32, i32)> {
        let marks = self.trainer.scene(self.now).marks.into_iter().filter(|mark| mark.style == Style::Hint);
        marks.map(|mark| (mark.at[0] as i32, mark.at[1] as i32)).collect()
    }

    pub fn follow_dots(&mut self) {
        self.place_on(&self.dots());
    }

    /// Places the piece that fits these cells, with a spin if there can be one.
    pub fn place_on(&mut self, dots: &[(i32, i32)]) {
        let state = self.state();
        let all = [state.after_hold().placements(), state.placements()].concat();
        let fitting = all.into_iter().filter(|one| one.piece.cells().eq(dots.iter().copied()));
        let target = fitting.max_by_key(|one| one.spin as u8);
        self.place(target.unwrap_or_else(|| panic!("no dots: {:?}", self.view())));
    }

    /// Finds the way by hints in a copy of the exercise, and then plays it with none.
    pub fn solve(&mut self) {
        let (practice, mut way) = (self.trainer.practice().unwrap(), Vec::new());
        let pieces = [&[practice.state().piece().unwrap().kind()], practice.queue()].concat();
        let is_misdrop = self.view().prompt.heading.starts_with("Find");
        let mut name = format!("drill/start={}", practice.state().field().to_rows().join("/"));
        name += &format!("&queue={}", pieces.iter().map(|kind| kind.name()).collect::<String>());
        name.extend(practice.hold().map(|hold| format!("&hold={hold}")));
        let mut copy = Self::at(
            &Browser::default(),
            &(name + if is_misdrop { "&goal=best-clean" } else { "&goal=perfect-clear" }),
        );
        while copy.view().is_playing {
            copy.command(TrainerCommand::Hint);
            way.push(copy.dots());
            copy.follow_dots();
        }
        way.iter().for_each(|cells| self.place_on(cells));
    }

    /// Asks for a hint before each piece, until the try is over. Says whether it reached the goal.
    pub fn follow_hints(&mut self) -> bool {
        while self.view().is_playing {
            self.command(TrainerCommand::Hint);
            if self.dots().is_empty() {
                return false;
            }
            self.follow_dots();
        }
        self.view().prompt.is_good == Some(true)
    }
}
