//! Reading a line without holding more than a limit.

use std::io::{BufRead, Read};

use anyhow::{Result, ensure};

/// The next line with its end, or `None` after the last. `limit` is in bytes, and a whole number of MiB.
pub fn read(source: &mut impl BufRead, limit: usize) -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = source.take(limit as u64).read_until(b'\n', &mut line)?;
    ensure!(length < limit, "a line is longer than the limit of {} MiB", limit >> 20);
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// The next line of another program that is not blank, trimmed, or `None` at the end.
pub fn read_message(source: &mut impl BufRead) -> Result<Option<String>> {
    /// The longest message of TBP is about 3 KB.
    const LIMIT: usize = 1 << 20;
    while let Some(line) = read(source, LIMIT)? {
        let line = tilefall_core::text::trim(&line);
        if !line.is_empty() {
            return Ok(Some(line.into()));
        }
    }
    Ok(None)
}
