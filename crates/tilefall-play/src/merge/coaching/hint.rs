//! A hint in words.

use tilefall_ai::{
    Grade,
    merge::{Hint, Level, Measure},
};
use tilefall_core::merge::Direction;

use super::reason::tell_reason;
use crate::{
    merge::speech,
    say,
    words::{Words, join},
};

/// A share of the best value that counts as one of the quick player's marks.
const SHARE_A_MARK: f64 = 0.005;

/// One direction, in a few characters.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rating {
    /// A word such as "Best" or "Blocked", an exact chance, or how far it falls short.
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
        let Some((best, reason)) = hint.advice.best().zip(hint.reason.as_ref()) else {
            return Self { ratings, sentence: headline.clone(), speech: headline };
        };
        let reason = tell_reason(reason, best, words);
        let sentence = match hint.advice.measure {
            Measure::Marks => say!(words, "coachByQuick", sentence = reason),
            Measure::Solved => say!(words, "coachByExact", sentence = reason),
            Measure::Chance { tile } => {
                say!(words, "coachByTable", sentence = reason, tile = tile.to_string())
            }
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

fn rate(hint: &Hint, direction: Direction, words: &Words) -> Rating {
    let Some((value, risk)) = hint.advice.values[direction as usize].zip(hint.risks[direction as usize])
    else {
        return Rating {
            value: say!(words, "coachBlocked"),
            speech: speech::blocked(direction, words),
            ..Rating::default()
        };
    };
    let highest = hint.advice.values.into_iter().flatten().fold(value, f64::max);
    let is_tied = hint.advice.measure == Measure::Solved && highest - value < 0.05;
    let less = if is_tied { 0.0 } else { highest - value };
    let (measure, tell) = (hint.advice.measure, |phrase, amount: &str| say!(words, phrase, amount = amount));
    let mark = if measure == Measure::Marks { value } else { -less / highest.max(1e-9) / SHARE_A_MARK };
    // An estimate that has not been checked by playing on deserves a word, and no number.
    let word = |phrase| {
        let key = match Level::default().grade(highest, less) {
            _ if hint.advice.best() == Some(direction) => "coachBest",
            Grade::Forced | Grade::Best | Grade::Good => "coachGood",
            Grade::Inaccuracy => "coachWeak",
            Grade::Mistake | Grade::Blunder => "coachBad",
        };
        [say!(words, key), tell(phrase, &say!(words, key))]
    };
    let [value, spoken] = match measure {
        Measure::Outlook => word("coachOutlook"),
        Measure::Safety => word("coachSafety"),
        Measure::Chance { .. } => {
            let chance = words.decimal(&fine_percent(value));
            [chance.clone(), tell("coachChance", &chance)]
        }
        _ if is_tied || hint.advice.best() == Some(direction) => {
            [say!(words, "coachBest"), say!(words, "coachBest")]
        }
        Measure::Solved if less < 10.0 => {
            let amount = words.decimal(&format!("{less:.1}"));
            [format!("−{amount}"), tell("coachPointsLess", &amount)]
        }
        Measure::Points | Measure::Solved => {
            let points = roughly(less);
            let short =
                if points < 1000 { points.to_string() } else { format!("{}k", points as f64 / 1000.0) };
            [format!("−{}", words.decimal(&short)), say!(words, "coachPointsLess", amount = points)]
        }
        Measure::Marks => {
            let amount = words.decimal(&format!("{:.1}", less.max(0.1)));
            [format!("−{amount}"), tell("coachMarksLess", &amount)]
        }
    };
    let risky = risk > 0.0;
    let risk = if risky { say!(words, "coachRisk", risk = percent(risk)) } else { say!(words, "coachSafe") };
    let speech = say!(
        words,
        "coachRating",
        direction = speech::name(direction, words),
        value = spoken,
        risk = risk.clone()
    );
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
pub fn percent(share: f64) -> String {
    match (share * 100.0).round() {
        0.0 if share > 0.0 => "<1%".into(),
        100.0 if share < 1.0 - 1e-9 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}
