//! The binary formats.

use tilefall_ai::{
    blocks::Weights,
    merge::{
        learned::{Compact, Network, Packed, Valuer},
        tables::{SmallBoard, Table},
    },
};
use tilefall_core::merge::Size;

use crate::checked;

pub fn weights(bytes: &[u8]) {
    const BOARD: Packed = Packed(0x0001_0213_3456_edcb);
    checked(Weights::read(bytes));
    checked(Network::read(bytes)).map(|(network, _)| network.value(BOARD));
    checked(Compact::read(bytes)).map(|network| network.value(BOARD));
}

pub fn table(bytes: &[u8]) {
    let (file, puzzle) =
        (tempfile::NamedTempFile::new().unwrap(), SmallBoard::new(Size::new(2, 2).unwrap()).unwrap());
    std::fs::write(&file, bytes).unwrap();
    checked(Table::open(puzzle, file.path()).and_then(|table| table.expected_score().and(table.verify())));
}
