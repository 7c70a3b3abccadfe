//! The hash that ties the committed bundle to its sources.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

const STAMP: &str = "crates/tilefall/site/sources.sha256";
/// The bundle itself is among these, so that an edit by hand is caught too.
const HASHED: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "bindings/wasm-coach",
    "bindings/wasm-game",
    "crates/tilefall-ai/Cargo.toml",
    "crates/tilefall-ai/src",
    "crates/tilefall-ai/weights",
    "crates/tilefall-app/Cargo.toml",
    "crates/tilefall-app/src",
    "crates/tilefall-core/Cargo.toml",
    "crates/tilefall-core/src",
    "crates/tilefall-formats/Cargo.toml",
    "crates/tilefall-formats/src",
    "crates/tilefall-formats/weights",
    "crates/tilefall-play/Cargo.toml",
    "crates/tilefall-play/src",
    "crates/tilefall-rooms/Cargo.toml",
    "crates/tilefall-rooms/src",
    "crates/tilefall/site",
    "locales",
    "package-lock.json",
    "web/build.js",
    "web/languages.js",
    "web/src",
    "web/static",
    "web/weights.js",
    "web/worker",
    "xtask/src/bundle.rs",
    "xtask/src/phrases.rs",
];

fn hash(root: &Path, paths: &[&str]) -> Result<String> {
    let mut hasher = Sha256::new();
    for entry in paths.iter().flat_map(|path| WalkDir::new(root.join(path)).sort_by_file_name()) {
        let entry = entry?;
        let name = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
        let hidden = entry.file_name().to_string_lossy().starts_with('.');
        if entry.file_type().is_file() && !hidden && name != STAMP {
            hasher.update(name);
            hasher.update(Sha256::digest(fs::read(entry.path())?));
        }
    }
    Ok(format!("{:x}\n", hasher.finalize()))
}

pub fn write(root: &Path) -> Result<()> {
    Ok(fs::write(root.join(STAMP), hash(root, HASHED)?)?)
}

pub fn check(root: &Path) -> Result<()> {
    let stored = fs::read_to_string(root.join(STAMP)).unwrap_or_default();
    ensure!(
        stored == hash(root, HASHED)?,
        "the bundle in crates/tilefall/site is stale: run `cargo xtask bundle`"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_added_or_renamed_source_makes_the_bundle_stale() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        for path in HASHED {
            fs::create_dir_all(root.join(path)).unwrap();
        }
        let (old, new) = (root.join("web/src/a.ts"), root.join("web/src/b.ts"));
        let changes: [&dyn Fn() -> std::io::Result<()>; 3] =
            [&|| fs::write(&old, "1"), &|| fs::write(&old, "2"), &|| fs::rename(&old, &new)];
        for change in changes {
            write(root).unwrap();
            assert!(check(root).is_ok());
            change().unwrap();
            assert!(check(root).is_err());
        }
    }
}
