//! Makes the wasm smaller than the compiler alone can.

use std::{cmp::Reverse, path::Path};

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

/// `bindings` is the JavaScript that calls the module, and is changed to match.
pub fn run(sh: &Shell, from: &Path, to: &Path, bindings: &Path) -> Result<()> {
    let mut module = Module::from_file(from)?;
    for function in module.funcs.iter_mut() {
        let panics = function.name.as_ref().is_some_and(|name| PANICS.iter().any(|part| name.contains(part)));
        if let (true, FunctionKind::Local(local)) = (panics, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    // Numbers serve as well as names for the exports. The longest go first, as some start with others.
    let mut script = sh.read_file(bindings)?;
    let mut exports: Vec<_> =
        module.exports.iter_mut().filter(|export| export.name != "memory").enumerate().collect();
    exports.sort_by_key(|(_, export)| Reverse(export.name.len()));
    for (number, export) in exports {
        script = script.replace(&format!("wasm.{}", export.name), &format!("wasm.e{number}"));
        export.name = format!("e{number}");
    }
    sh.write_file(bindings, script)?;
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
