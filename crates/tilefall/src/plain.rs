//! 2048 line by line, for screen readers and pipes.

use std::io;

use anyhow::{Result, ensure};
use tilefall_core::{merge::Board, text};
use tilefall_play::merge::{Command, Outcome};

use crate::output::remark;
use crate::{files, merge_table::MergeTable, output::say, report};

const HELP: &str = "Type left, up, right or down (or l, u, r, d), undo, redo, hint, board, review, new, export, help or quit.";

/// Aligned rows that the board reader reads back.
pub fn grid(board: &Board) -> String {
    let width = board.largest().to_string().len();
    let cell = |value: &u64| format!("{:>width$}", if *value == 0 { ".".into() } else { value.to_string() });
    let rows: Vec<_> =
        board.to_rows().iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join("  ")).collect();
    rows.join("\n")
}

pub fn play(mut table: MergeTable) -> Result<()> {
    table.keeper.notice.take().inspect(|notice| remark(notice));
    say(&format!("{HELP}\n{}\nScore {}.", grid(table.session.game().board()), table.session.game().score()))?;
    let mut told = None;
    'lines: for line in files::lines(io::stdin().lock())? {
        for word in text::words(&line?.replace(',', " ").to_ascii_lowercase()) {
            match word {
                "quit" | "q" | "exit" => break 'lines,
                "help" | "?" => say(HELP)?,
                "export" => say(&table.export())?,
                "review" => {
                    let (game, advice) =
                        (table.session.game(), |number| format!("To play from here, type @{number}"));
                    say(&report::merge::text(
                        &report::merge::review(game, &mut table.coach),
                        game,
                        false,
                        &advice,
                    ))?;
                }
                _ => obey(&mut table, word)?,
            }
            if told != table.keeper.trouble {
                told = table.keeper.trouble.clone();
                remark(&told.as_ref().map_or("Saving works again.".into(), |cause| {
                    format!("Not saved: {cause}. Try export.")
                }));
            }
            table.keeper.notice.take().inspect(|notice| remark(notice));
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
    let number = word.strip_prefix('@').and_then(|number| number.parse::<usize>().ok());
    if let Some(number) = number.filter(|number| (1..=table.session.game().moves()).contains(number)) {
        let outcome = table.play_from(number - 1);
        return tell(table, &outcome);
    }
    let command = match (word, word.parse()) {
        (_, Ok(direction)) => Command::Move(direction),
        ("undo", _) => Command::Undo,
        ("redo", _) => Command::Redo,
        ("hint", _) => Command::Hint,
        ("board" | "b", _) => Command::ReadBoard,
        ("new", _) => Command::NewGame,
        _ => {
            remark(&format!("{} is not a command. {HELP}", text::quote(word)));
            return Ok(());
        }
    };
    let outcome = table.apply(command, 0.0);
    tell(table, &outcome)
}

fn tell(table: &MergeTable, outcome: &Outcome) -> Result<()> {
    say(&outcome.speech)?;
    if outcome.changed {
        say(&grid(table.session.game().board()))?;
    }
    Ok(())
}
