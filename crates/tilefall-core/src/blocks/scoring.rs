//! Spins, chains, points and attack.

use super::{Kind, Piece, Stack, shapes::Shapes};

/// By [`Spin`], then by lines. A mini cannot clear three lines, as that fills all four corners.
const POINTS: [[u32; 5]; 3] = [[0, 100, 300, 500, 800], [100, 200, 400, 0, 0], [400, 800, 1200, 1600, 0]];
const ATTACK: [[u32; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 0, 0], [0, 2, 4, 6, 0]];
const PERFECT_POINTS: [u32; 5] = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_QUAD: u32 = 3200;
const PERFECT_ATTACK: u32 = 10;
const COMBO_POINTS: u32 = 50;
const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const CLASSIC_POINTS: [u64; 5] = [0, 40, 100, 300, 1200];

/// Whether a T was turned into its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "internals",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Spin {
    /// It was not, or the piece is no T.
    None,
    /// Three corners are filled, but not both on the side that it points to.
    Mini,
    /// A T-spin.
    Full,
}

impl Spin {
    /// `kick` is the index of the offset used, if the piece's last action was a turn.
    #[cfg_attr(feature = "internals", visibility::make(pub))]
    pub(crate) fn of(stack: &Stack, piece: Piece, kick: Option<usize>) -> Self {
        /// Clockwise from the top left, so a piece points between corner `facing` and the next.
        const CORNERS: [(i8, i8); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];
        const FIFTH: usize = 4;

        let Some(kick) = kick.filter(|_| piece.kind == Kind::T && piece.shapes == Shapes::Seven) else {
            return Self::None;
        };
        let filled = CORNERS.map(|(dx, dy)| stack.is_filled((piece.x + dx).into(), (piece.y + dy).into()));
        let facing = usize::from(piece.facing);
        match filled.iter().filter(|&&filled| filled).count() {
            ..3 => Self::None,
            _ if kick == FIFTH || filled[facing] && filled[(facing + 1) % 4] => Self::Full,
            _ => Self::Mini,
        }
    }
}

/// A locked piece, and what it earned. Classic has no spins, chains, perfect clears or attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Where it locked, before rows were removed.
    pub piece: Piece,
    /// The rows that it completed, as bit `y` for each.
    pub rows: u64,
    /// Whether it was a spin.
    pub spin: Spin,
    /// It is a quad or a clearing spin, and so was the clear before it.
    pub back_to_back: bool,
    /// How many locks in a row cleared lines just before this clear.
    pub combo: u32,
    /// It left the field empty.
    pub perfect: bool,
    /// Points, without those of the drop.
    pub points: u64,
    /// Rows of attack.
    pub attack: u32,
    /// The attack that was left after cancelling waiting garbage.
    pub sent: u32,
    /// Presses beyond the fewest that drop a piece there. Tucks and spins waste none.
    pub wasted: u32,
}

impl Lock {
    /// The piece and its spin.
    #[cfg(feature = "internals")]
    pub fn placement(&self) -> super::Placement {
        super::Placement { piece: self.piece, spin: self.spin }
    }

    pub(super) fn plain(piece: Piece, rows: u64) -> Self {
        let (spin, back_to_back, perfect) = (Spin::None, false, false);
        Self { piece, rows, spin, back_to_back, combo: 0, perfect, points: 0, attack: 0, sent: 0, wasted: 0 }
    }

    /// How many lines it cleared.
    pub fn lines(&self) -> u32 {
        self.rows.count_ones()
    }
}

/// What earlier clears add to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "internals", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chain {
    /// Locks in a row, up to now, that cleared lines.
    pub combo: u32,
    /// The last clear was a quad or a spin.
    pub back_to_back: bool,
}

/// The parts of a [`Lock`] that depend on a [`Chain`], at level 1.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Earned {
    pub points: u32,
    pub attack: u32,
    pub back_to_back: bool,
    pub combo: u32,
}

impl Chain {
    /// Takes in a lock under the modern rules.
    #[inline]
    pub fn earn(&mut self, lines: usize, spin: Spin, perfect: bool) -> Earned {
        let (mut points, mut attack) = (POINTS[spin as usize][lines], ATTACK[spin as usize][lines]);
        if lines == 0 {
            self.combo = 0;
            return Earned { points, attack, back_to_back: false, combo: 0 };
        }
        let is_quad_or_spin = lines == 4 || spin != Spin::None;
        let (back_to_back, combo) = (self.back_to_back && is_quad_or_spin, self.combo);
        *self = Self { combo: combo + 1, back_to_back: is_quad_or_spin };
        if back_to_back {
            points += points / 2;
            attack += 1;
        }
        points += COMBO_POINTS * combo;
        attack += COMBO_ATTACK[(combo as usize).min(COMBO_ATTACK.len() - 1)];
        if perfect {
            points +=
                if lines == 4 && back_to_back { PERFECT_BACK_TO_BACK_QUAD } else { PERFECT_POINTS[lines] };
            attack = PERFECT_ATTACK;
        }
        Earned { points, attack, back_to_back, combo }
    }
}

/// The running totals of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Lines cleared.
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Presses, steps, turns, drops and holds.
    pub keys: u32,
    /// Rows of attack, cancelled ones included.
    pub attack: u32,
    /// Clears of one to four lines that were no spin.
    pub clears: [u32; 4],
    /// Mini spins, with or without lines.
    pub minis: u32,
    /// T-spins of none to three lines.
    pub spins: [u32; 4],
    /// Clears that left the field empty.
    pub perfect_clears: u32,
    /// The highest combo count.
    pub best_combo: u32,
    /// Rows of attack that were left after cancelling.
    pub sent: u32,
    /// Rows of an opponent's attack, cancelled ones included.
    pub received: u32,
    /// The sum of [`Lock::wasted`].
    pub wasted: u32,
    pub(super) chain: Chain,
}

impl Tally {
    pub(super) fn from_score(score: u64) -> Self {
        Self { score, ..Self::default() }
    }

    /// Scores a lock under the modern rules. `level` is the one before it.
    pub(super) fn score_modern(
        &mut self,
        piece: Piece,
        rows: u64,
        spin: Spin,
        perfect: bool,
        level: u32,
    ) -> Lock {
        let Earned { points, attack, back_to_back, combo } =
            self.chain.earn(rows.count_ones() as usize, spin, perfect);
        let points = u64::from(points) * u64::from(level);
        let lock = Lock { spin, perfect, points, attack, back_to_back, combo, ..Lock::plain(piece, rows) };
        self.count(lock)
    }

    /// Scores a lock under the classic rules. `level` is the one that it leads to.
    pub(super) fn score_classic(&mut self, piece: Piece, rows: u64, level: u32) -> Lock {
        let points = CLASSIC_POINTS[rows.count_ones() as usize] * u64::from(level + 1);
        self.count(Lock { points, ..Lock::plain(piece, rows) })
    }

    fn count(&mut self, lock: Lock) -> Lock {
        self.score += lock.points;
        self.lines += lock.lines();
        self.pieces += 1;
        self.attack += lock.attack;
        self.perfect_clears += u32::from(lock.perfect);
        self.best_combo = self.best_combo.max(lock.combo);
        match (lock.spin, lock.lines() as usize) {
            (Spin::None, 0) => {}
            (Spin::None, lines) => self.clears[lines - 1] += 1,
            (Spin::Mini, _) => self.minis += 1,
            (Spin::Full, lines) => self.spins[lines] += 1,
        }
        lock
    }
}
