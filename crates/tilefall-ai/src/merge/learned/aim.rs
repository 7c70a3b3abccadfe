//! What a network learns to foresee, and how the trainer plays for it.

use tilefall_core::random::Random;

use super::{
    Packed, hazard,
    order::{faults, hollows},
    packed::Slid,
    ranks::ranked,
};

/// The value of certain survival. It is of the order of a score, so all aims pack with like units.
pub const CERTAIN: f32 = 100_000.0;
/// The steady player makes one move in this many at random.
const SLIP_EVERY: u32 = 10;
/// The mean of the span, in moves, that the steady player has to survive.
const HORIZON: u32 = 200;

/// The like for [`Aim::Safety`]: about the moves that it takes to make 1024.
const SAFE_HORIZON: u32 = 500;
/// What each of a board's [`faults`] costs on each move, as a chance of losing. Its real harm lies beyond the
/// horizon, and without this the network lines its tiles up in a snake.
const FAULT_COST: f32 = 0.0004;
/// What a search adds to the chance of losing for each of a board's [`hollows`]. Training seldom meets such
/// boards, and a search would seek out those that the network overrates.
const HOLLOW_RISK: f32 = 0.1;
const USUAL_HAZARD: f32 = 0.05;

/// What a network's values mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The points still to come, with the best play that the network knows.
    Points,
    /// The chance that a steady but fallible player lives on. A flawless player gets out of nearly any mess,
    /// so only this sees what an untidy board costs a person.
    Survival,
    /// Less than 0 by the chance of losing in the next few hundred moves, with the best play that it knows.
    Safety,
}

/// A board after a move in training, and what the move itself was worth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    pub(super) board: Packed,
    pub(super) reward: f32,
    /// How much the board before learns from the rest of the game, and not from this board's value.
    pub(super) trace: f32,
}

impl Aim {
    /// Every one.
    pub const ALL: [Self; 3] = [Self::Points, Self::Survival, Self::Safety];

    /// As in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Survival => "survival",
            Self::Safety => "safety",
        }
    }

    /// A board as the network sees it.
    #[inline(always)]
    pub(super) fn view(self, board: Packed) -> Packed {
        if self == Self::Safety { ranked(board) } else { board }
    }

    /// What a sum of weights stands for.
    #[inline(always)]
    pub(super) fn value(self, sum: f32) -> f32 {
        if self == Self::Safety { -hazard::of(sum) } else { sum }
    }

    /// How far to move the sum that gave `value`.
    #[inline(always)]
    pub(super) fn error(self, value: f32, target: f32) -> f32 {
        if self == Self::Safety { hazard::error(-value, -target) } else { target - value }
    }

    /// What a point of the score is worth.
    #[inline(always)]
    pub(crate) fn point(self) -> f32 {
        if self == Self::Points { 1.0 } else { 0.0 }
    }

    /// The value of a lost board.
    #[inline(always)]
    pub(super) fn lost(self) -> f32 {
        if self == Self::Safety { -1.0 } else { 0.0 }
    }

    /// What a search makes of the network's value of a board. To live is never worse than to lose.
    #[inline(always)]
    pub(crate) fn at_leaf(self, board: Packed, value: f32) -> f32 {
        match self {
            Self::Points | Self::Survival => value.max(1.0),
            Self::Safety => {
                let add_hollow = |hazard: f32, _| hazard + HOLLOW_RISK * (1.0 - hazard);
                -hazard::with_search((0..hollows(board)).fold(-value, add_hollow).min(0.999))
            }
        }
    }

    /// How much of its usual effort a search should spend when the best move has this value.
    pub(super) fn care(self, best: f32) -> f32 {
        match self {
            Self::Points => 1.0,
            // It plays the easy part of a game, and a review searches every move with it.
            Self::Survival => 0.1,
            Self::Safety => (hazard::without_search(-best) / USUAL_HAZARD).clamp(0.25, 8.0),
        }
    }

    /// A move that looks worse than this beside the `best` is not worth a deeper search.
    #[inline(always)]
    pub(super) fn bar(self, best: f32) -> f32 {
        best * if self == Self::Safety { hazard::with_search(1.25) } else { 0.95 }
    }

    pub(super) fn discount(self) -> f32 {
        match self {
            Self::Points => 1.0,
            Self::Survival => 1.0 - 1.0 / HORIZON as f32,
            Self::Safety => 1.0 - 1.0 / SAFE_HORIZON as f32,
        }
    }

    /// The usual [`Step::trace`], known as λ.
    fn trace(self) -> f32 {
        if self == Self::Safety { 0.7 } else { 0.5 }
    }

    /// Slips in a hundred moves of one game or drill. Careless play shows the network the boards that people bring to
    /// it, and careful play the large tiles.
    pub(super) fn practice_slips(self, random: &mut Random) -> u32 {
        match self {
            Self::Points => 0,
            Self::Safety => 2 * random.below(2),
            Self::Survival => [5, 10, 10, 20, 30, 40][random.below(6) as usize],
        }
    }

    /// The way to go and its step, or `None` if every way is blocked.
    #[inline(always)]
    pub(super) fn choose(
        self,
        slides: &[Slid; 4],
        mut values: [f32; 4],
        slips: u32,
        random: &mut Random,
    ) -> Option<(usize, Step)> {
        let gain = |way: usize| match self {
            Self::Points => slides[way].gained as f32,
            Self::Survival => CERTAIN / HORIZON as f32,
            Self::Safety => -FAULT_COST * faults(slides[way].board) as f32,
        };
        (0..4).for_each(|way| values[way] = gain(way) + self.discount() * values[way]);
        let best = best_of(values)?;
        let open = || (0..4).filter(|&way| values[way].is_finite());
        let worth = match self {
            Self::Points | Self::Safety => values[best],
            Self::Survival => {
                let mean = open().map(|way| values[way]).sum::<f32>() / open().count() as f32;
                values[best] + (mean - values[best]) / SLIP_EVERY as f32
            }
        };
        let slipped = slips > 0 && random.below(100) < slips;
        let way = if slipped { open().nth(random.below(open().count() as u32) as usize)? } else { best };
        // The reward makes up the difference, so that the values are the aim's however carelessly it plays.
        let reward = gain(way) + (worth - values[way]);
        // What follows a slip says little about the board before, and would make the values run away.
        Some((
            way,
            Step { board: slides[way].board, reward, trace: if way == best { self.trace() } else { 0.0 } },
        ))
    }
}

/// A value of survival as a chance, from 0 to 1. Always taking the highest of uncertain values makes the best
/// boards seem more than certain, so the top of the scale is bent down, and not cut off.
pub fn chance(value: f32) -> f64 {
    const BEND: f64 = 0.75;
    let share = f64::from(value / CERTAIN).max(0.0);
    let over = (share - BEND).max(0.0) / (1.0 - BEND);
    share.min(BEND) + (1.0 - BEND) * over / (1.0 + over * over).sqrt()
}

/// The first of the highest, unless all are blocked.
#[inline]
pub fn best_of(values: [f32; 4]) -> Option<usize> {
    let best = (1..4).fold(0, |best, way| if values[way] > values[best] { way } else { best });
    (values[best] > f32::NEG_INFINITY).then_some(best)
}
