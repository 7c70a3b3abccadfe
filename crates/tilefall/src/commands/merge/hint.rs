use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};
use tilefall_ai::merge::{self as ai, Coach, Measure, Networks, RISK_MOVES, Strong, quick};
use tilefall_core::{
    merge::{Direction, FourChance, Reading},
    text,
};

use tilefall_play::{
    merge::coaching::{Explained, fine_percent, percent},
    report::HintReport,
    words::{Words, grouped},
};

use super::{
    board::{Form, Given},
    needs,
    weights::{self, Weights},
};
use crate::io::output::remark;
use crate::{commands::Output, games::coach, io::files};

/// A search of this many leaves takes minutes.
const MOST_LEAVES: u64 = 20_000_000_000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Player {
    /// Expectimax over empty cells, order and smoothness, on any size
    Quick,
    /// Expectimax over a learned value, on 4x4; on other sizes the quick player at its deepest
    Strong,
    /// The strong player with exact tables for the endgame, which `tilefall 2048 tables` makes
    Max,
    /// Perfect play, on a size that `tilefall 2048 exact` has solved
    Exact,
}

/// Advise a move, with a value and a risk for each direction, and a reason
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall 2048 hint '2 0 0 2 / 4 2 0 0 / 8 16 4 2 / 64 32 8 4'
  tilefall 2048 hint screenshot.png
  tilefall 2048 hint board.txt --player quick --depth 3
  tilefall 2048 hint --batch --json < boards.txt")]
pub struct Hint {
    /// Rows of tiles in nearly any form, a file that holds them, a screenshot, or - for standard input
    #[arg(allow_hyphen_values = true, required_unless_present = "batch")]
    board: Option<String>,
    #[command(flatten)]
    form: Form,
    /// Read one board a line from the file or standard input, and answer one a line
    #[arg(long)]
    batch: bool,
    /// Who advises [default: an exact table where one applies, and else strong]
    #[arg(long, value_enum)]
    player: Option<Player>,
    #[command(flatten)]
    weights: Weights,
    /// How many moves to look ahead [default: 2 for quick; strong goes as deep as the board needs]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=8))]
    depth: Option<u32>,
    /// The odds that a new tile is a 4
    #[arg(long, value_name = "ODDS", default_value_t)]
    four_chance: FourChance,
    #[command(flatten)]
    output: Output,
}

impl Hint {
    pub fn run(self) -> Result<()> {
        let source = self.board.as_deref().unwrap_or("-");
        let network = self.weights.read(self.player.is_none_or(|player| player == Player::Strong))?;
        let mut coach = Coach::with(Networks::built_in(), weights::strong(network.as_ref()));
        let needs_tables = matches!(self.player, Some(Player::Max | Player::Exact));
        if needs_tables || self.player.is_none() && network.is_none() {
            coach = coach::knowing_tables(coach);
        }
        let answered = if self.batch {
            self.batch(Path::new(source), &mut coach)
        } else {
            self.single(source, &mut coach)
        };
        if !needs_tables {
            coach::warn_of_trouble();
        }
        answered
    }

    fn single(&self, source: &str, coach: &mut Coach) -> Result<()> {
        let given = self.form.read(source)?;
        let hint = self.advise(&given.reading, coach)?;
        self.output.print(
            &to_json(&given, &hint),
            &format!("{}\n\n{}", given.reading.board.to_grid(), to_text(&hint)),
        )
    }

    /// A bad line gets its answer too, so that answers stay in step with boards.
    fn batch(&self, path: &Path, coach: &mut Coach) -> Result<()> {
        let mut refused = 0;
        for (number, line) in (1..).zip(files::lines(files::open(path)?)?) {
            let line = line?;
            if text::trim(&line).is_empty() {
                continue;
            }
            let answer = self.form.parse(&line).and_then(|reading| {
                reading.remarks().iter().for_each(|one| remark(&format!("Line {number}: {one}")));
                let hint = self.advise(&reading, coach)?;
                Ok(to_json(&reading.into(), &hint))
            });
            match answer {
                Ok(json) => self.output.print(&json, json["best"].as_str().unwrap_or("none"))?,
                Err(error) => {
                    refused += 1;
                    let json = json!({ "line": number, "error": error.to_string() });
                    self.output.print(&json, &format!("error: line {number}: {error}"))?;
                }
            }
        }
        ensure!(refused == 0, "{refused} of the boards could not be answered");
        Ok(())
    }

    fn advise(&self, reading: &Reading, coach: &mut Coach) -> Result<ai::Hint> {
        let (board, four_chance) = (&reading.board, self.four_chance);
        ensure!(
            !self.weights.are_given() || Strong::plays(board.size()),
            "weights are for 4x4, and this board is {}",
            board.size()
        );
        if let Some(player @ (Player::Max | Player::Exact)) = self.player {
            let check = if player == Player::Max { needs::of_max } else { needs::of_exact };
            check(board.size(), four_chance, self.depth)?;
            let hint = coach.calibrated_hint(board, four_chance);
            return coach::trouble().map_or(Ok(hint), |trouble| Err(anyhow!(trouble)));
        }
        let is_quick = self.player == Some(Player::Quick);
        let Some(depth) = self.depth.or(is_quick.then_some(quick::USUAL_DEPTH)) else {
            return Ok(coach.calibrated_hint(board, four_chance));
        };
        let mut search = |depth| {
            if !is_quick && Strong::plays(board.size()) {
                coach.strong.advise(board, four_chance, weights::reach(Some(depth)))
            } else {
                quick::advise(board, four_chance, depth)
            }
        };
        let deepest = ai::deepest(depth, MOST_LEAVES, |depth| search(depth).leaves);
        ensure!(
            depth == deepest,
            "--depth {depth} would take too long on this board; the limit here is {deepest}"
        );
        let advice = search(depth);
        Ok(ai::Hint::new(board, four_chance, coach.strong.calibrated(board, four_chance, advice)))
    }
}

fn to_json(given: &Given, hint: &ai::Hint) -> Value {
    let mut json = given.describe();
    for (name, value) in json!(HintReport::new(hint, &Explained::new(hint, &Words::default())))
        .as_object()
        .into_iter()
        .flatten()
    {
        json[name] = value.clone();
    }
    json
}

fn to_text(hint: &ai::Hint) -> String {
    let Some(best) = hint.advice.best() else { return "No tile can move.".into() };
    let Explained { ratings, sentence, .. } = Explained::new(hint, &Words::default());
    let (heading, show): (_, fn(f64) -> String) = match hint.advice.measure {
        Measure::Marks => ("Marks", |marks| format!("{marks:.4}")),
        Measure::Outlook => ("Outlook", fine_percent),
        Measure::Safety => ("Safety", percent),
        Measure::Chance { .. } => ("Exact chance", fine_percent),
        Measure::Solved => ("Points to come", |points| format!("{points:.2}")),
        Measure::Points => ("Points to come", |points| grouped(points as u64)),
    };
    let mut text = format!("{heading:>20}  Next {RISK_MOVES} moves\n");
    for (direction, rating) in Direction::ALL.into_iter().zip(ratings) {
        let value = hint.advice.values[direction as usize].map_or("blocked".into(), show);
        text += format!("{:<5} {value:>14}  {}", direction.name(), rating.risk).trim_end();
        text += "\n";
    }
    format!("{text}\n{sentence}\nBest: {best}")
}
