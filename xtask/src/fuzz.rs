//! Runs cargo-fuzz on stable Rust, and so without a sanitizer.

use anyhow::Result;
use xshell::{Shell, cmd};

/// Each with sound examples, beside those in `fuzz/inputs`.
pub const READERS: [(&str, &[&str]); 16] = [
    ("save", &["crates/tilefall-core/tests/golden"]),
    ("link", &[]),
    ("ghost", &[]),
    ("room", &[]),
    ("fumen", &[]),
    ("drill", &[]),
    ("verse", &[]),
    ("jstris", &[]),
    ("tetrio", &[]),
    ("screenshot", &[]),
    ("board", &["crates/tilefall-core/tests/boards"]),
    ("settings", &["crates/tilefall-app/tests/golden"]),
    ("backup", &["crates/tilefall-app/tests/golden"]),
    ("tbp", &[]),
    ("weights", &["crates/tilefall-ai/tests/golden"]),
    ("table", &["crates/tilefall-ai/tests/golden"]),
];

pub fn run(sh: &Shell, wanted: &[String], seconds: u32) -> Result<()> {
    if which::which("cargo-fuzz").is_err() {
        cmd!(sh, "cargo install cargo-fuzz --locked").run()?;
    }
    for (name, examples) in READERS {
        if !wanted.is_empty() && !wanted.iter().any(|one| one == name) {
            continue;
        }
        let corpus = sh.create_dir(format!("fuzz/corpus/{name}"))?;
        let kept = Some(format!("fuzz/inputs/{name}")).filter(|folder| sh.path_exists(folder));
        // Weights name their size, and memory for that is set aside before it is used.
        let limits = "-max_len=16384 -timeout=1 -rss_limit_mb=256 -malloc_limit_mb=2048".split(' ');
        let time = format!("-max_total_time={seconds}");
        cmd!(sh, "cargo fuzz run -s none --features link reader {corpus} {kept...} {examples...} -- {limits...} {time}")
            .env("TILEFALL_READER", name)
            .run()?;
    }
    Ok(())
}
