//! Makes the wasm smaller than the compiler alone can.

use std::{cmp::Reverse, path::Path};

use anyhow::{Context, Result};
use walrus::{ConstExpr, DataKind, ElementItems, Function, FunctionKind, Module, ir::Value};
use xshell::Shell;

use crate::{
    glue, pack, tools,
    unused::{self, Unused},
};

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

/// Exports that only the page and the gallery call, and that `tilefall.js` does without.
const PAGE_ONLY: &[&str] = &[
    "blocksSides",
    "blocksdeal_fromFumen",
    "blocksdeal_fromLink",
    "blocksdeal_levels",
    "blocksdeal_target",
    "blockssession_countAsStudied",
    "blockssession_daily",
    "blockssession_fork",
    "blockssession_freeToStudy",
    "blockssession_fumen",
    "blockssession_kind",
    "blockssession_played",
    "blockssession_query",
    "blockssession_reviewScene",
    "blockssession_watch",
    "blockssession_watchPiece",
    "boardRemarks",
    "fumenPages",
    "blockssession_positionFumen",
    "kindOf",
    "maxFileBytes",
    "mergeSides",
    "mergedeal_fromLink",
    "mergedeal_target",
    "mergesession_daily",
    "mergesession_played",
    "mergesession_query",
    "mergesession_seek",
    "mergesession_takenBack",
    "playedOf",
    "settings_range",
    "settings_read",
    "settings_text",
    "tileColours",
];

const OPTIMISE: &str = "-Oz --gufa -Oz --converge --low-memory-unused --zero-filled-memory --strip-debug --strip-producers --strip-target-features";

/// From the `linked` wasm and its bindings in `folder`, writes `engine.js` and `engine.bin.zlib` for the pages, and
/// the two like them called `elements` for the script.
pub fn run(sh: &Shell, linked: &Path, folder: &Path) -> Result<()> {
    let script = glue::without_fallbacks(&glue::without_fetching(&sh.read_file(folder.join("engine.js"))?)?);
    for (name, dropped) in [("engine", &[][..]), ("elements", PAGE_ONLY)] {
        let mut module = Module::from_file(folder.join("engine_bg.wasm"))?;
        // The linker's name of an export has a hash after it.
        let is_dropped =
            |export: &str| export.rsplit_once('_').is_some_and(|(name, _)| dropped.contains(&name));
        drop_panic_messages(&mut module);
        blank_panic_places(&mut module);
        blank_unused(&mut module, &unused::find(&sh.read_binary_file(linked)?, &is_dropped, &is_panic)?);
        let script = glue::without_methods_that_call(dropped, &script);
        let export =
            |name: &&str| module.exports.iter().find(|export| export.name == *name).map(|export| export.id());
        let dropped: Vec<_> = dropped
            .iter()
            .map(export)
            .collect::<Option<_>>()
            .context("PAGE_ONLY names an export that is gone")?;
        sh.write_file(folder.join(format!("{name}.js")), number_names(&mut module, script))?;
        dropped.into_iter().for_each(|export| module.exports.delete(export));
        let path = folder.join(format!("{name}.wasm"));
        module.emit_wasm_file(&path)?;
        tools::npm_tool(sh, "wasm-opt").args(OPTIMISE.split(' ')).arg(&path).arg("-o").arg(&path).run()?;
        sh.write_file(path.with_extension("bin.zlib"), pack::run(&sh.read_binary_file(&path)?)?)?;
    }
    Ok(())
}

fn is_panic(function: &str) -> bool {
    PANICS.iter().any(|part| function.contains(part))
}

fn empty(function: &mut Function) {
    if let FunctionKind::Local(local) = &mut function.kind {
        let mut body = local.builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

fn drop_panic_messages(module: &mut Module) {
    module.funcs.iter_mut().filter(|function| function.name.as_deref().is_some_and(is_panic)).for_each(empty);
}

/// Zeros pack to nothing.
fn blank_unused(module: &mut Module, unused: &Unused) {
    let segments: Vec<_> = module.data.iter().map(|data| data.id()).collect();
    for id in segments {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else { continue };
        for address in &unused.bytes {
            data.value.get_mut(address.wrapping_sub(base as usize)).into_iter().for_each(|byte| *byte = 0);
        }
    }
    for element in module.elements.iter() {
        let ElementItems::Functions(table) = &element.items else { continue };
        for (&function, _) in table.iter().zip(&unused.entries).filter(|&(_, &is_unused)| is_unused) {
            empty(module.funcs.get_mut(function));
        }
    }
    for section in ["linking", "reloc.CODE", "reloc.DATA"] {
        module.customs.remove_raw(section);
    }
}

/// Each place that can panic has a record of four words: the address and length of its file's name, a line and a
/// column. Only the dropped messages read those, and as zeros they pack to nothing.
fn blank_panic_places(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(|data| data.id()).collect();
    for id in segments {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else { continue };
        let bytes = data.value.clone();
        for (index, record) in bytes.windows(16).enumerate().step_by(4) {
            let word = |at: usize| {
                u32::from_le_bytes([record[at], record[at + 1], record[at + 2], record[at + 3]]) as usize
            };
            let start = word(0).wrapping_sub(base as usize);
            let name = start..start.saturating_add(word(4));
            let is_source = |name: &[u8]| name.ends_with(b".rs") && name.iter().all(u8::is_ascii_graphic);
            if bytes.get(name.clone()).is_some_and(is_source) {
                data.value[name].fill(0);
                data.value[index..index + 16].fill(0);
            }
        }
    }
}

/// Numbers serve as well as names. Gives `script`, which gives the imports and calls the exports, changed to match.
fn number_names(module: &mut Module, mut script: String) -> String {
    for (number, import) in module.imports.iter_mut().enumerate() {
        script = script.replace(&format!(" {}:", import.name), &format!(" i{number}:"));
        import.name = format!("i{number}");
    }
    let mut exports: Vec<_> =
        module.exports.iter_mut().filter(|export| export.name != "memory").enumerate().collect();
    // The longest go first, as some start with others.
    exports.sort_by_key(|(_, export)| Reverse(export.name.len()));
    for (number, export) in exports {
        script = script.replace(&format!("wasm.{}", export.name), &format!("wasm.e{number}"));
        export.name = format!("e{number}");
    }
    script
}
