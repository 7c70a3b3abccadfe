//! Turns the events of a move into moving tiles.

use tilefall_core::merge::{Direction, Event, Game, TileId, Turn};

use super::track::{Role, Sprite, Track, point};
use crate::{
    settings::{Effects, Look},
    spring::Spring,
};

/// The board gives a little toward a wall that blocks a move.
const NUDGE: Spring = Spring { stiffness: 900.0, damping: 30.0, kick: 3.2 };
/// The new tile starts to grow when the longest slide is this far through its time.
const SPAWN_AT: f32 = 0.75;

/// Everything to draw at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The tiles.
    pub sprites: Vec<Sprite>,
    /// How far the whole board is displaced, in cells.
    pub offset: [f32; 2],
    /// Whether a later scene will differ. If not, the front end can sleep.
    pub moving: bool,
}

/// Only the latest turn ever plays. A new input cuts the last one short, so motion never queues.
#[derive(Clone, Debug)]
pub(super) struct Motion {
    look: Look,
    tracks: Vec<Track>,
    started: f64,
    nudge: Option<(Direction, f64)>,
}

impl Motion {
    /// The board of `game`, at rest.
    pub(super) fn settled(game: &Game, look: Look) -> Self {
        let tracks = game.tiles().map(|tile| Track::still(tile, look.effects == Effects::Full)).collect();
        Self { look, tracks, started: f64::NEG_INFINITY, nudge: None }
    }

    pub(super) fn look(&self) -> Look {
        self.look
    }

    /// Grows the tiles of a new game.
    pub(super) fn deal(&mut self, game: &Game, now: f64) {
        self.begin(game, now);
        for track in &mut self.tracks {
            track.role = Role::Enters(0.0);
        }
    }

    /// Plays `turn`, which has just been made in `game`.
    pub(super) fn play(&mut self, turn: &Turn, game: &Game, now: f64) {
        let previous = self.begin(game, now);
        let elapsed = previous.seconds(previous.started, now);
        let lively = self.look.effects == Effects::Full;
        // Start again from the tiles as they stood before the move, each where it was last drawn.
        self.tracks.clear();
        for old in
            previous.tracks.iter().filter(|old| !matches!(old.role, Role::Absorbed(_) | Role::Vanishes))
        {
            let home = point(old.tile.cell);
            let drawn = old.sprite(elapsed, self.look.theme).map_or(home, |sprite| sprite.at);
            let popped = old.popped.map(|popped| (popped - elapsed).min(0.0));
            self.tracks.push(Track {
                lag: [drawn[0] - home[0], drawn[1] - home[1]],
                popped,
                ..Track::still(old.tile, lively)
            });
        }
        for event in &turn.events {
            match *event {
                Event::Slid { tile, .. } => self.tracks_of(&[tile.id]).for_each(|track| track.tile = tile),
                Event::Merged { tile, parents } => {
                    let met = self.tracks_of(&parents).map(|track| track.lands()).fold(0.0, f32::max);
                    self.tracks_of(&parents).for_each(|track| track.role = Role::Absorbed(met));
                    self.tracks.push(Track {
                        role: Role::Made(met),
                        popped: Some(met),
                        ..Track::still(tile, lively)
                    });
                }
                Event::Spawned { tile } => {
                    let longest = self.tracks.iter().map(Track::lands).fold(0.0, f32::max);
                    self.tracks
                        .push(Track { role: Role::Enters(longest * SPAWN_AT), ..Track::still(tile, lively) });
                }
                _ => {}
            }
        }
    }

    /// Plays `turn` backward; `game` is already at the board before it. Whatever was moving is settled first.
    pub(super) fn rewind(&mut self, turn: &Turn, game: &Game, now: f64) {
        self.begin(game, now);
        for event in &turn.events {
            match *event {
                Event::Slid { tile, .. } => {
                    self.tracks_of(&[tile.id]).for_each(|track| track.from = tile.cell)
                }
                Event::Merged { parents, .. } => {
                    self.tracks_of(&parents).for_each(|track| track.role = Role::Split)
                }
                Event::Spawned { tile } => {
                    self.tracks.push(Track { role: Role::Vanishes, ..Track::still(tile, false) })
                }
                _ => {}
            }
        }
    }

    pub(super) fn nudge(&mut self, direction: Direction, now: f64) {
        self.nudge = (self.look.effects == Effects::Full).then_some((direction, now));
    }

    pub(super) fn scene(&self, now: f64) -> Scene {
        let seconds = self.seconds(self.started, now);
        let sprites = self.tracks.iter().filter_map(|track| track.sprite(seconds, self.look.theme)).collect();
        let mut scene = Scene {
            sprites,
            offset: [0.0; 2],
            moving: self.tracks.iter().any(|track| seconds < track.rests()),
        };
        if let Some((direction, since)) = self.nudge {
            let seconds = self.seconds(since, now);
            let toward = [[-1.0, 0.0], [0.0, -1.0], [1.0, 0.0], [0.0, 1.0]][direction as usize];
            scene.offset = toward.map(|unit: f32| unit * NUDGE.offset(seconds));
            scene.moving |= seconds < NUDGE.duration();
        }
        scene
    }

    /// Starts a new stretch of motion from the board at rest, and gives back the old one.
    fn begin(&mut self, game: &Game, now: f64) -> Self {
        std::mem::replace(self, Self { started: now, ..Self::settled(game, self.look) })
    }

    fn tracks_of(&mut self, ids: &[TileId]) -> impl Iterator<Item = &mut Track> {
        self.tracks.iter_mut().filter(|track| ids.contains(&track.tile.id))
    }

    /// Seconds of motion between two moments. With effects off, everything has long since ended.
    fn seconds(&self, since: f64, now: f64) -> f32 {
        const LONG_AGO: f32 = 1e4;
        match self.look.effects {
            Effects::Off => LONG_AGO,
            _ => ((now - since) as f32 / 1000.0 * self.look.speed).clamp(0.0, LONG_AGO),
        }
    }
}
