//! Finds the tools that the chores need, and installs those that are missing.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use which::which;
use xshell::{Cmd, Shell, cmd};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The Rust to take from conda-forge, which has a wasm standard library for only some versions.
const CONDA_RUST: &str = "1.96.0";
const BROWSERS: &[&str] = &["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

pub fn home() -> Result<PathBuf> {
    std::env::home_dir().context("there is no home folder")
}

/// For tests in other languages. With these flags, it is the one that `cargo test` builds.
pub fn build_program(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo test --locked --workspace --no-run").run()?)
}

pub fn install_npm_packages(sh: &Shell) -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED).ok().as_ref() != Some(&lock) {
        let npm = which("npm").context("npm was not found: install Node.js 20 or later")?;
        cmd!(sh, "{npm} ci --include=dev").run()?;
        sh.write_file(INSTALLED, lock)?;
    }
    Ok(())
}

pub fn npm_tool<'a>(sh: &'a Shell, name: &str) -> Cmd<'a> {
    let suffix = if cfg!(windows) { ".cmd" } else { "" };
    let tool = sh.current_dir().join(format!("node_modules/.bin/{name}{suffix}"));
    cmd!(sh, "{tool}")
}

/// A compiler that can build wasm, or `None` if the usual one can.
pub fn wasm_rustc(sh: &Shell) -> Result<Option<PathBuf>> {
    let library = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if Path::new(&library).exists() {
        return Ok(None);
    }
    if which("micromamba").is_err() {
        cmd!(sh, "rustup target add {WASM_TARGET}").run().context("the wasm target is missing")?;
        return Ok(None);
    }
    Ok(Some(conda_rust(sh, CONDA_RUST, &[WASM_TARGET])?.join("rustc")))
}

/// The cargo of the workspace's `rust-version`, with the standard libraries of `targets`.
pub fn oldest_cargo<'a>(sh: &'a Shell, targets: &[&str]) -> Result<Cmd<'a>> {
    const VERSION: &str = concat!(env!("CARGO_PKG_RUST_VERSION"), ".0");
    if which("micromamba").is_err() {
        let targets = targets.join(",");
        cmd!(sh, "rustup toolchain install {VERSION} --profile minimal --no-self-update --target {targets}")
            .run()?;
        return Ok(cmd!(sh, "rustup run {VERSION} cargo"));
    }
    let programs = conda_rust(sh, VERSION, targets)?;
    Ok(cmd!(sh, "{programs}/cargo").env("RUSTC", programs.join("rustc")))
}

fn cache(name: &str, version: &str) -> Result<PathBuf> {
    Ok(home()?.join(format!(".cache/tilefall/{name}-{version}")))
}

fn conda_rust(sh: &Shell, version: &str, targets: &[&str]) -> Result<PathBuf> {
    let libraries: Vec<_> = targets.iter().map(|target| format!("rust-std-{target}={version}")).collect();
    from_conda(sh, "rust", version, &libraries)
}

/// Installs a package of conda-forge once, and gives the folder of its programs.
fn from_conda(sh: &Shell, name: &str, version: &str, others: &[String]) -> Result<PathBuf> {
    let prefix = cache(name, version)?;
    let complete = prefix.join(".complete");
    if !complete.exists() {
        sh.remove_path(&prefix)?;
        cmd!(sh, "micromamba create -y -q -p {prefix} -c conda-forge {name}={version} {others...}").run()?;
        sh.write_file(complete, "")?;
    }
    Ok(prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" }))
}

/// A program on the `PATH`, or else conda-forge's build of it.
pub fn prebuilt(sh: &Shell, name: &str, version: &str) -> Result<PathBuf> {
    which(name).or_else(|_| {
        which("micromamba").with_context(|| format!("{name} was not found: install it, or micromamba"))?;
        Ok(from_conda(sh, name, version, &[])?.join(name))
    })
}

/// Compiles a program once. It is not optimised, as that would take longer than all its runs.
pub fn compiled(sh: &Shell, name: &str, version: &str, flags: &[&str]) -> Result<PathBuf> {
    let root = cache(name, version)?;
    let program = root.join(format!("bin/{name}{}", std::env::consts::EXE_SUFFIX));
    if !program.exists() {
        cmd!(sh, "cargo install --locked --debug --root {root} {flags...} {name}@{version}")
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .run()?;
    }
    Ok(program)
}

/// Points `CHROMIUM` at a browser, or installs Playwright's own, which the tests use when that is unset.
pub fn provide_chromium(sh: &Shell) -> Result<()> {
    if find(sh, "CHROMIUM", BROWSERS).is_none() {
        install_if_root(sh, &["chromium"])?;
    }
    if !provide(sh, "CHROMIUM", BROWSERS) {
        npm_tool(sh, "playwright-core")
            .args(["install", "chromium"])
            .run()
            .context("no Chromium was found: install one, or set CHROMIUM to its path")?;
    }
    Ok(())
}

/// Installs what the browser tests can use, in one go. Whether they can do without it is decided afterwards.
pub fn install_browsers(sh: &Shell) {
    const PACKAGES: [(&str, &str); 6] = [
        ("chromium", "chromium"),
        ("chromium-headless-shell", "chromium-headless-shell"),
        ("firefox-esr", "firefox-esr"),
        ("WebKitWebDriver", "webkit2gtk-driver"),
        ("Xvfb", "xvfb"),
        ("caddy", "caddy"),
    ];
    let missing = PACKAGES.iter().filter(|(program, _)| which(program).is_err());
    let missing: Vec<_> = missing.map(|&(_, package)| package).collect();
    if !missing.is_empty()
        && let Err(error) = install_if_root(sh, &missing)
    {
        eprintln!("The browsers could not be installed: {error}");
    }
}

/// Points `variable` at the first of `programs` that is there, unless it is set. Says whether there is one.
pub fn provide(sh: &Shell, variable: &str, programs: &[&str]) -> bool {
    find(sh, variable, programs).map(|path| sh.set_var(variable, path)).is_some()
}

fn find(sh: &Shell, variable: &str, programs: &[&str]) -> Option<OsString> {
    sh.var_os(variable).or_else(|| programs.iter().find_map(|name| Some(which(name).ok()?.into())))
}

fn install_if_root(sh: &Shell, packages: &[&str]) -> Result<()> {
    if which("apt-get").is_ok() && cmd!(sh, "id -u").read().is_ok_and(|id| id == "0") {
        cmd!(sh, "apt-get update -qq").run()?;
        cmd!(sh, "apt-get install -y -qq --no-install-recommends {packages...} fonts-dejavu-core fonts-droid-fallback")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    Ok(())
}
