//! A player of 2048 that is another program: it reads a board a line, and answers each with a move.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use tilefall_core::{
    merge::{Board, Direction},
    text::quote,
};

use crate::io::child::{self, Child, Errors, Heard};

pub struct Program {
    child: Child,
    patience: Duration,
}

impl Program {
    pub fn launch(command: &str, patience: Duration, is_called_off: Arc<AtomicBool>) -> Result<Self> {
        Ok(Self { child: Child::launch(&child::words_of(command)?, Errors::Shown, is_called_off)?, patience })
    }

    pub fn ask(&mut self, board: &Board) -> Result<Direction> {
        self.child.send(board.to_string());
        let answer = match self.child.hear(Instant::now() + self.patience)? {
            Heard::Line(line) => line,
            Heard::Died(cause) => bail!("it ended before it answered {board}{cause}"),
            Heard::Nothing => bail!(
                "it did not answer {board} in {} ms; it must flush its output after each line, and --timeout-ms gives \
                 it longer",
                self.patience.as_millis()
            ),
        };
        let by_number = answer.parse().ok().and_then(|action: usize| Direction::ALL.get(action).copied());
        by_number.or(answer.parse().ok()).with_context(|| {
            format!(
                "it answered {}; a move is left, up, right or down, its first letter, or 0 to 3",
                quote(&answer)
            )
        })
    }
}
