use anyhow::{Context, Result};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use tilefall_ai::merge::tables::{Built, Counts, SmallBoard};
use tilefall_core::merge::Size;
use tilefall_play::words::grouped;

use super::making;
use crate::{
    commands::{Output, Threads},
    games::coach,
};

/// Solve a small board, so that hints and reviews on it are perfect
///
/// It values every board that a game can reach, on all cores, and keeps the table in the per-user folder: 450 MB
/// for 3x3 and 25 MB for 2x4. If it is stopped, it goes on from there the next time.
#[derive(Args)]
#[command(after_help = "Examples:\n  tilefall 2048 exact --size 3x3\n  tilefall 2048 --size 3x3")]
pub struct Exact {
    /// 2x2, 2x3, 2x4 or 3x3; each serves for itself on its side too
    #[arg(long, default_value = "3x3")]
    size: Size,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: Output,
}

impl Exact {
    pub fn run(self) -> Result<()> {
        let size = self.size;
        let board = puzzle(size)?;
        let path = coach::tables()?.path(&board);
        let table = match making::find(board.clone())? {
            Ok(table) => table,
            Err(reason) => {
                let bar = ProgressBar::new(1).with_style(ProgressStyle::with_template("{bar:40} {msg}")?);
                let show = |Built { listed, solved, .. }| {
                    bar.set_length(listed.max(1));
                    bar.set_position(solved);
                    bar.set_message(format!("{} boards listed, {} solved", grouped(listed), grouped(solved)));
                };
                let table = making::make(board, reason, self.threads.count(), &bar, show);
                bar.finish_and_clear();
                table?
            }
        };
        let (Counts { states, afterstates, terminal }, expected_score) =
            (table.counts(), table.expected_score()?);
        let json = json!({
            "states": states,
            "afterstates": afterstates,
            "terminal": terminal,
            "expected_score": expected_score,
            "size": size.to_string(),
            "file": path.display().to_string(),
        });
        let [states, afterstates, terminal] = [states, afterstates, terminal].map(grouped);
        let text = format!(
            "States         {states:>11}\nAfterstates    {afterstates:>11}\nTerminal       {terminal:>11}\n\
             Expected score {expected_score:>11.4}\n\n\
             {size} is solved: its hints and reviews are now perfect. The table is {}.",
            path.display()
        );
        self.output.print(&json, &text)
    }
}

pub fn puzzle(size: Size) -> Result<SmallBoard> {
    SmallBoard::new(size)
        .with_context(|| format!("{size} is too large to solve; the sizes are {}", SmallBoard::SIZES))
}
