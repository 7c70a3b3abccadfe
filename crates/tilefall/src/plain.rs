//! 2048 line by line, for screen readers and pipes.

use std::io;

use anyhow::{Result, ensure};
use tilefall_core::{merge::Board, text};
use tilefall_play::merge::Command;

use crate::{commands::say, files, merge_table::MergeTable};

const HELP: &str =
    "Type left, up, right or down (or l, u, r, d), undo, redo, hint, board, new, export, help or quit.";

/// Aligned rows that the board reader reads back.
pub fn grid(board: &Board) -> String {
    let width = board.largest().to_string().len();
    let cell = |value: &u64| format!("{:>width$}", if *value == 0 { ".".into() } else { value.to_string() });
    let rows: Vec<_> =
        board.to_rows().iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join("  ")).collect();
    rows.join("\n")
}

pub fn play(mut table: MergeTable) -> Result<()> {
    table.keeper.notice.take().inspect(|notice| eprintln!("{notice}"));
    say(&format!("{HELP}\n{}\nScore {}.", grid(table.session.game().board()), table.session.game().score()))?;
    let mut told = None;
    'lines: for line in files::lines(io::stdin().lock())? {
        for word in text::words(&line?.replace(',', " ").to_ascii_lowercase()) {
            match word {
                "quit" | "q" | "exit" => break 'lines,
                "help" | "?" => say(HELP)?,
                "export" => say(&table.export())?,
                _ => obey(&mut table, word)?,
            }
            if told != table.keeper.trouble {
                told = table.keeper.trouble.clone();
                eprintln!(
                    "{}",
                    told.as_ref().map_or("Saving works again.".into(), |cause| format!(
                        "Not saved: {cause}. Try export."
                    ))
                );
            }
        }
    }
    ensure!(
        table.keeper.trouble.is_none(),
        "the game is not saved: {}",
        table.keeper.trouble.unwrap_or_default()
    );
    Ok(())
}

fn obey(table: &mut MergeTable, word: &str) -> Result<()> {
    let command = match (word, word.parse()) {
        (_, Ok(direction)) => Command::Move(direction),
        ("undo", _) => Command::Undo,
        ("redo", _) => Command::Redo,
        ("hint", _) => Command::Hint,
        ("board" | "b", _) => Command::ReadBoard,
        ("new", _) => Command::NewGame,
        _ => {
            eprintln!("{} is not a command. {HELP}", text::quote(word));
            return Ok(());
        }
    };
    let mut outcome = table.apply(command, 0.0);
    // A hint on a large board takes several slices.
    while outcome.speech.is_empty() {
        outcome = table.tick(0.0);
    }
    say(&outcome.speech)?;
    if outcome.changed {
        say(&grid(table.session.game().board()))?;
    }
    Ok(())
}
