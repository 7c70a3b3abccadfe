//! A hint in words.

use std::fmt::Display;

use serde_json::{Value, json};
use tilefall_ai::merge::{Hint, Measure, RISK_MOVES, Reason};
use tilefall_core::merge::Direction;

use crate::{
    merge::speech,
    words::{Phrase, Words, grouped, join, phrases},
};

phrases! {
    LEFT "coachLeft" "left"
    UP "coachUp" "up"
    RIGHT "coachRight" "right"
    DOWN "coachDown" "down"
    ONLY_MOVE "coachOnlyMove" "{direction} is the only move."
    SAFER "coachSafer" "{direction} cuts the risk of losing in the next {moves} moves to {risk}, from {rivalRisk} with {rival}."
    MAKES "coachMakes" "{direction} merges two {half}s into {tile}."
    KEEPS_CORNER "coachKeepsCorner" "{direction} keeps your {tile} in a corner, and {rival} would pull it out."
    REACHES_CORNER "coachReachesCorner" "{direction} brings your {tile} into a corner."
    PAIRS "coachPairs" "{direction} lines up two {tile}s, ready to merge."
    MORE_ROOM "coachMoreRoom" "{direction} makes more room: {free} free cells, against {rivalFree} with {rival}."
    HOLDS "coachHolds" "{direction} leaves your {tile} in place, and {rival} would move it."
    LEAVES "coachLeaves" "{direction} leaves {free} cells free, and holds up best over the next few moves."
    LEAVES_ONE "coachLeavesOne" "{direction} leaves one cell free, but holds up best over the next few moves."
    BY_QUICK "coachByQuick" "Quick player: {sentence}"
    BY_EXACT "coachByExact" "Perfect play: {sentence}"
    BY_TABLE "coachByTable" "Exact chances of the next {tile}, if no large tile moves. {sentence}"
    BEST "coachBest" "Best"
    BLOCKED "coachBlocked" "Blocked"
    SAFE "coachSafe" "safe"
    RISK "coachRisk" "{risk} risk"
    OUTLOOK "coachOutlook" "outlook {amount}"
    SAFETY "coachSafety" "safety {amount}"
    CHANCE "coachChance" "chance {amount}"
    POINTS_LESS "coachPointsLess" "{amount} points less"
    MARKS_LESS "coachMarksLess" "{amount} marks less"
    RATING "coachRating" "{direction}: {value}, {risk}."
}

/// A share of the best value that counts as one of the quick player's marks.
const SHARE_A_MARK: f64 = 0.005;

/// One direction, in a few characters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rating {
    /// An outlook; or else "Best", "Blocked", or how far it falls short.
    pub value: String,
    /// "safe", or the risk of losing soon. Empty if it is blocked.
    pub risk: String,
    /// Whether there is a risk.
    pub risky: bool,
    /// Both, as a sentence.
    pub speech: String,
    /// On the quick player's scale, for the bars.
    pub mark: Option<f64>,
}

/// A hint for people.
#[derive(Clone, Debug, PartialEq)]
pub struct Explained {
    /// In the order of [`Direction::ALL`].
    pub ratings: [Rating; 4],
    /// Why the best move is that.
    pub sentence: String,
    /// All of it, to be read out.
    pub speech: String,
}

impl Explained {
    /// Puts `hint` into `words`.
    pub fn new(hint: &Hint, words: &Words) -> Self {
        let ratings = Direction::ALL.map(|direction| rate(hint, direction, words));
        let headline = speech::hint(hint.advice.best(), words);
        let Some((best, reason)) = hint.advice.best().zip(hint.reason) else {
            return Self { ratings, sentence: headline.clone(), speech: headline };
        };
        let reason = tell_reason(reason, best, words);
        let sentence = match hint.advice.measure {
            Measure::Marks => words.say(BY_QUICK, &[("sentence", &reason)]),
            Measure::Solved => words.say(BY_EXACT, &[("sentence", &reason)]),
            Measure::Chance { tile } => words.say(BY_TABLE, &[("sentence", &reason), ("tile", &tile)]),
            Measure::Outlook | Measure::Safety | Measure::Points => reason,
        };
        let said = [headline, sentence.clone()]
            .into_iter()
            .chain(ratings.iter().map(|rating| rating.speech.clone()));
        Self { speech: join(&said.collect::<Vec<_>>(), " "), ratings, sentence }
    }

    /// For [`crate::merge::Session::offer`].
    pub fn marks(&self) -> [Option<f64>; 4] {
        self.ratings.each_ref().map(|rating| rating.mark)
    }
}

/// What scripts get, from the command line and from an element alike.
pub fn hint_json(hint: &Hint, explained: &Explained) -> Value {
    let by_direction = |numbers: [Option<f64>; 4]| {
        Direction::ALL.map(Direction::name).into_iter().zip(numbers).collect::<Value>()
    };
    let mut json = json!({
        "best": hint.advice.best().map(Direction::name),
        "values": by_direction(hint.advice.values),
        "leaves": hint.advice.leaves,
        "player": hint.advice.measure.player(),
        "measure": hint.advice.measure.name(),
        "depth": hint.advice.depth,
        "risks": by_direction(hint.risks),
        "reason": explained.sentence,
    });
    if let Measure::Chance { tile } = hint.advice.measure {
        json["tile"] = tile.into();
    }
    json
}

