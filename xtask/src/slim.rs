//! Makes the wasm smaller than the compiler alone can.

use std::path::Path;

use anyhow::Result;
use walrus::{FunctionKind, Module};
use xshell::Shell;

use crate::tools;

/// Parts of the names of functions that never return. In a page nothing shows a panic's message, so the
/// code that formats one is dead weight; the panic itself still stops the call.
const PANICS: &[&str] = &[
    "::panicking::panic",
    "::panicking::assert_failed",
    "::slice_error_fail",
    "::slice_index_fail",
    "::len_mismatch_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::capacity_overflow",
    "::handle_alloc_error",
    "::raw_vec::handle_error",
];

pub fn run(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    let mut module = Module::from_file(from)?;
    for function in module.funcs.iter_mut() {
        let panics = function.name.as_ref().is_some_and(|name| PANICS.iter().any(|part| name.contains(part)));
        if let (true, FunctionKind::Local(local)) = (panics, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    module.emit_wasm_file(to)?;
    let options = [
        "-Oz",
        "--converge",
        "--low-memory-unused",
        "--strip-debug",
        "--strip-producers",
        "--strip-target-features",
    ];
    Ok(tools::npm_tool(sh, "wasm-opt").args(options).arg(to).arg("-o").arg(to).run()?)
}
