//! Packs the wasm for the script, which unpacks it in `web/src/engine.ts`.
//!
//! Deflate does an eighth better when like numbers stand together, so the operands of the commonest instructions
//! go to streams of their own. The code is not parsed: any byte in it that looks like such an instruction is
//! taken for one, on both sides alike, so the split is lossless whatever the bytes are.

use anyhow::{Context, Result};
use wasmparser::{Parser, Payload};

const STREAMS: usize = 9;
/// Everything outside the code section, which is mostly text.
const OUTSIDE: u8 = 7;
/// The first byte of an offset into memory, and the rest of it.
const OFFSET: [u8; 2] = [6, 8];

/// The streams of the numbers that follow `opcode`: the first in the low four bits, then the second. Stream 9 is
/// stream 0, the opcodes' own.
fn operands(opcode: u8) -> u8 {
    match opcode {
        0x20 => 1,           // Getting a local.
        0x21 | 0x22 => 2,    // Setting one.
        0x41 | 0x42 => 3,    // A constant.
        0x10 => 4,           // A call.
        0x0c | 0x0d => 5,    // A branch.
        0x28..=0x3e => 0x69, // A load or store: its alignment, which follows from the opcode, then its offset.
        _ => 0,
    }
}

/// The table of [`operands`], the two ends of the code, the start of each stream, and the streams; all deflated.
pub fn run(wasm: &[u8]) -> Result<Vec<u8>> {
    let code = Parser::new(0).parse_all(wasm).find_map(|payload| match payload {
        Ok(Payload::CodeSectionStart { range, .. }) => Some(range),
        _ => None,
    });
    let code = code.context("the wasm has no code")?;
    let (mut streams, mut pending) = ([const { Vec::new() }; STREAMS], 0);
    for (index, &byte) in wasm.iter().enumerate() {
        if !code.contains(&index) {
            pending = OUTSIDE;
        }
        streams[usize::from(pending & 15) % STREAMS].push(byte);
        if pending == 0 {
            pending = operands(byte);
        } else if byte < 128 {
            pending >>= 4;
        } else if pending == OFFSET[0] {
            pending = OFFSET[1];
        }
    }
    let mut joined: Vec<u8> = (0..=u8::MAX).map(operands).collect();
    let first = joined.len() + 4 * (2 + STREAMS);
    let starts =
        streams.iter().scan(first, |start, stream| Some(std::mem::replace(start, *start + stream.len())));
    for number in [code.start, code.end].into_iter().chain(starts) {
        joined.extend(u32::try_from(number)?.to_le_bytes());
    }
    joined.extend(streams.concat());
    let mut packed = Vec::new();
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Zlib, joined.as_slice(), &mut packed)?;
    Ok(packed)
}
