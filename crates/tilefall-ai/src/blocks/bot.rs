//! The bot: the built-in weights under the search, at any level.

use std::{borrow::Cow, sync::OnceLock};

use tilefall_core::{blocks::Mode, random::Random};

use super::{Effort, Observation, Search, Spot, Style, Weights};
use crate::weights::FILES;

/// For each level of Versus: the depth and width of its search, and the most by which it misjudges a value.
const LEVELS: [(usize, usize, f32); Mode::VERSUS_LEVELS as usize] = [
    (1, 1, 11.0),
    (1, 1, 8.0),
    (1, 1, 5.5),
    (1, 1, 3.5),
    (1, 1, 1.5),
    (2, 4, 0.0),
    (3, 6, 0.0),
    (4, 12, 0.0),
    (6, 30, 0.0),
    (6, 150, 0.0),
];

/// Packed weights for each style. They are unpacked on first use.
#[derive(Debug)]
pub struct WeightSet {
    packed: [Cow<'static, [u8]>; 5],
    unpacked: [OnceLock<Weights>; 5],
}

impl WeightSet {
    /// In the order of [`Style::ALL`].
    pub fn new(packed: [Cow<'static, [u8]>; 5]) -> Self {
        Self { packed, unpacked: Default::default() }
    }

    /// Those that are compiled in.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: OnceLock<WeightSet> = OnceLock::new();
        BUILT_IN.get_or_init(|| Self::new(std::array::from_fn(|style| FILES[3 + style].1.into())))
    }

    /// Those of one style.
    pub fn of(&self, style: Style) -> &Weights {
        let unpack = || Weights::read(&*self.packed[style as usize]).expect("the built-in weights are sound");
        self.unpacked[style as usize].get_or_init(unpack)
    }
}

/// What a game asks of the bot.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Query {
    /// The game.
    pub observation: Observation,
    /// What to play for.
    pub style: Style,
    /// How well, as a level of Versus. Hints and autoplay take the highest.
    pub level: u32,
}

/// What the bot says to a [`Query`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Answer {
    /// The placement.
    pub spot: Spot,
    /// If it starts a perfect clear, the pieces that this takes. Only the highest level looks for one.
    pub perfect_in: Option<usize>,
}

/// A search, with the weights that guide it.
#[derive(Debug)]
pub struct Bot {
    pub(super) weights: &'static WeightSet,
    pub(super) search: Search,
}

impl Bot {
    /// With these weights.
    pub fn new(weights: &'static WeightSet) -> Self {
        Self { weights, search: Search::default() }
    }

    /// With those that are compiled in.
    pub fn built_in() -> Self {
        Self::new(WeightSet::built_in())
    }

    /// Where the piece should go, or the one that hold brings. The same query always gets the same answer.
    pub fn answer(&mut self, query: &Query) -> Option<Answer> {
        let observation = Some(&query.observation).filter(|_| query.level >= Mode::VERSUS_LEVELS);
        match observation.and_then(|observation| observation.perfect_clear(&observation.problem().choices)) {
            Some(clear) => Some(Answer { spot: clear.first, perfect_in: Some(clear.pieces()) }),
            None => Some(Answer { spot: self.search_for(query)?, perfect_in: None }),
        }
    }

    /// By its weights alone.
    pub(super) fn search_for(&mut self, query: &Query) -> Option<Spot> {
        let (depth, width, noise) = LEVELS[query.level.clamp(1, Mode::VERSUS_LEVELS) as usize - 1];
        let (problem, weights) = (query.observation.problem(), self.weights.of(query.style));
        let lines = self.search.run(weights, &problem.question(), Effort { depth, width }, &|| false);
        if noise == 0.0 {
            return Some(lines.first()?.spots()[0]);
        }
        let mut random = Random::new(problem.question().position.fingerprint(), 0);
        let judged = lines
            .iter()
            .map(|line| (line.value + noise * random.below(1000) as f32 / 1000.0, line.spots()[0]));
        Some(judged.max_by(|one, other| one.0.total_cmp(&other.0))?.1)
    }
}
