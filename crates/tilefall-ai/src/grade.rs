//! How good a choice was, in any game.

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Grade {
    /// There was no other.
    Forced,
    /// None was better.
    Best,
    /// It cost next to nothing.
    Good,
    /// It cost a little.
    Inaccuracy,
    /// It cost much.
    Mistake,
    /// It put the game in danger.
    Blunder,
}

impl Grade {
    /// In order.
    pub const ALL: [Self; 6] =
        [Self::Forced, Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// As in JSON.
    pub fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// The places of the three costliest choices, the costliest first, and no two nearer than `apart`. A cost is the share
/// of the outlook that was given away, which is also what a grade goes by.
pub(crate) fn moments(costs: impl Iterator<Item = (Grade, f64)>, apart: usize) -> Vec<usize> {
    let is_error = |&(_, (grade, cost)): &(usize, (Grade, f64))| {
        grade > Grade::Good || grade == Grade::Good && cost > 0.0
    };
    let mut errors: Vec<_> = costs.enumerate().filter(is_error).collect();
    errors.sort_by(|(_, one), (_, other)| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
    let mut moments: Vec<usize> = Vec::new();
    for (index, _) in errors {
        if moments.len() < 3 && moments.iter().all(|moment| moment.abs_diff(index) >= apart) {
            moments.push(index);
        }
    }
    moments
}

/// The outlooks after each choice, with the last made 0 if the game `is_lost`.
pub(crate) fn outlooks(after: impl Iterator<Item = f64>, is_lost: bool) -> Vec<f64> {
    let mut outlooks: Vec<f64> = after.collect();
    if is_lost && let Some(last) = outlooks.last_mut() {
        *last = 0.0;
    }
    outlooks
}
