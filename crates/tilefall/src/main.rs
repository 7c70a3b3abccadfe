//! The `tilefall` program. It exits with 0 on success, 1 for bad input or a failed check, 2 for bad usage.

mod coach;
mod commands;
mod files;
mod interval;
mod keeper;
mod merge_table;
mod opening;
mod plain;
mod report;
mod site;
mod store;
mod system;
mod tbp;
mod tui;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use clap::Parser;
use tilefall_core::text::printable;

fn main() -> ExitCode {
    let Err(error) = commands::Cli::parse().run() else { return ExitCode::SUCCESS };
    // A reader that stops early, such as `head`, is no fault of ours.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if error.is::<commands::Interrupted>() {
        return ExitCode::from(130);
    }
    // File names are users' text too.
    let message: String = format!("{error:#}").chars().map(printable).collect();
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::FAILURE
}
