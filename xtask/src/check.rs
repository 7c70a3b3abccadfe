//! The one test command. Quick checks come first.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{bundle, stamp, tools};

pub fn run(sh: &Shell) -> Result<()> {
    stamp::check(&sh.current_dir())?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    tools::npm_tool(sh, "biome").args(["ci", "--error-on-warnings", "--colors=off"]).run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo doc --locked --no-deps --package tilefall-core")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;

    bundle::generate_types(sh)?;
    for project in ["web", "web/worker"] {
        tools::npm_tool(sh, "tsc").args(["--project", project]).run()?;
    }

    cmd!(sh, "cargo test --locked --workspace").run()?;

    tools::provide_chromium(sh)?;
    tools::provide_firefox(sh)?;
    let mut tests = sh.read_dir("web/tests")?;
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    cmd!(sh, "node --test --test-concurrency=2 --test-reporter=spec {tests...}").run()?;
    Ok(())
}
