//! Reading users' files, and writing ours.

use std::{
    error::Error,
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use tilefall_core::{ReadError, document::MAX_BYTES, text};

use super::line;

/// What the name of a file begins with while it is written.
pub const DRAFT: &str = ".tilefall-draft-";

/// How to call `path` in a message.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(BufReader::new(File::open(path).with_context(|| format!("cannot read {}", name(path)))?)))
}

/// The text of a file, or of standard input for `-`.
pub fn read_text(path: &Path) -> Result<String> {
    read_text_within(path, MAX_BYTES, ReadError::TooLarge)
}

/// The same with another limit, at which it stops reading and gives `too_large`.
pub fn read_text_within(
    path: &Path,
    limit: usize,
    too_large: impl Error + Send + Sync + 'static,
) -> Result<String> {
    Ok(text::decode(&read_within(path, limit, too_large)?))
}

/// The same for bytes.
pub fn read_within(
    path: &Path,
    limit: usize,
    too_large: impl Error + Send + Sync + 'static,
) -> Result<Vec<u8>> {
    let (source, mut bytes) = (open(path)?, Vec::new());
    let read = || {
        // A file that is known to be too large is not read at all.
        let is_known = fs::metadata(path).is_ok_and(|facts| facts.len() > limit as u64);
        ensure!(!is_known && source.take(limit as u64 + 1).read_to_end(&mut bytes)? <= limit, too_large);
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", name(path)))
}

/// Each line as soon as it has come, so that another program can take turns with us.
pub fn lines<'a>(mut source: impl BufRead + 'a) -> Result<impl Iterator<Item = Result<String>> + 'a> {
    // The decoder waits for three bytes, and so would not answer a first line of one letter.
    let is_short = source.fill_buf()?.len() < 3;
    let mut source: Box<dyn BufRead> =
        if is_short { Box::new(source) } else { Box::new(BufReader::new(DecodeReaderBytes::new(source))) };
    let lines =
        std::iter::repeat_with(move || line::read(&mut source, MAX_BYTES)).map_while(Result::transpose);
    Ok(lines.flat_map(|line| match line {
        // Old Macs end lines with a carriage return alone.
        Ok(line) => line.trim_end_matches(['\n', '\r']).split('\r').map(|line| Ok(line.into())).collect(),
        Err(error) => vec![Err(error)],
    }))
}

/// Replaces a file in one step, so that no reader ever sees half of it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    write_whole_with(path, |file| file.write_all(bytes))
}

/// [`write_whole`] for a replay or save. One that could not be read again is refused.
pub fn write_game(path: &Path, text: &str) -> Result<()> {
    check_length(text)?;
    write_whole(path, text.as_bytes())
}

/// Refuses a text that could not be read again.
pub fn check_length(text: &str) -> Result<()> {
    ensure!(text.len() <= MAX_BYTES, "the game is longer than a file's limit of {} MiB", MAX_BYTES >> 20);
    Ok(())
}

/// [`write_whole`] for what is too large to hold twice.
pub fn write_whole_with(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
    replace(path, |file| fill(file).and_then(|()| file.sync_all())).map(drop)
}

/// Replaces a file in one step, but does not wait for the disk. Gives the file, for that.
pub fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<File> {
    let write = || -> io::Result<File> {
        let (mut file, mut draft) = draft_of(path)?.into_parts();
        fill(&mut file)?;
        // Not `persist`, which on Windows cannot replace an open file, such as one that is still being synced.
        fs::rename(&draft, path)?;
        draft.disable_cleanup(true);
        Ok(file)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// For long work, which should not learn only at its end that it has nowhere to go.
pub fn check_writable(path: &Path) -> Result<()> {
    draft_of(path).map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// Made like any other file: a temporary one would be private, and a web server could not read it.
fn draft_of(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new()
        .prefix(DRAFT)
        .make_in(path.parent().unwrap_or(path), |path| File::create_new(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_too_long_to_read_again_leaves_its_last_save() {
        let folder = tempfile::tempdir().unwrap();
        let (path, longest) = (folder.path().join("game.txt"), "L".repeat(MAX_BYTES));
        write_game(&path, &longest).unwrap();
        let refusal = write_game(&path, &format!("{longest}U")).unwrap_err();
        assert!(refusal.to_string().contains("limit of 8 MiB"), "{refusal}");
        assert!(read_text(&path).unwrap() == longest);
    }
}
