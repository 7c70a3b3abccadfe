//! A review of Blocks in words, the same in every front end.

use tilefall_ai::{
    Grade,
    blocks::{Judged, Reason, Review, Style},
};
use tilefall_core::blocks::{Piece, Placement};

use crate::words::{grouped, join};

const CLEARS: [&str; 4] = ["single", "double", "triple", "quad"];

fn count(number: u32, thing: &str) -> String {
    format!(
        "{number} {thing}{}",
        if number == 1 {
            ""
        } else if thing.ends_with('s') {
            "es"
        } else {
            "s"
        }
    )
}

/// What the game was judged by, and where it was lost.
pub fn story(review: &Review) -> String {
    if review.moves.is_empty() {
        return "No piece has been placed yet.".into();
    }
    let aim = match review.style {
        Some(Style::Versus) => "Judged by attack and safety.",
        Some(Style::Score) => "Judged by points, with spins and back to back.",
        Some(Style::Clean) => "Judged by clean stacking for quads.",
        Some(Style::Sprint) => "Judged by clean, low stacking.",
        Some(Style::Dig) => "Judged by how fast the garbage goes.",
        None => "Under these rules the quick player judges, so the figures are rough.",
    };
    let fall =
        review.fall().map(|index| format!("The game was lost from piece {} on.", grouped(index as u64 + 1)));
    let wasted: u32 = review.moves.iter().map(|one| one.lock.wasted).sum();
    let finesse = (wasted > 0).then(|| format!("You wasted {}.", count(wasted, "key press")));
    join(&[fall.unwrap_or_default(), aim.into(), finesse.unwrap_or_default()], " ")
}

/// Such as "L in columns 4–6". Columns count from 1 at the left.
pub fn whereabouts(piece: Piece) -> String {
    match columns_of(piece) {
        (from, to) if from == to => format!("{} in column {from}", piece.kind()),
        (from, to) => format!("{} in columns {from}–{to}", piece.kind()),
    }
}

/// The better placement, in a few characters, such as "L at 4–6".
pub fn contrast(one: &Judged) -> String {
    match columns_of(one.best.piece) {
        (from, to) if from == to => format!("{} at {from}", one.best.piece.kind()),
        (from, to) => format!("{} at {from}–{to}", one.best.piece.kind()),
    }
}

/// Its first and last, counted from 1.
fn columns_of(piece: Piece) -> (i32, i32) {
    let columns = piece.cells().map(|(x, _)| x + 1);
    (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0))
}

/// What came of one placement, and what would have been better.
pub fn tell_move(one: &Judged) -> String {
    let played = whereabouts(one.lock.piece);
    let verdict = match one.grade {
        Grade::Forced => "every placement would have topped out",
        Grade::Best => "no placement was better",
        Grade::Good => "a good placement",
        Grade::Inaccuracy => "an inaccuracy",
        Grade::Mistake => "a mistake",
        Grade::Blunder => "a blunder",
    };
    let better = one.reason.map(|reason| {
        let way = match whereabouts(one.best.piece) {
            place if one.best.piece.kind() != one.lock.piece.kind() => {
                format!("to swap with hold, for the {place}")
            }
            place if place != played => format!("the {place}"),
            _ if one.best.piece.cells().eq(one.lock.piece.cells()) => "to spin it in".into(),
            _ => "to turn it another way there".into(),
        };
        format!(
            "{} was {way}: {}.",
            if one.grade == Grade::Good { "A little better" } else { "Better" },
            why(reason, one.best)
        )
    });
    let wasted =
        (one.lock.wasted > 0).then(|| format!("It took {} too many.", count(one.lock.wasted, "key press")));
    join(
        &[
            format!("You put the {played}: {verdict}."),
            better.unwrap_or_default(),
            wasted.unwrap_or_default(),
        ],
        " ",
    )
}

fn why(reason: Reason, best: Placement) -> String {
    match reason {
        Reason::TopsOut => "yours tops out".into(),
        Reason::LeavesNoRoom => "yours leaves too little room for the coming pieces".into(),
        Reason::Covers(cells) => format!("yours covers {}", count(cells, "empty cell")),
        Reason::Clears(lines) => {
            let spin = ["", "mini T-spin ", "T-spin "][best.spin as usize];
            format!("that is a {spin}{}", CLEARS[lines as usize - 1])
        }
        Reason::Burns => "it keeps the rows for a better clear".into(),
        Reason::Higher(rows) => format!("it keeps the stack {} lower", count(rows, "row")),
        Reason::Rougher => "it leaves a flatter stack".into(),
        Reason::Ahead => "it suits the coming pieces".into(),
    }
}