fn rate(hint: &Hint, direction: Direction, words: &Words) -> Rating {
    let Some((value, risk)) = hint.advice.values[direction as usize].zip(hint.risks[direction as usize])
    else {
        return Rating {
            value: words.plain(BLOCKED),
            speech: speech::blocked(direction, words),
            ..Rating::default()
        };
    };
    let highest = hint.advice.values.into_iter().flatten().fold(value, f64::max);
    let is_tied = hint.advice.measure == Measure::Solved && highest - value < 0.05;
    let less = if is_tied { 0.0 } else { highest - value };
    let (measure, tell) =
        (hint.advice.measure, |phrase, amount: &str| words.say(phrase, &[("amount", &amount)]));
    let mark = if measure == Measure::Marks { value } else { -less / highest.max(1e-9) / SHARE_A_MARK };
    let share = |phrase| [fine_percent(value), tell(phrase, &fine_percent(value))];
    let [value, spoken] = match measure {
        Measure::Outlook => share(OUTLOOK),
        Measure::Safety => share(SAFETY),
        Measure::Chance { .. } => share(CHANCE),
        _ if is_tied || hint.advice.best() == Some(direction) => [words.plain(BEST), words.plain(BEST)],
        Measure::Solved if less < 10.0 => [format!("−{less:.1}"), tell(POINTS_LESS, &format!("{less:.1}"))],
        Measure::Points | Measure::Solved => {
            let points = roughly(less);
            let short =
                if points < 1000 { points.to_string() } else { format!("{}k", points as f64 / 1000.0) };
            [format!("−{short}"), tell(POINTS_LESS, &grouped(points))]
        }
        Measure::Marks => {
            let amount = format!("{:.1}", less.max(0.1));
            [format!("−{amount}"), tell(MARKS_LESS, &amount)]
        }
    };
    let risky = risk > 0.0;
    let risk = if risky { words.say(RISK, &[("risk", &percent(risk))]) } else { words.plain(SAFE) };
    let speech = words
        .say(RATING, &[("direction", &speech::name(direction, words)), ("value", &spoken), ("risk", &risk)]);
    Rating { value, risk, risky, speech, mark: Some(mark) }
}

/// To two digits, which is all that an estimate can vouch for.
fn roughly(points: f64) -> u64 {
    let unit = 10u64.pow((points as u64).max(10).ilog10() - 1);
    ((points / unit as f64).round() as u64 * unit).max(1)
}

/// With a second decimal near the top, where moves differ by less than a tenth.
pub fn fine_percent(share: f64) -> String {
    match 100.0 * share {
        percent if !(0.99..1.0).contains(&share) => format!("{percent:.1}%"),
        percent => format!("{:.2}%", percent.min(99.99)),
    }
}

/// Only what is impossible is 0%, and only what is certain 100%.
pub(super) fn percent(share: f64) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => "<1%".into(),
        100.0 if share < 1.0 - 1e-9 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

pub(super) fn tell_reason(reason: Reason, best: Direction, words: &Words) -> String {
    let direction = speech::name(best, words);
    let name = |rival: Direction| words.plain([LEFT, UP, RIGHT, DOWN][rival as usize]);
    let say = |phrase: &Phrase, values: &[(&str, &dyn Display)]| {
        words.say(phrase, &[&[("direction", &direction as &dyn Display)], values].concat())
    };
    match reason {
        Reason::OnlyMove => say(ONLY_MOVE, &[]),
        Reason::Safer { risk, rival, rival_risk } => say(
            SAFER,
            &[
                ("moves", &RISK_MOVES),
                ("risk", &percent(risk)),
                ("rival", &name(rival)),
                ("rivalRisk", &percent(rival_risk)),
            ],
        ),
        Reason::Makes { tile } => say(MAKES, &[("half", &(tile / 2)), ("tile", &tile)]),
        Reason::KeepsCorner { tile, rival } => say(KEEPS_CORNER, &[("tile", &tile), ("rival", &name(rival))]),
        Reason::ReachesCorner { tile } => say(REACHES_CORNER, &[("tile", &tile)]),
        Reason::Pairs { tile } => say(PAIRS, &[("tile", &tile)]),
        Reason::MoreRoom { free, rival, rival_free } => {
            say(MORE_ROOM, &[("free", &free), ("rival", &name(rival)), ("rivalFree", &rival_free)])
        }
        Reason::Holds { tile, rival } => say(HOLDS, &[("tile", &tile), ("rival", &name(rival))]),
        Reason::Leaves { free: 1 } => say(LEAVES_ONE, &[]),
        Reason::Leaves { free } => say(LEAVES, &[("free", &free)]),
    }
}
