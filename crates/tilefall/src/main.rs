//! The `tilefall` program. It exits with 0 on success, 1 for bad input or a failed check, 2 for bad usage.
#![deny(clippy::print_stdout, clippy::print_stderr, reason = "`output` makes users' text safe")]

mod commands;
mod games;
mod io;
mod report;
mod server;
mod storage;
mod tbp;
mod tui;

use std::{io::ErrorKind, process::ExitCode};

use clap::Parser;

fn main() -> ExitCode {
    let Err(error) = commands::Cli::parse().run() else { return ExitCode::SUCCESS };
    // A reader that stops early, such as `head`, is no fault of ours.
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if error.is::<commands::Interrupted>() {
        return ExitCode::from(130);
    }
    io::output::remark(&format!("error: {error:#}"));
    ExitCode::FAILURE
}
