//! crossterm writes even the sixteen basic colours in the codes of 256, which a terminal with only sixteen
//! does not know. This turns them into the basic codes, which every terminal does.

use std::io::{self, Write};

pub struct BasicColours<W> {
    inner: W,
    frame: Vec<u8>,
}

impl<W> BasicColours<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, frame: Vec::new() }
    }
}

/// Rewrites the parameters of one style code.
fn basic(mut parameters: &[&str]) -> Vec<String> {
    let mut written = Vec::new();
    while !parameters.is_empty() {
        let (length, code) = match *parameters {
            [layer @ ("38" | "48"), "5", index, ..] => {
                let base = if layer == "38" { 30 } else { 40 };
                (
                    3,
                    index
                        .parse::<u8>()
                        .ok()
                        .filter(|&index| index < 16)
                        .map(|index| base + index / 8 * 60 + index % 8),
                )
            }
            ["38" | "48", "2", _, _, _, ..] => (5, None),
            _ => (1, None),
        };
        written.push(code.map_or_else(|| parameters[..length].join(";"), |code| code.to_string()));
        parameters = &parameters[length..];
    }
    written
}

impl<W: Write> Write for BasicColours<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    /// A frame goes out in one write, so it is never seen half drawn.
    fn flush(&mut self) -> io::Result<()> {
        let frame = String::from_utf8_lossy(&std::mem::take(&mut self.frame)).into_owned();
        let rewrite = |part: &str| {
            let (parameters, rest) =
                part.split_at(part.bytes().take_while(|&byte| byte == b';' || byte.is_ascii_digit()).count());
            if rest.starts_with('m') {
                basic(&parameters.split(';').collect::<Vec<_>>()).join(";") + rest
            } else {
                part.into()
            }
        };
        self.inner
            .write_all(frame.split("\x1b[").map(rewrite).collect::<Vec<_>>().join("\x1b[").as_bytes())?;
        self.inner.flush()
    }
}
