use std::io::{self, IsTerminal};

use anyhow::{Context, Result, anyhow};
use clap::{Args, builder::PossibleValuesParser};
use serde_json::json;
use tilefall_ai::merge::{Coach, Networks};
use tilefall_app::learn::{COURSE, PuzzleKind};
use tilefall_core::{merge::Board, text};
use tilefall_play::{
    merge::coaching::{Comparison, PuzzleRequest},
    words::Words,
};

use crate::{
    commands::{Output, play::Look},
    storage,
    tui::{PuzzleScreen, PuzzleSource, Terminal},
};

/// Solve puzzles in the terminal, or print one with its answer
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall 2048 puzzle                  (today's, then your own errors, then as many as you like)
  tilefall 2048 puzzle --lesson corner
  tilefall 2048 puzzle --seed 7 --json")]
pub struct Puzzle {
    /// Print the puzzle of this seed [default: today's, unless there is a terminal to play in]
    #[arg(long)]
    seed: Option<String>,
    /// Play this lesson of the course
    #[arg(long, value_parser = PossibleValuesParser::new(COURSE.map(|lesson| lesson.name)), conflicts_with_all = ["seed", "json"])]
    lesson: Option<String>,
    #[command(flatten)]
    look: Look,
    #[command(flatten)]
    output: Output,
}

impl Puzzle {
    pub fn run(self) -> Result<()> {
        let is_played = self.seed.is_none() && !self.output.json && io::stdout().is_terminal();
        if is_played || self.lesson.is_some() {
            let profile = storage::open()?;
            let options = self.look.options(&profile, &[])?;
            let source = self.lesson.map_or(PuzzleSource::Puzzles, PuzzleSource::Lesson);
            return Terminal::open()?.run(&mut PuzzleScreen::new(profile, options, source));
        }
        let request = match &self.seed {
            Some(seed) => PuzzleRequest::Made { seed: text::seed(seed)?, rating: None },
            None => PuzzleKind::daily(storage::SYSTEM),
        };
        let puzzle =
            Comparison::of_puzzle(&mut Coach::new(Networks::built_in()), &request, &Words::default())
                .map_err(|cause| anyhow!(cause))?;
        let best = puzzle.best.context("a puzzle has a move")?;
        let moves = puzzle
            .moves
            .iter()
            .map(|one| (one.direction.name().into(), json!({ "grade": one.grade, "text": one.text })));
        let json = json!({
            "board": puzzle.board,
            "best": best,
            "rating": puzzle.rating,
            "moves": moves.collect::<serde_json::Map<_, _>>(),
        });
        let told: Vec<_> =
            puzzle.moves.iter().map(|one| format!("{:<5}  {}", one.direction.name(), one.text)).collect();
        let board = Board::from_rows(&puzzle.board)?.to_grid();
        self.output.print(&json, &format!("{board}\n\n{}\n\nBest: {best}", told.join("\n")))
    }
}
