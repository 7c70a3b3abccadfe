//! The times at which a race passes its checkpoints.

use tilefall_core::blocks::{Game, Mode, Playback, State};

use crate::{say, words::Words};

/// Milliseconds at each checkpoint. A race of up to 40 lines has four, and the rest are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SplitTimes(pub [u32; Self::MOST]);

/// How a race compared with another at a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "BlocksSplit"))]
pub struct Split {
    /// The lines, or rows of garbage, that had been cleared there.
    pub lines: u32,
    /// In milliseconds. It is negative for a lead.
    pub behind: i32,
}

/// The lines of each checkpoint. The last is the finish.
fn checkpoints(mode: Mode) -> Vec<u32> {
    let goal = mode.line_goal().or(mode.dig_goal()).filter(|_| mode.is_race());
    let of_goal = |goal: u32| {
        let count = if goal > 40 { SplitTimes::MOST as u32 } else { 4 };
        (1..=count).map(|index| (goal * index).div_ceil(count)).collect()
    };
    goal.map_or_else(Vec::new, of_goal)
}

/// How many checkpoints lie behind.
pub(super) fn passed(mode: Mode, state: &State) -> usize {
    let lines = checkpoints(mode);
    let done = lines.last().zip(state.lines_left()).map_or(0, |(goal, left)| goal.saturating_sub(left));
    lines.partition_point(|&lines| lines <= done)
}

impl SplitTimes {
    /// No race has more checkpoints.
    pub const MOST: usize = 10;

    /// Of a whole game.
    pub fn of(game: &Game) -> Self {
        let (mut playback, mut times, mut known) = (Playback::new(game.clone()), Self::default(), 0);
        while playback.step().is_some() {
            let passed = passed(game.setup().mode(), playback.state());
            times.0[known..passed].fill(playback.state().time());
            known = passed;
        }
        times
    }

    /// For a game that has just passed a checkpoint.
    pub(super) fn compare(&self, mode: Mode, state: &State) -> Option<Split> {
        let index = passed(mode, state).checked_sub(1)?;
        let time = Some(self.0[index]).filter(|&time| time > 0)?;
        Some(Split { lines: checkpoints(mode)[index], behind: state.time().wrapping_sub(time) as i32 })
    }
}

impl Split {
    /// Such as "20 lines: 1.4 s ahead".
    pub fn tell(self, words: &Words) -> String {
        let key = if self.behind > 0 { "splitBehind" } else { "splitAhead" };
        say!(words, key, lines = self.lines, seconds = seconds(self.behind.unsigned_abs(), words))
    }
}

/// To a tenth. It is text, as a phrase writes a number with no decimals.
pub(super) fn seconds(milliseconds: u32, words: &Words) -> String {
    let tenths = milliseconds.saturating_add(50) / 100;
    words.decimal(&format!("{}.{}", tenths / 10, tenths % 10))
}
