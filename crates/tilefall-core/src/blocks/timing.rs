//! How long things take. Moments are microseconds of play.

use super::{Handling, Mode, Rules};

pub(super) const MILLISECOND: u64 = 1000;
pub(super) const LOCK_DELAY: u64 = 500 * MILLISECOND;

/// (0.8 − 0.007(L−1))^(L−1) seconds a row, for levels 1 to 18. Beyond them gravity is instant.
const MICROS_A_ROW: [u32; 18] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457,
];
/// For levels 0 to 9 of Classic.
const FRAMES_A_ROW: [u8; 10] = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6];
/// Classic runs at 60.0988 Hz: this many frames in `MICROS`.
const FRAMES: u64 = 600_988;
const MICROS: u64 = 10_000_000_000;

pub(super) const CLASSIC_DAS: u64 = 16;
const CLASSIC_ARR: u64 = 6;
const CLASSIC_SOFT_DROP: u64 = 2;

/// The frame of Classic that `moment` lies in.
pub(super) fn frame(moment: u64) -> u64 {
    moment * FRAMES / MICROS
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Delay {
    Micros(u64),
    /// Ends as a frame begins.
    Frames(u64),
}

impl Delay {
    pub(super) fn after(self, moment: u64) -> u64 {
        match self {
            Self::Micros(micros) => moment + micros,
            Self::Frames(frames) => ((frame(moment) + frames) * MICROS).div_ceil(FRAMES),
        }
    }

    /// From a press to the first repeat, and between repeats.
    pub(super) fn repeat(rules: Rules, handling: Handling) -> [Self; 2] {
        if rules.is_classic() {
            return [CLASSIC_DAS, CLASSIC_ARR].map(Self::Frames);
        }
        [handling.das, handling.arr].map(|millis| Self::Micros(u64::from(millis) * MILLISECOND))
    }

    /// The time for a row, if the piece falls at all. `soft` is the handling, while soft drop is held.
    pub(super) fn fall(rules: Rules, mode: Mode, level: u32, soft: Option<Handling>) -> Option<Self> {
        if rules.is_classic() {
            let frames = match level {
                0..=9 => FRAMES_A_ROW[level as usize].into(),
                10..=12 => 5,
                13..=15 => 4,
                16..=18 => 3,
                19..=28 => 2,
                _ => 1,
            };
            return Some(Self::Frames(if soft.is_some() { CLASSIC_SOFT_DROP.min(frames) } else { frames }));
        }
        let gravity = match rules.parts().gravity.0 {
            _ if mode == Mode::Zen => None,
            _ if mode == Mode::Versus => Some(MICROS_A_ROW[0]),
            Some(rows) => 100_000_000u32.checked_div(rows),
            None => Some(MICROS_A_ROW.get(level as usize - 1).copied().unwrap_or(0)),
        };
        let micros = match soft {
            // However weak gravity is, a soft drop is no slower than on level 1.
            Some(handling) => {
                let base = gravity.unwrap_or(u32::MAX).min(MICROS_A_ROW[0]);
                base.checked_div(handling.soft_drop.into()).unwrap_or(0)
            }
            None => gravity?,
        };
        Some(Self::Micros(micros.into()))
    }

    /// Classic's pause after a lock at `moment` whose lowest cell is in row `bottom`.
    pub(super) fn classic_entry(moment: u64, bottom: i32, cleared: bool) -> Self {
        let entry = (10 + (bottom as u64 + 2) / 4 * 2).min(18);
        // The clear's animation steps on every fourth frame, so it first waits for one of those.
        let clear = if cleared { 20 - frame(moment) % 4 } else { 0 };
        Self::Frames(entry + clear)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gravity_table_follows_its_formula() {
        for (steps, micros) in (0..).zip(MICROS_A_ROW) {
            assert_eq!(f64::from(micros), ((0.8 - 0.007 * f64::from(steps)).powi(steps) * 1e6).round());
        }
    }
}
