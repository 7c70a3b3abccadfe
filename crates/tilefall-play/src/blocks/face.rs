//! The colour of each block.

use tilefall_core::blocks::{Block, Kind};

use crate::colour::Theme;

/// I, O, T, S, Z, J, L and garbage, for each theme.
const FILLS: [[u32; 8]; 4] = [
    [0xdb3a72, 0x2a72dd, 0xe6a812, 0x9150de, 0x0e9fa0, 0xee6c2b, 0x58a52c, 0x8d8f9c],
    [0xff5f8f, 0x549cff, 0xffcb47, 0xbb80ff, 0x2fd0cb, 0xff8a47, 0x7fd04f, 0x6b7188],
    [0xff6b9d, 0x5f9dff, 0xffe600, 0xe08cff, 0x35f0e8, 0xff9440, 0x5ce63d, 0xb4b4b4],
    [0xc8475f, 0x46709f, 0xdcae26, 0x8f5a9e, 0x2f9a91, 0xee7c3f, 0x7d9c3b, 0x9c8f82],
];

/// A block's place in a table: the kinds in their order, and then garbage.
pub fn number(block: Block) -> u8 {
    match block {
        Block::Piece(kind) => kind as u8,
        Block::Garbage => Kind::ALL.len() as u8,
    }
}

/// The colour of a block.
pub fn fill(theme: Theme, block: Block) -> u32 {
    FILLS[theme as usize][usize::from(number(block))]
}
