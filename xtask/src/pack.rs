//! Packs the wasm for the script, which unpacks it in `web/src/engine.ts`.
//!
//! Deflate does a tenth better when like numbers stand together, so the operands of the commonest instructions
//! go to streams of their own. Nothing is parsed: any byte that looks like such an instruction is taken for
//! one, on both sides alike, so the split is lossless whatever the bytes are.

use anyhow::Result;

const STREAMS: usize = 7;

/// The streams of the numbers that follow `opcode`: the first in the low four bits, then the second.
fn operands(opcode: u8) -> u8 {
    match opcode {
        0x20..=0x22 => 1,    // A local.
        0x41 | 0x42 => 2,    // A constant.
        0x10 => 3,           // A call.
        0x0c | 0x0d => 4,    // A branch.
        0x28..=0x3e => 0x65, // A load or store: alignment, then offset.
        _ => 0,
    }
}

/// The table of [`operands`], the start of each stream, and the streams; all deflated.
pub fn run(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut streams, mut pending) = ([const { Vec::new() }; STREAMS], 0);
    for &byte in wasm {
        streams[usize::from(pending & 15)].push(byte);
        if pending == 0 {
            pending = operands(byte);
        } else if byte < 128 {
            pending >>= 4;
        }
    }
    let mut joined: Vec<u8> = (0..=u8::MAX).map(operands).collect();
    let mut start = joined.len() + 4 * STREAMS;
    for stream in &streams {
        joined.extend(u32::try_from(start)?.to_le_bytes());
        start += stream.len();
    }
    joined.extend(streams.concat());
    let mut packed = Vec::new();
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Zlib, joined.as_slice(), &mut packed)?;
    Ok(packed)
}
