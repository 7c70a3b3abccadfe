//! `cargo xtask`: the project's chores.

mod bundle;
mod check;
mod fuzz;
mod learning;
mod notices;
mod phrases;
mod placements;
mod python;
mod release;
mod solver;
mod stamp;
mod tools;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Get what is missing, then run format, lint, types and all tests
    Check {
        /// Which parts [default: all]
        parts: Vec<check::Part>,
    },
    /// Rebuild the committed page and scripts from their sources
    Bundle,
    /// Format the Rust, TypeScript, CSS and Python
    Format,
    /// Measure the page in Chromium
    Bench {
        /// A folder holding the original 2048, to measure in the same run
        #[arg(long, value_name = "DIR")]
        peer: Option<std::path::PathBuf>,
        /// Measure one part alone
        #[arg(long, value_parser = ["2048", "blocks", "coach", "embedding", "first-visit", "imports", "limits"])]
        only: Option<String>,
    },
    /// Measure how fast 2048 networks train and play
    BenchLearning {
        /// TDL2048's program, to measure in the same run
        #[arg(long, value_name = "PROGRAM")]
        peer: Option<std::path::PathBuf>,
    },
    /// Measure how fast placements of Blocks are found
    BenchPlacements {
        /// Cobra's benchmark program, to measure in the same run
        #[arg(long, value_name = "PROGRAM")]
        peer: Option<std::path::PathBuf>,
    },
    /// Measure how fast perfect clears are found
    BenchSolver {
        /// A program that starts solution-finder, to measure in the same run
        #[arg(long, value_name = "PROGRAM")]
        peer: Option<std::path::PathBuf>,
    },
    /// Measure how many rooms a server holds, and how fast it relays
    BenchRooms {
        /// How many rooms of two players
        #[arg(long, default_value = "1000")]
        rooms: String,
    },
    /// Feed made-up input to the readers, with cargo-fuzz
    Fuzz {
        /// Which readers [default: each in turn]
        #[arg(value_parser = fuzz::READERS.map(|reader| reader.0))]
        readers: Vec<String>,
        /// For each one
        #[arg(long, default_value_t = 600)]
        seconds: u32,
    },
    /// Install the program, the npm package and the Python package as their users would, outside the checkout
    Installs,
    /// Rewrite the notices of what each package bundles, and each crate's copy of the licences
    Notices,
    /// Check the notices, the dependencies, the workflows and the libraries' compatibility
    ReleaseChecks {
        /// Which parts [default: all]
        parts: Vec<release::Part>,
    },
    /// Take the README's screenshots and draw the app icons
    Pictures,
}

fn main() -> ExitCode {
    let Err(error) = run(Task::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(task: Task) -> Result<()> {
    let sh = Shell::new()?;
    // Cargo sets this when it runs us, so a checkout that was moved or copied is still found.
    sh.change_dir(sh.var("CARGO_MANIFEST_DIR")?);
    sh.change_dir("..");
    tools::install_npm_packages(&sh)?;
    match task {
        Task::Check { parts } => check::run(&sh, &parts)?,
        Task::Bundle => bundle::run(&sh)?,
        Task::Format => {
            cmd!(sh, "cargo fmt --all").run()?;
            tools::npm_tool(&sh, "biome").args(["check", "--write", "--linter-enabled=false"]).run()?;
            python::format(&sh)?;
        }
        Task::Bench { peer, only } => {
            tools::provide_chromium(&sh)?;
            let peer = peer.map(std::path::absolute).transpose()?;
            let peer = peer.map(|folder| format!("--peer={}", folder.display()));
            let only = only.map(|part| format!("--only={part}"));
            cmd!(sh, "cargo build --release --locked").run()?;
            cmd!(sh, "node web/bench/run.js {peer...} {only...}").run()?;
        }
        Task::BenchLearning { peer } => {
            cmd!(sh, "cargo build --release --locked").run()?;
            learning::run(&sh, peer.map(std::path::absolute).transpose()?.as_deref())?;
        }
        Task::BenchPlacements { peer } => {
            cmd!(sh, "cargo build --release --locked").run()?;
            placements::run(&sh, peer.map(std::path::absolute).transpose()?.as_deref())?;
        }
        Task::BenchSolver { peer } => {
            cmd!(sh, "cargo build --release --locked").run()?;
            solver::run(&sh, peer.map(std::path::absolute).transpose()?.as_deref())?;
        }
        Task::BenchRooms { rooms } => {
            cmd!(sh, "cargo build --release --locked --bins --examples").run()?;
            cmd!(sh, "target/release/examples/rooms_benchmark target/release/tilefall {rooms}").run()?;
        }
        Task::Fuzz { readers, seconds } => fuzz::run(&sh, &readers, seconds)?,
        Task::Installs => {
            python::installs(&sh)?;
            tools::provide_chromium(&sh)?;
            cmd!(sh, "node --test --test-reporter=spec web/tests/installs/npm.js").run()?;
            cmd!(sh, "bash xtask/install-program.sh").run()?;
        }
        Task::Notices => notices::write(&sh)?,
        Task::ReleaseChecks { parts } => release::check(&sh, &parts)?,
        Task::Pictures => {
            tools::provide_chromium(&sh)?;
            cmd!(sh, "node web/pictures.js").run()?;
        }
    }
    Ok(())
}
