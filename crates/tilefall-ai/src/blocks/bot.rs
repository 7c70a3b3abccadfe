//! The bot: the built-in weights under the search, at any level.

use std::sync::OnceLock;

use tilefall_core::{blocks::Mode, random::Random};

use super::{Effort, Search, Sight, Spot, Style, Weights};

/// docs/training.md gives the commands that made them.
const PACKED: [&[u8]; 5] = [
    include_bytes!("../../weights/blocks-versus.safetensors.gz"),
    include_bytes!("../../weights/blocks-score.safetensors.gz"),
    include_bytes!("../../weights/blocks-clean.safetensors.gz"),
    include_bytes!("../../weights/blocks-sprint.safetensors.gz"),
    include_bytes!("../../weights/blocks-dig.safetensors.gz"),
];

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

impl Weights {
    /// Those that are compiled in. They are unpacked on first use.
    pub fn built_in(style: Style) -> &'static Self {
        static READ: [OnceLock<Weights>; 5] = [const { OnceLock::new() }; 5];
        READ[style as usize]
            .get_or_init(|| Self::read(PACKED[style as usize]).expect("the built-in weights are sound"))
    }
}

/// What a game asks of the bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// The game.
    pub sight: Sight,
    /// What to play for.
    pub style: Style,
    /// How well, as a level of Versus. Hints and autoplay take the highest.
    pub level: u32,
}

impl Query {
    /// Where the piece should go, or the one that hold brings. The same query always gets the same answer.
    pub fn answer(&self, search: &mut Search) -> Option<Spot> {
        let (depth, width, doubt) = LEVELS[self.level.clamp(1, Mode::VERSUS_LEVELS) as usize - 1];
        let turn = self.sight.turn();
        let lines =
            search.run(Weights::built_in(self.style), &turn.question(), Effort { depth, width }, &|| false);
        if doubt == 0.0 {
            return Some(lines.first()?.spots()[0]);
        }
        let mut random = Random::new(turn.question().position.fingerprint(), 0);
        let judged = lines
            .iter()
            .map(|line| (line.value + doubt * random.below(1000) as f32 / 1000.0, line.spots()[0]));
        Some(judged.max_by(|one, other| one.0.total_cmp(&other.0))?.1)
    }
}
