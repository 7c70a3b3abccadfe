//! How a game stands against a result to beat.

use serde::Serialize;

use crate::Standing;

/// What has come of a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ChallengeVerdict"))]
pub enum Verdict {
    /// The game goes on.
    Open,
    /// By the player alone.
    Beaten,
    /// After an undo, a hint or autoplay, which is no win.
    PassedWithHelp,
    /// The game ended on the very same result.
    Tied,
    /// The game ended short of it.
    Missed,
}

/// A result to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Challenge {
    /// Points, or milliseconds.
    pub target: u64,
    /// Whether it is a time.
    pub timed: bool,
    /// How the game stands against it.
    #[cfg_attr(feature = "typescript", tsify(type = "ChallengeVerdict"))]
    pub verdict: Verdict,
}

impl Challenge {
    pub(crate) fn new(target: u64, standing: &Standing, has_help: bool) -> Self {
        let verdict = match standing.result {
            Some(result) if standing.measure.beats(result, target) && has_help => Verdict::PassedWithHelp,
            Some(result) if standing.measure.beats(result, target) => Verdict::Beaten,
            _ if !standing.over => Verdict::Open,
            Some(result) if result == target => Verdict::Tied,
            _ => Verdict::Missed,
        };
        Self { target, timed: standing.is_timed(), verdict }
    }
}
