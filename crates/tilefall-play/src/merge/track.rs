//! One tile's part in a turn, as a function of the seconds since the input.

use tilefall_core::merge::{Cell, Tile};

use super::{
    Sprite,
    face::{TINT, tint},
};
use crate::{colour::Theme, spring::Spring};

const POP: Spring = Spring { stiffness: 420.0, damping: 18.0, kick: 5.6 };
const SQUASH: Spring = Spring { stiffness: 600.0, damping: 16.0, kick: -5.9 };
const CALM_SLIDE: f32 = 0.15;
const GROW: f32 = 0.14;
const VANISH: f32 = 0.22;
/// How long a tile takes to make up the distance that a cut-off slide had left.
const CATCH_UP: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// It is there throughout.
    Stays,
    /// It is the new tile, and grows from this moment.
    Enters(f32),
    /// It takes its parents' place at this moment.
    Made(f32),
    /// It is a parent, gone at this moment.
    Absorbed(f32),
    /// It is a parent that undo has brought back.
    Split,
    /// It is the new tile, taken back.
    Vanishes,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Track {
    /// The tile, in the cell where it ends.
    pub(super) tile: Tile,
    pub(super) from: Cell,
    pub(super) role: Role,
    /// Whether it stretches and squashes, or just eases.
    pub(super) lively: bool,
    /// How far from `from` it was drawn when the input came.
    pub(super) lag: [f32; 2],
    /// When it popped, which may be before this turn.
    pub(super) popped: Option<f32>,
}

pub(super) fn point(cell: Cell) -> [f32; 2] {
    [cell.column as f32, cell.row as f32]
}

fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

impl Track {
    pub(super) fn still(tile: Tile, lively: bool) -> Self {
        Self { tile, from: tile.cell, role: Role::Stays, lively, lag: [0.0; 2], popped: None }
    }

    fn cells(&self) -> f32 {
        (self.from.row.abs_diff(self.tile.cell.row) + self.from.column.abs_diff(self.tile.cell.column)) as f32
    }

    /// When its slide ends.
    pub(super) fn lands(&self) -> f32 {
        match (self.from == self.tile.cell, self.lively) {
            (true, _) => 0.0,
            (false, true) => 0.12 + 0.04 * self.cells(),
            (false, false) => CALM_SLIDE,
        }
    }

    fn squashes(&self) -> bool {
        self.lively && self.from != self.tile.cell
    }

    /// When it stops changing.
    pub(super) fn rests(&self) -> f32 {
        let slide = self.lands() + if self.squashes() { SQUASH.duration() } else { 0.0 };
        let role = match self.role {
            Role::Absorbed(gone) => return gone,
            Role::Enters(start) => start + GROW,
            Role::Split => TINT,
            Role::Vanishes => VANISH,
            Role::Stays | Role::Made(_) => CATCH_UP,
        };
        slide.max(role).max(self.popped.map_or(0.0, |popped| popped + POP.duration().max(TINT)))
    }

    pub(super) fn sprite(&self, seconds: f32, theme: Theme) -> Option<Sprite> {
        let (size, layer) = match self.role {
            Role::Enters(start) if seconds > start => (ease_out((seconds - start) / GROW), 0),
            Role::Vanishes if seconds < VANISH => (1.0 - ease_out(seconds / VANISH), 0),
            Role::Made(born) if seconds >= born => (1.0, 2),
            Role::Absorbed(gone) if seconds < gone => (1.0, 1),
            Role::Stays | Role::Split => (1.0, 1),
            _ => return None,
        };
        let size = size + self.popped.map_or(0.0, |popped| POP.offset(seconds - popped));
        let (progress, stretch) = self.slide(seconds);
        let (from, to) = (point(self.from), point(self.tile.cell));
        let lag = 1.0 - ease_out(seconds / CATCH_UP);
        let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * progress + self.lag[axis] * lag);
        let (along, across) = (size * stretch, size / stretch);
        let scale = if self.from.row == self.tile.cell.row { [along, across] } else { [across, along] };
        let fill = self.tint(seconds, theme);
        let (id, exponent, ink) = (self.tile.id.into(), self.tile.step, theme.ink(fill));
        Some(Sprite { id, exponent, at, scale, angle: 0.0, opacity: 1.0, fill, ink, layer })
    }

    /// The share of the way that it has come, and its length along the way.
    fn slide(&self, seconds: f32) -> (f32, f32) {
        let duration = self.lands();
        if seconds >= duration {
            return (1.0, 1.0 + if self.squashes() { SQUASH.offset(seconds - duration) } else { 0.0 });
        }
        let time = seconds / duration;
        if !self.lively {
            return (ease_out(time), 1.0);
        }
        let cells_a_second = 2.0 * self.cells() * time / duration;
        (time * time, (1.0 + 0.012 * cells_a_second).min(1.3))
    }

    fn tint(&self, seconds: f32, theme: Theme) -> u32 {
        let exponent = self.tile.step;
        let (was, age) = match (self.role, self.popped) {
            (Role::Split, _) => (exponent + 1, seconds),
            (_, Some(popped)) => (exponent - 1, seconds - popped),
            _ => (exponent, TINT),
        };
        tint(theme, was, exponent, age)
    }
}
