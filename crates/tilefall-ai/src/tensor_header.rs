//! The header of a safetensors file. The library reads one only from a whole file, and ours may be huge or cut short.

use std::io::{self, Read};

use safetensors::tensor::Metadata;

const LONGEST: u64 = 1 << 20;

/// `None` if `source` does not start with one.
pub(crate) fn read(source: &mut impl Read) -> io::Result<Option<Metadata>> {
    let mut start = [0; 9];
    source.read_exact(&mut start)?;
    let [length @ .., first] = start;
    let length = u64::from_le_bytes(length);
    if first != b'{' || !(2..=LONGEST).contains(&length) {
        return Ok(None);
    }
    let mut json = vec![first; length as usize];
    source.read_exact(&mut json[1..])?;
    Ok(serde_json::from_slice(&json).ok())
}
