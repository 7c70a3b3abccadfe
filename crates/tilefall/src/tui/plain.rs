//! 2048 line by line, for screen readers and pipes.

use std::io;

use anyhow::{Result, anyhow};
use tilefall_core::text;
use tilefall_play::{
    AnyHabit,
    merge::{
        Command, Outcome,
        coaching::{story, tell_lesson, tell_move},
    },
};

use crate::{
    games::MergeController,
    io::{
        files,
        output::{remark, say},
        system::words,
    },
    phrase, report,
};

pub fn play(mut game: MergeController) -> Result<()> {
    game.saving.take_notice().inspect(|notice| remark(notice));
    let start = game.session().game();
    say(&format!(
        "{}\n{}\n{}",
        phrase!("plainHelp"),
        start.board().to_grid(),
        phrase!("sayScore", score = start.score().to_string())
    ))?;
    let mut told = None;
    'lines: for line in files::lines(io::stdin().lock())? {
        for word in text::words(&line?.replace(',', " ").to_ascii_lowercase()) {
            match word {
                "quit" | "q" | "exit" => break 'lines,
                "help" | "?" => say(&phrase!("plainHelp"))?,
                "export" => say(&game.saving.export())?,
                "review" => say(&review(&mut game))?,
                _ => obey(&mut game, word)?,
            }
            if told != game.saving.trouble() {
                told = game.saving.trouble();
                remark(
                    &told
                        .as_deref()
                        .map_or(phrase!("savingAgain"), |cause| phrase!("plainNotSaved", cause = cause)),
                );
            }
            game.saving.take_notice().inspect(|notice| remark(notice));
        }
    }
    game.saving.trouble().map_or(Ok(()), |cause| Err(anyhow!("the game is not saved: {cause}")))
}

/// The lessons first, and then the moves that mattered most, each with its board.
fn review(game: &mut MergeController) -> String {
    let mut played = game.session().game().clone();
    let (review, words) = (report::merge::review(&played, &mut game.coach), words());
    if review.moves.is_empty() {
        return story(&review, &words);
    }
    let lessons = (1..).zip(review.lessons().into_iter().take(AnyHabit::MOST_TOLD));
    let tell = |(number, lesson): (u32, _)| {
        let label = phrase!("lessonNumber", number = number);
        phrase!("labelledFigure", label = label, value = tell_lesson(&lesson, &review, &words))
    };
    let mut parts: Vec<_> = lessons.map(tell).collect();
    let accuracy = phrase!("accuracyInFull", accuracy = words.decimal(&format!("{:.1}", review.accuracy())));
    parts.push(format!("{accuracy} {}", story(&review, &words)));
    for (_, index) in report::merge::landmarks(&review).marked() {
        played.seek(index);
        let heading = phrase!("reviewMoment", unit = "move", number = index + 1);
        let (board, told) = (played.board().to_grid(), tell_move(&review.moves[index], &words));
        let offer = phrase!("plainPlayFrom", number = (index + 1).to_string());
        parts.push(format!("{heading}\n{board}\n{told}\n{offer}"));
    }
    parts.join("\n\n")
}

fn obey(game: &mut MergeController, word: &str) -> Result<()> {
    let number = word.strip_prefix('@').and_then(|number| number.parse::<usize>().ok());
    if let Some(number) = number.filter(|number| (1..=game.session().game().moves()).contains(number)) {
        let outcome = game.play_from(number - 1);
        return tell(game, &outcome);
    }
    let command = match (word, word.parse()) {
        (_, Ok(direction)) => Command::Move(direction),
        ("undo", _) => Command::Undo,
        ("redo", _) => Command::Redo,
        ("hint", _) => Command::Hint,
        ("board" | "b", _) => Command::ReadBoard,
        ("new", _) => Command::NewGame,
        _ => {
            remark(&phrase!("plainUnknown", word = text::quote(word)));
            return Ok(());
        }
    };
    let outcome = game.apply(command, 0.0);
    tell(game, &outcome)
}

fn tell(game: &MergeController, outcome: &Outcome) -> Result<()> {
    say(&outcome.speech)?;
    if outcome.changed {
        say(&game.session().game().board().to_grid())?;
    }
    Ok(())
}
