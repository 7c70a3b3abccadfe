//! Advice at the board: the quick player thinks a slice each frame, or the coach is waited for. The choice is
//! shown, and may then be played.

use tilefall_ai::merge::{Advice, Deepening, Limit, quick::advise};
use tilefall_core::merge::{Direction, Game, Setup};

use super::{
    Mark, Scene,
    scene::{PIXEL, toward},
};
use crate::{
    Options,
    settings::{Setting, Settings},
    swipe::Verdict,
};

/// A few milliseconds' worth.
const LEAVES_A_FRAME: u64 = 12_000;
/// A deeper search than this allows would keep the player waiting.
const MOST_NODES: u64 = 2_000_000;
// Milliseconds, at the usual speed.
const BARS: f64 = 300.0;
const REST: f64 = 250.0;
const SWIPE: f64 = 130.0;
const SWIPE_PIXELS: f32 = 70.0;
/// A direction this much worse than the best has half its bar.
const HALF_BAR: f64 = 4.0;
const HERO_OPENING_MOVES: usize = 160;

/// Who makes the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Autoplay {
    /// The player.
    #[default]
    Off,
    /// The coach or, without one, the quick player.
    On,
    /// The quick player, through drawn swipes, for a set number of moves.
    Hero,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Autoplayer {
    pub(super) autoplay: Autoplay,
    /// The front end has a coach, which advises all but the hero.
    pub(super) coached: bool,
    /// Advice is wanted from the coach.
    pub(super) waiting: bool,
    /// The player asked for the advice that is coming.
    pub(super) asked: bool,
    search: Option<Deepening>,
    /// With the moment that its bars start to grow.
    advice: Option<(Advice, f64)>,
    /// The last drawn swipe and its start. It outlasts its move, to fade.
    swipe: Option<(Direction, f64)>,
    moved_at: f64,
    speed: f64,
}

impl Autoplayer {
    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref().map(|(advice, _)| advice)
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// The board changed.
    pub(super) fn forget(&mut self, now: f64) {
        (self.search, self.advice, self.waiting, self.moved_at) = (None, None, false, now);
        self.asked = false;
    }

    /// Advice that stands is sought again, so that it is said.
    pub(super) fn ask(&mut self) {
        (self.advice, self.asked) = (None, true);
    }

    /// Thinks for a slice, and says whether that gave new advice.
    pub(super) fn think(&mut self, game: &Game, options: &Options, now: f64) -> bool {
        self.waiting = self.advice.is_none() && self.coached && self.autoplay != Autoplay::Hero;
        if self.advice.is_some() || self.waiting {
            return false;
        }
        let search = self.search.get_or_insert_with(|| {
            let limit = Limit { depth: options.settings.number(Setting::Depth) as u32, nodes: MOST_NODES };
            Deepening::new(game.board(), game.setup().four_chance(), limit)
        });
        search.run(LEAVES_A_FRAME).map(|advice| self.take(advice, options, now)).is_some()
    }

    pub(super) fn take(&mut self, advice: Advice, options: &Options, now: f64) {
        let plays = self.autoplay != Autoplay::Off;
        self.speed = if plays { options.settings.number(Setting::AutoplaySpeed).into() } else { 1.0 };
        let shown_at = if plays { now.max(self.moved_at + REST / self.speed) } else { now };
        (self.search, self.advice, self.waiting) = (None, Some((advice, shown_at)), false);
    }

    /// The move to play now, if one is due.
    pub(super) fn due(&mut self, now: f64) -> Option<Direction> {
        let (advice, shown_at) = self.advice?;
        let (best, grown_at) = (advice.best()?, shown_at + BARS / self.speed);
        match self.autoplay {
            Autoplay::On if now >= grown_at => Some(best),
            Autoplay::Hero if now >= grown_at => {
                let (_, began) =
                    *self.swipe.insert(self.swipe.filter(|swipe| swipe.1 >= grown_at).unwrap_or((best, now)));
                let [dx, dy] = toward(best).map(|unit| unit * SWIPE_PIXELS);
                match Settings::default().judge().judge(dx, dy, SWIPE as f32) {
                    Verdict::Swipe(direction) if now >= began + SWIPE / self.speed => Some(direction),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// Adds the bars and the swipe. Unless `animated`, the bars stand at once.
    pub(super) fn draw(&self, scene: &mut Scene, game: &Game, animated: bool, now: f64) {
        scene.moving |= self.is_thinking();
        if let Some((advice, shown_at)) = self.advice {
            let grown = if animated { ((now - shown_at) * self.speed / BARS).clamp(0.0, 1.0) } else { 1.0 };
            let best = advice.values.iter().flatten().fold(f64::MIN, |best, &value| best.max(value));
            let length =
                |value: f64| (HALF_BAR / (HALF_BAR + best - value)).max(0.05) * grown * (2.0 - grown);
            scene.bars = advice.values.map(|value| value.map_or(0.0, length) as f32);
            scene.choice = advice.best().filter(|_| grown > 0.0);
            scene.moving |= grown < 1.0;
        }
        let Some((direction, began)) = self.swipe.filter(|_| animated) else { return };
        let progress = ((now - began) * self.speed / SWIPE) as f32;
        let strength = (3.0 - progress).min(2.0) / 2.0;
        if strength > 0.0 {
            let (size, [dx, dy]) = (game.board().size(), toward(direction));
            let at = |share: f32| {
                let along = (share.clamp(0.0, 1.0) - 0.5) * SWIPE_PIXELS * PIXEL;
                [(size.columns() - 1) as f32 / 2.0 + dx * along, (size.rows() - 1) as f32 / 2.0 + dy * along]
            };
            let trail =
                Mark { from: at(0.0), to: at(progress), width: 0.2, fill: None, strength: 0.3 * strength };
            scene
                .marks
                .extend([trail, Mark { from: trail.to, width: 0.42, strength: 0.5 * strength, ..trail }]);
            scene.moving = true;
        }
    }
}

/// A game that starts where `game` would be in its middle. One from a given board starts there.
pub(super) fn mid_game(mut game: Game) -> Game {
    let setup: Setup = *game.setup();
    if setup.start().is_some() {
        return game;
    }
    while let Some(best) = advise(game.board(), setup.four_chance(), 1).best() {
        if game.play(best).is_none() || game.moves() == HERO_OPENING_MOVES {
            break;
        }
    }
    if game.is_over() {
        game.seek(game.moves() / 2);
    }
    Game::new(setup.with_start(*game.board(), game.score()))
}
