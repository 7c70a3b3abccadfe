//! A review of Blocks in words, the same in every front end.

use tilefall_ai::{
    Grade,
    blocks::{Habit, Judged, Lesson, Reason, Review, Style},
};
use tilefall_core::blocks::{Piece, Placement, Rules};

use super::{finesse::tell_shortest_way, splits::seconds};
use crate::{
    say,
    words::{Words, join},
};

/// What the game was judged by, and where it was lost.
pub fn story(review: &Review, words: &Words) -> String {
    if review.moves.is_empty() {
        return say!(words, "storyNoPiece");
    }
    let aim = match review.style {
        Some(Style::Versus) => "judgedVersus",
        Some(Style::Score) => "judgedScore",
        Some(Style::Clean) => "judgedClean",
        Some(Style::Sprint) => "judgedSprint",
        Some(Style::Dig) => "judgedDig",
        None => "judgedQuick",
    };
    let fall = review.fall().map(|index| say!(words, "storyLostFromPiece", number = index + 1));
    let wasted: u32 = review.moves.iter().map(|one| one.lock.wasted).sum();
    let finesse = (wasted > 0).then(|| say!(words, "storyWasted", count = wasted));
    join(&[fall.unwrap_or_default(), say!(words, aim), finesse.unwrap_or_default()], " ")
}

/// Such as "L in columns 4–6". Columns count from 1 at the left.
pub fn whereabouts(piece: Piece, words: &Words) -> String {
    with_columns(piece, ["pieceInColumn", "pieceInColumns"], words)
}

/// The better placement, in a few characters, such as "L at 4–6".
pub fn contrast(one: &Judged, words: &Words) -> String {
    with_columns(one.best.piece, ["pieceAtColumn", "pieceAtColumns"], words)
}

fn with_columns(piece: Piece, [narrow, wide]: [&str; 2], words: &Words) -> String {
    let columns = piece.cells().map(|(x, _)| x + 1);
    let (from, to) = (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0));
    say!(words, if from == to { narrow } else { wide }, kind = piece.kind().name(), from = from, to = to)
}

/// The keys of a habit's name and of its lesson.
fn phrases(habit: Habit) -> [&'static str; 2] {
    match habit {
        Habit::Holes => ["habitHoles", "lessonHoles"],
        Habit::Jagged => ["habitJagged", "lessonJagged"],
        Habit::Well => ["habitWell", "lessonWell"],
        Habit::Hold => ["habitHold", "lessonHold"],
        Habit::WastedT => ["habitWastedT", "lessonWastedT"],
        Habit::Finesse => ["habitFinesse", "lessonFinesse"],
    }
}

/// What the player does, in a few words.
pub fn habit_name(habit: Habit, words: &Words) -> String {
    say!(words, phrases(habit)[0])
}

/// What to do differently, and how often that came up.
pub fn tell_lesson(lesson: &Lesson, words: &Words) -> String {
    say!(words, phrases(lesson.habit)[1], count = lesson.moves.len())
}

/// The usual time of a piece, and what the hesitations cost. Empty if time does not count.
pub fn tell_pace(review: &Review, words: &Words) -> String {
    let (Some(usual), slow) = (review.usual_time(), review.hesitations()) else { return String::new() };
    let lost = seconds(slow.iter().map(|&index| review.moves[index].milliseconds - usual).sum(), words);
    say!(words, "paceSummary", usual = seconds(usual, words), count = slow.len(), lost = lost)
}

/// What came of one piece: its place, its keys and, if it `is_slow`, its time.
pub fn tell_move(one: &Judged, rules: Rules, is_slow: bool, words: &Words) -> String {
    let mut told = vec![tell_placement(one, words)];
    if one.lock.wasted > 0 {
        let way = tell_shortest_way(rules, one.lock.piece, words);
        told.extend([
            say!(words, "placedWasted", count = one.lock.wasted),
            say!(words, "shortestWay", way = way),
        ]);
    }
    if is_slow {
        told.push(say!(words, "placedSlowly", seconds = seconds(one.milliseconds, words)));
    }
    join(&told, " ")
}

/// How good its place was, and what would have been better.
pub(super) fn tell_placement(one: &Judged, words: &Words) -> String {
    let played = whereabouts(one.lock.piece, words);
    let verdict = match one.grade {
        Grade::Forced => "placedForced",
        Grade::Best => "placedBest",
        Grade::Good => "placedGood",
        Grade::Inaccuracy => "placedInaccuracy",
        Grade::Mistake => "placedMistake",
        Grade::Blunder => "placedBlunder",
    };
    join(&[say!(words, verdict, place = played), tell_better(one, words)], " ")
}

/// What would have been better, and why. Empty if nothing would.
pub fn tell_better(one: &Judged, words: &Words) -> String {
    let Some(reason) = one.reason else { return String::new() };
    let (played, place) = (whereabouts(one.lock.piece, words), whereabouts(one.best.piece, words));
    let way = if one.best.piece.kind() != one.lock.piece.kind() {
        if one.best_takes_hold() { "wayHold" } else { "wayNoHold" }
    } else if place != played {
        "wayElsewhere"
    } else if one.best.piece.cells().eq(one.lock.piece.cells()) {
        "waySpin"
    } else {
        "wayRotated"
    };
    let key = if one.grade == Grade::Good { "placeALittleBetter" } else { "placeBetter" };
    say!(words, key, way = say!(words, way, place = place), why = why(reason, one.best, words))
}

fn why(reason: Reason, best: Placement, words: &Words) -> String {
    match reason {
        Reason::TopsOut => say!(words, "whyTopsOut"),
        Reason::LeavesNoRoom => say!(words, "whyNoRoom"),
        Reason::PerfectClear(pieces) => say!(words, "whyPerfectClear", count = pieces),
        Reason::Covers(cells) => say!(words, "whyCovers", count = cells),
        Reason::Clears(lines) => {
            let clear = say!(words, ["whySingle", "whyDouble", "whyTriple", "whyQuad"][lines as usize - 1]);
            say!(words, ["whyClears", "whyMiniSpin", "whySpin"][best.spin as usize], clear = clear)
        }
        Reason::Burns => say!(words, "whyBurns"),
        Reason::Higher(rows) => say!(words, "whyLower", count = rows),
        Reason::Rougher => say!(words, "whyFlatter"),
        Reason::Ahead => say!(words, "whyAhead"),
    }
}
