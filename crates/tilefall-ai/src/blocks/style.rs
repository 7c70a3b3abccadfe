//! What the bot plays for.

use tilefall_core::blocks::{Game, Mode};

use super::{Step, learned::Flaws};

/// A way to play. Each has weights of its own, which estimate how much of its reward is still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Style {
    /// The most attack, while it outlasts an opponent's.
    Versus,
    /// The most points, with spins and back to back.
    Score,
    /// Quads on a low stack with no holes, as a person can follow.
    Clean,
    /// As clean, but any line will do.
    Sprint,
    /// As clean, but through garbage.
    Dig,
}

/// The reward of a placement, as what each thing adds to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    attack: f32,
    point: f32,
    lines: [f32; 5],
    dug: f32,
    tuck: f32,
    /// For each row that has a covered cell.
    hole: f32,
    /// For each row above the comfortable height.
    height: f32,
    comfortable: i32,
    /// About the opposite of the mean reward, so that values lie around zero.
    piece: f32,
    /// What a reward is worth one piece later.
    pub(super) discount: f32,
    pub(super) top_out: f32,
}

const NOTHING: Aim = Aim {
    attack: 0.0,
    point: 0.0,
    lines: [0.0; 5],
    dug: 0.0,
    tuck: 0.0,
    hole: 0.0,
    height: 0.0,
    comfortable: 0,
    piece: 0.0,
    discount: 0.97,
    top_out: -30.0,
};
const TIDY: Aim = Aim { tuck: -0.5, hole: -0.3, height: -0.05, comfortable: 9, discount: 0.93, ..NOTHING };

impl Style {
    /// Every style.
    pub const ALL: [Self; 5] = [Self::Versus, Self::Score, Self::Clean, Self::Sprint, Self::Dig];
    /// In the order of [`Self::ALL`].
    pub const NAMES: [&str; 5] = ["versus", "score", "clean", "sprint", "dig"];

    /// As commands and JSON spell it.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The one that suits the player of `game`, which may be one side of a match in another program.
    pub fn of_game(game: &Game) -> Self {
        let is_match = game.origin().is_some_and(|origin| origin.round.is_some());
        if is_match { Self::Versus } else { Self::of(game.setup().mode()) }
    }

    /// The one that suits a person in `mode`.
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Versus => Self::Versus,
            Mode::Ultra => Self::Score,
            _ if mode.is_sprint() => Self::Sprint,
            _ if mode.dig_goal().is_some() => Self::Dig,
            _ => Self::Clean,
        }
    }

    /// For a review: the value of a stack that is as good as they get, and the loss that makes a blunder.
    pub(super) fn yardsticks(self) -> (f64, f64) {
        [(3.0, 7.0), (3.0, 4.5), (2.0, 3.5), (1.0, 2.2), (2.0, 3.5)][self as usize]
    }

    pub(super) fn aim(self) -> Aim {
        match self {
            Self::Versus => Aim { attack: 1.0, piece: -0.85, top_out: -40.0, ..NOTHING },
            Self::Score => Aim { point: 1.0 / 400.0, piece: -0.75, ..NOTHING },
            Self::Clean => Aim { lines: [0.0, 0.3, 0.9, 1.5, 4.0], piece: -0.2, ..TIDY },
            Self::Sprint => Aim { lines: [0.0, 0.5, 1.0, 1.5, 2.0], piece: -0.1, ..TIDY },
            Self::Dig => Aim { dug: 2.0, hole: 0.0, comfortable: 14, piece: -0.7, ..TIDY },
        }
    }
}

impl Aim {
    /// From an aim that is quickly learned, at 0, to this one, at 1. Weights that start on the real aim
    /// settle for staying alive at the top of the field.
    pub(super) fn eased(self, warmed_up: f32) -> Self {
        let blend = |easy: f32, real: f32| easy + (real - easy) * warmed_up;
        let (hole, piece) = (blend(self.hole.min(-0.1), self.hole), blend(-0.2, self.piece));
        Self { hole, piece, discount: blend(0.8, self.discount), top_out: blend(-15.0, self.top_out), ..self }
    }

    #[inline(always)]
    pub(super) fn of_step(&self, step: &Step) -> f32 {
        let tuck = if step.tucked { self.tuck } else { 0.0 };
        if step.earned.points == 0 {
            return self.piece + tuck;
        }
        let earned = self.attack * step.earned.attack as f32 + self.point * step.earned.points as f32;
        self.piece + tuck + earned + self.lines[step.lines] + self.dug * f32::from(step.dug)
    }

    #[inline(always)]
    pub(super) fn of_flaws(&self, flaws: Flaws) -> f32 {
        self.hole * flaws.holed_rows as f32 + self.height * (flaws.top - self.comfortable).max(0) as f32
    }
}
