//! A game as the `ghost` of a link: postcard with a CRC-32, in the base 64 of URLs.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use tilefall_core::{
    blocks,
    merge::{self, Direction},
};
use tilefall_play::{
    blocks::{Ghost as BlocksGhost, GhostPiece},
    merge::Ghost as MergeGhost,
    settings::Look,
};

use crate::stored_game::CRC_32;

/// No code may have more characters.
pub const LONGEST: usize = 40_000;

/// Links that people keep hold these, so a new form is a new variant at the end.
#[derive(Serialize, Deserialize)]
enum Record {
    /// Four moves to a byte, the first in the lowest bits.
    Merge {
        count: usize,
        moves: Vec<u8>,
    },
    Blocks(Vec<GhostPiece>),
}

impl Record {
    fn write(&self) -> Option<String> {
        let mut bytes = postcard::to_allocvec_crc32(self, CRC_32.digest()).ok()?;
        // In whole groups of base 64, it stays the same whatever a message adds after it.
        bytes.resize(bytes.len().next_multiple_of(3), 0);
        Some(BASE64_URL_SAFE_NO_PAD.encode(bytes)).filter(|code| code.len() <= LONGEST)
    }

    fn read(code: &str) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(code.get(..code.len() / 4 * 4)?).ok()?;
        postcard::from_bytes_crc32(&bytes, CRC_32.digest()).ok()
    }
}

/// Whether a code can have this character.
pub(crate) fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-' || letter == '_'
}

/// `None` if the game is too long.
pub fn of_merge(game: &merge::Game) -> Option<String> {
    let pack = |four: &[Direction]| four.iter().rev().fold(0, |byte, &direction| byte << 2 | direction as u8);
    let moves = game.history()[..game.moves()].chunks(4).map(pack).collect();
    Record::Merge { count: game.moves(), moves }.write()
}

/// `None` if the game is too long, or of a kind that has no ghost.
pub fn of_blocks(game: &blocks::Game) -> Option<String> {
    Record::Blocks(GhostPiece::all_of(game)?).write()
}

/// `None` if the code is damaged, or is of another game than `setup` deals.
pub fn read_merge(code: &str, setup: merge::Setup, look: Look) -> Option<MergeGhost> {
    let Record::Merge { count, moves } = Record::read(code)? else { return None };
    let unpack = |byte: u8| [0, 2, 4, 6].map(|shift| Direction::ALL[usize::from(byte >> shift & 3)]);
    MergeGhost::new(setup, &moves.into_iter().flat_map(unpack).take(count).collect::<Vec<_>>(), look)
}

/// The same for Blocks.
pub fn read_blocks(code: &str, setup: &blocks::Setup) -> Option<BlocksGhost> {
    let Record::Blocks(pieces) = Record::read(code)? else { return None };
    BlocksGhost::new(setup, pieces)
}
