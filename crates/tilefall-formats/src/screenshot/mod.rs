//! Reads the board of 2048 in a screenshot of any app.
//!
//! Patches of even colour give boxes, boxes of one size give lattices, and a small network reads the cells of each
//! lattice. The block of cells with the most evidence is the board.

mod boxes;
mod cell;
mod colour;
mod components;
mod doubt;
mod edges;
mod extent;
#[cfg(feature = "pictures")]
mod file;
mod ink;
mod lattice;
mod network;
mod numbers;
mod picture;
mod scene;

use tilefall_core::merge::Board;

#[cfg(feature = "pictures")]
pub use self::file::{is_picture, may_be_picture, read_file};
use self::{
    extent::{Candidate, FEWEST_CELLS, MOST_CELLS, Window},
    lattice::Lattice,
    picture::Picture,
    scene::Scene,
};

/// What the example `train_digits` shares with the reader.
#[doc(hidden)]
pub mod training {
    pub use super::{
        ink::{THRESHOLDS, find as find_ink},
        network::{CLASSES, Layer, Network, OTHER, SHAPES, likeliest, softmax},
        picture::{Picture, Rect},
    };
}

/// The most pixels that a picture may have. An 8K screen has 33 million.
pub const MOST_PIXELS: u64 = 40_000_000;
const MOST_LATTICES: usize = 12;
/// A plain board of 4×4 scores about 30.
const WEAK_SCORE: f32 = 12.0;

/// A board that was read from a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screenshot {
    /// The likeliest reading.
    pub board: Board,
    /// The row and column, from 0, of each cell that the player should check.
    pub unsure: Vec<[usize; 2]>,
    /// The left, top, width and height of the board's cells, in the picture's pixels.
    pub bounds: [u32; 4],
}

/// Why a picture gave no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScreenshotError {
    /// There is no grid with a tile in it.
    #[error("no board of 2048 was found in the picture")]
    NoBoard,
    /// The grid goes on past the largest board.
    #[error("the board in the picture has more than {MOST_CELLS} rows or columns")]
    BoardTooLarge,
    /// The picture has more than [`MOST_PIXELS`].
    #[error("the picture has {width}×{height} pixels, and the limit is {} million", MOST_PIXELS / 1_000_000)]
    TooManyPixels {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// There are not four bytes for each pixel.
    #[error("the picture's bytes do not match its width and height")]
    WrongLength,
    /// The file is of another format.
    #[error("the file is not a PNG, JPEG or WebP picture")]
    UnknownFormat,
    /// The file could not be decoded.
    #[error("the picture's file is damaged or cut short")]
    Damaged,
}

/// Reads the board in a picture of `width` by `height` pixels, given row by row as red, green, blue and alpha.
pub fn read(rgba: &[u8], width: usize, height: usize) -> Result<Screenshot, ScreenshotError> {
    check_size(width, height)?;
    if rgba.len() != width * height * 4 {
        return Err(ScreenshotError::WrongLength);
    }
    if width.min(height) < 8 * FEWEST_CELLS {
        return Err(ScreenshotError::NoBoard);
    }
    let picture = Picture { rgba, size: [width, height] };
    let candidates = find_candidates(&Scene::new(picture));
    let (best, rivals) = candidates.split_first().ok_or(ScreenshotError::NoBoard)?;
    if best.columns.max(best.rows()) > MOST_CELLS {
        return Err(ScreenshotError::BoardTooLarge);
    }
    let value = |cell: &cell::Cell| if cell.exponent() == 0 { 0 } else { 1 << cell.exponent() };
    let values: Vec<u64> = best.cells.iter().map(value).collect();
    let rows: Vec<&[u64]> = values.chunks(best.columns).collect();
    let board = Board::from_rows(&rows).map_err(|_| ScreenshotError::NoBoard)?;
    let [[left, top], [right, bottom]] = picture.clip(best.bounds());
    let bounds = [left, top, right - left, bottom - top].map(|pixels| pixels as u32);
    Ok(Screenshot { board, unsure: doubt::unsure_cells(best, rivals), bounds })
}

/// Refuses a picture that is too large, before it is decoded.
pub fn check_size(width: usize, height: usize) -> Result<(), ScreenshotError> {
    let fits = (width as u64).checked_mul(height as u64).is_some_and(|pixels| pixels <= MOST_PIXELS);
    if fits { Ok(()) } else { Err(ScreenshotError::TooManyPixels { width, height }) }
}

/// The blocks of cells that may be the board, best first.
fn find_candidates(scene: &Scene) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for lattice in lattice::find(&scene.boxes).iter().take(MOST_LATTICES) {
        // A few stray boxes are not worth reading once a good board is known.
        let is_outdone = |best: &Candidate| best.score > WEAK_SCORE + 3.0 * lattice.found.len() as f32;
        if !scene.is_over_budget() && !candidates.first().is_some_and(is_outdone) {
            add_candidates(&mut candidates, scene, lattice);
        }
    }
    if candidates.first().is_none_or(|best| best.score < WEAK_SCORE || !best.is_outlined())
        && let Some(lattice) = numbers::find_lattice(scene)
    {
        add_candidates(&mut candidates, scene, &lattice);
    }
    candidates
}

fn add_candidates(candidates: &mut Vec<Candidate>, scene: &Scene, lattice: &Lattice) {
    let blocks = Window::read(scene, lattice).candidates(scene);
    // Unless the best must pass, some corner of any grid of numbers could.
    if blocks.first().is_some_and(Candidate::is_board) {
        candidates.extend(blocks.into_iter().filter(Candidate::is_board));
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
    }
}
