//! What to draw. Lengths are in cells, and a place is a column and a row.

use tilefall_core::merge::{Board, Direction};

/// The figures of the motion are for a cell 46 pixels wide.
pub(super) const PIXEL: f32 = 1.0 / 46.0;

/// A tile as it is drawn at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Which tile it is.
    pub id: u32,
    /// The base-2 logarithm of its number.
    pub exponent: u8,
    /// Column and row.
    pub at: [f32; 2],
    /// Width and height.
    pub scale: [f32; 2],
    /// Degrees clockwise.
    pub angle: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// The colour of the tile.
    pub fill: u32,
    /// The colour of its number.
    pub ink: u32,
    /// A higher layer is drawn over a lower one.
    pub layer: u8,
}

/// A stroke with round ends, over the tiles: a shard, the link of a pair, or a drawn swipe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// One end, where a whole number is the middle of a cell.
    pub from: [f32; 2],
    /// The other end.
    pub to: [f32; 2],
    /// Its thickness.
    pub width: f32,
    /// Its colour, or `None` for that of text.
    pub fill: Option<u32>,
    /// Opacity, from 0 to 1.
    pub strength: f32,
}

/// Everything to draw at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The tiles.
    pub sprites: Vec<Sprite>,
    /// What lies over them.
    pub marks: Vec<Mark>,
    /// How far the whole board is displaced.
    pub offset: [f32; 2],
    /// The length of each direction's bar, from 0 to 1.
    pub bars: [f32; 4],
    /// The quick player's choice, while it is shown.
    pub choice: Option<Direction>,
    /// Whether a tile is still on its way.
    pub sliding: bool,
    /// Whether a later scene will differ. If not, the front end can sleep.
    pub moving: bool,
}

impl Scene {
    /// On a full board, links the pairs that keep the game alive.
    pub(super) fn link_pairs(&mut self, board: &Board) {
        let (exponents, columns) = (board.exponents(), board.size().columns());
        if exponents.contains(&0) {
            return;
        }
        for index in 0..exponents.len() {
            let [x, y] = [index % columns, index / columns].map(|place| place as f32);
            for (next, [dx, dy]) in [(index + 1, [1.0, 0.0]), (index + columns, [0.0, 1.0])] {
                if exponents.get(next) == Some(&exponents[index]) && x + dx < columns as f32 {
                    let [from, to] = [0.39, 0.61].map(|share| [x + dx * share, y + dy * share]);
                    self.marks.push(Mark { from, to, width: 0.07, fill: None, strength: 0.85 });
                }
            }
        }
    }
}

/// One cell toward `direction`.
pub(super) fn toward(direction: Direction) -> [f32; 2] {
    [[-1.0, 0.0], [0.0, -1.0], [1.0, 0.0], [0.0, 1.0]][direction as usize]
}
