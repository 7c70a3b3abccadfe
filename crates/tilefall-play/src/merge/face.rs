//! What a tile looks like: its colour and its number.

use crate::colour::{Theme, blend};

/// Colours at exponents 1, 3, … 17. Tiles run from cool to hot, and 2048 is gold.
const LIGHT: [u32; 9] =
    [0xfffdf8, 0x86dccd, 0x1f72d6, 0x8a3fd8, 0xd92d5e, 0xffc233, 0x2fb56b, 0x0c5f86, 0x2c1640];
const DARK: [u32; 9] =
    [0x3f475f, 0x157f7c, 0x5aa7ff, 0xb57cff, 0xff5f85, 0xffcb47, 0x45d483, 0x8fe9ff, 0xfff4fb];
const HIGH_CONTRAST: [u32; 9] =
    [0xffffff, 0x35f0d8, 0x5f9dff, 0xe58cff, 0xff6b62, 0xffe600, 0x3ddc4a, 0x59c8ff, 0xffc9e3];
/// Steps 1 to 11 are listed one by one. 256 and 1024 are darkened to stand apart from their neighbours.
const CLASSIC: [u32; 11] = [
    0xeee4da, 0xede0c8, 0xf2b179, 0xf59563, 0xf67c5f, 0xf65e3b, 0xedcf72, 0xdfba55, 0xedcc61, 0xe0b23a,
    0xedc22e,
];
const CLASSIC_BEYOND: [u32; 4] = [0xedc22e, 0x3f9d7a, 0x35569b, 0x3c3a32];

/// The colour of a tile. Past exponent 17, which needs a large board, the colours go round again from exponent 3.
pub fn fill(theme: Theme, exponent: u8) -> u32 {
    let exponent = usize::from(if exponent > 17 { 3 + (exponent - 3) % 15 } else { exponent.max(1) });
    let (anchors, first): (&[u32], _) = match theme {
        Theme::Light => (&LIGHT, 1),
        Theme::Dark => (&DARK, 1),
        Theme::HighContrast => (&HIGH_CONTRAST, 1),
        Theme::Classic if exponent <= CLASSIC.len() => return CLASSIC[exponent - 1],
        Theme::Classic => (&CLASSIC_BEYOND, CLASSIC.len()),
    };
    let below = (exponent - first) / 2;
    if exponent % 2 == 1 { anchors[below] } else { blend(anchors[below], anchors[below + 1], 0.5) }
}

/// A changing colour closes 95% of its gap in 0.21 s, and is done in twice that.
const TINT_RATE: f32 = 14.3;
pub(super) const TINT: f32 = 0.42;

/// The colour of a tile that went from exponent `was` to `exponent`, `seconds` ago.
pub fn tint(theme: Theme, was: u8, exponent: u8, seconds: f32) -> u32 {
    let colour = fill(theme, exponent);
    if seconds >= TINT { colour } else { blend(colour, fill(theme, was), (-TINT_RATE * seconds).exp()) }
}

/// Below this many pixels, a long number is written short.
const SMALLEST_TYPE: f32 = 11.0;

/// A tile's number, fitted to its cell.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Label {
    /// The value, or a short form such as `128K` where the digits would be too small to read.
    pub text: String,
    /// The type size, as a share of the cell.
    pub size: f32,
}

impl Label {
    /// Fits the tile of `exponent` to a cell `cell_pixels` wide, in a font whose digits are `digit_width` em wide.
    pub fn new(exponent: u8, cell_pixels: f32, digit_width: f32) -> Self {
        let fitted = |text: String, width: f32| Self { size: (0.8 / (width * digit_width)).min(0.5), text };
        let digits = (1u64 << exponent).to_string();
        let width = digits.len() as f32;
        let full = fitted(digits, width);
        if exponent < 14 || full.size * cell_pixels >= SMALLEST_TYPE {
            return full;
        }
        let short =
            format!("{}{}", 1u32 << (exponent % 10), char::from(b" KMGTPE"[usize::from(exponent / 10)]));
        // A capital is wider than a digit.
        let width = short.len() as f32 + 0.45;
        fitted(short, width)
    }
}
