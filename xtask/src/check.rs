//! The one test command.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use which::which;
use xshell::{Shell, cmd};

use crate::{bundle, python, stamp, tools};

/// In the order in which they run: the quick ones first.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// The committed bundle matches its sources
    Bundle,
    /// rustfmt, Biome, clippy and rustdoc
    Lint,
    /// The TypeScript's types
    Types,
    /// The program compiles for Windows and macOS, with the oldest Rust that it allows
    Systems,
    /// The Rust tests
    Rust,
    /// ruff, mypy and the Python tests, on the installed package
    Python,
    /// The browser tests, on the committed bundle
    Browser,
}

/// With no `parts`, all of them.
pub fn run(sh: &Shell, parts: &[Part]) -> Result<()> {
    for part in Part::value_variants().iter().filter(|part| parts.is_empty() || parts.contains(part)) {
        match part {
            Part::Bundle => stamp::check(&sh.current_dir())?,
            Part::Lint => lint(sh)?,
            Part::Types => types(sh)?,
            Part::Systems => systems(sh)?,
            Part::Rust => cmd!(sh, "cargo test --locked --workspace").run()?,
            Part::Python => python::check(sh)?,
            Part::Browser => browser(sh)?,
        }
    }
    Ok(())
}

fn lint(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    tools::npm_tool(sh, "biome").args(["ci", "--error-on-warnings", "--colors=off"]).run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    // Alone, each library is built as its users get it, without `internals`.
    for library in ["tilefall-core", "tilefall-ai"] {
        cmd!(sh, "cargo clippy --locked --package {library} -- -D warnings").run()?;
        cmd!(sh, "cargo doc --locked --no-deps --package {library}")
            .env("RUSTDOCFLAGS", "-D warnings")
            .run()?;
    }
    Ok(())
}

fn types(sh: &Shell) -> Result<()> {
    bundle::generate_types(sh)?;
    for project in ["web", "web/worker"] {
        tools::npm_tool(sh, "tsc").args(["--project", project]).run()?;
    }
    Ok(())
}

fn systems(sh: &Shell) -> Result<()> {
    const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
    Ok(tools::oldest_cargo(sh, &TARGETS)?
        .args(["check", "--locked", "--package", "tilefall"])
        .args(TARGETS.map(|target| format!("--target={target}")))
        .env("CARGO_ENCODED_RUSTFLAGS", "-Dwarnings")
        .run()?)
}

fn browser(sh: &Shell) -> Result<()> {
    tools::install_browsers(sh);
    tools::provide_chromium(sh)?;
    tools::provide(sh, "CHROMIUM_SHELL", &["chromium-headless-shell"]);
    let has_firefox = tools::provide(sh, "FIREFOX", &["firefox-esr", "firefox"]);
    ensure!(has_firefox, "no Firefox was found: install one, or set FIREFOX to its path");
    let has_webkit = ["WebKitWebDriver", "Xvfb"].iter().all(|name| which(name).is_ok());
    let has_caddy = tools::provide(sh, "CADDY", &["caddy"]);
    tools::build_program(sh)?;
    let mut tests = sh.read_dir("web/tests")?;
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    tests.retain(|path| has_webkit || !path.ends_with("webkit.test.js"));
    let outcome = cmd!(sh, "node --test --test-concurrency=2 --test-reporter=spec {tests...}").run();
    // Said last, where it is seen.
    if !has_webkit {
        println!(
            "Skipped the WebKit test: it needs WebKitWebDriver and Xvfb (Debian: webkit2gtk-driver, xvfb)."
        );
    }
    if !has_caddy {
        println!("Skipped the test of the reverse proxy: it needs Caddy.");
    }
    Ok(outcome?)
}
