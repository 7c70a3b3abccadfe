//! Checks before a release. Their tools take too long to get for `cargo xtask check`.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{notices, tools};

/// Each public library, with the releases whose users' code must still compile.
const RELEASES: [(&str, &[&str]); 2] =
    [("tilefall-core", &["baf7542", "c49cea4"]), ("tilefall-ai", &["c49cea4"])];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    /// actionlint
    Workflows,
    /// cargo-deny, on the licences and sources of the crates that we use
    Dependencies,
    /// The committed notices and copies of the licences are current
    Notices,
    /// cargo-semver-checks, on the public libraries
    Semver,
    /// cargo-deny, on known vulnerabilities. It downloads RustSec's database
    Advisories,
}

/// With no `parts`, all of them.
pub fn check(sh: &Shell, parts: &[Part]) -> Result<()> {
    for part in Part::value_variants().iter().filter(|part| parts.is_empty() || parts.contains(part)) {
        match part {
            Part::Workflows => sh.cmd(tools::prebuilt(sh, "actionlint", "1.7.12")?).run()?,
            Part::Dependencies => deny(sh, &["bans", "licenses", "sources"])?,
            Part::Notices => notices::check(sh)?,
            Part::Semver => semver(sh)?,
            Part::Advisories => deny(sh, &["advisories"])?,
        }
    }
    Ok(())
}

fn deny(sh: &Shell, checks: &[&str]) -> Result<()> {
    let deny = tools::prebuilt(sh, "cargo-deny", "0.19.0")?;
    Ok(cmd!(sh, "{deny} --locked check {checks...}").run()?)
}

fn semver(sh: &Shell) -> Result<()> {
    let tool = tools::compiled(sh, "cargo-semver-checks", "0.51.0", &[])?;
    for (library, releases) in RELEASES {
        for release in releases {
            // Without `internals`, which makes no promises.
            cmd!(sh, "{tool} semver-checks --package {library} --default-features --baseline-rev {release}")
                .run()?;
        }
    }
    Ok(())
}
