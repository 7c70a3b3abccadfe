//! Builds the files that the program embeds.

use std::path::PathBuf;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{slim, stamp, tools};

const GENERATED: &str = "web/generated";
/// Data lies above the stack, so a smaller one also shortens every address in the code.
const SMALL_STACK: &str = "-Clink-arg=-zstack-size=262144";

pub fn run(sh: &Shell) -> Result<()> {
    generate_bindings(sh)?;
    slim::run(sh, &sh.current_dir().join(GENERATED))?;
    cmd!(sh, "node web/build.js").run()?;
    stamp::write(&sh.current_dir())
}

/// Compiles the engine to wasm, and writes its JavaScript and types.
pub fn generate_bindings(sh: &Shell) -> Result<()> {
    let target = tools::WASM_TARGET;
    let mut build =
        cmd!(sh, "cargo build --locked --package tilefall-web --profile wasm --target {target} --target-dir target/wasm")
            .env("CARGO_ENCODED_RUSTFLAGS", [path_remaps(sh)?, vec![SMALL_STACK.into()]].concat().join("\x1f"));
    if let Some(rustc) = tools::wasm_rustc(sh)? {
        build = build.env("RUSTC", rustc);
    }
    build.run()?;

    let root = sh.current_dir();
    sh.remove_path(GENERATED)?;
    Bindgen::new()
        .input_path(root.join(format!("target/wasm/{target}/wasm/tilefall_web.wasm")))
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(root.join(GENERATED))
}

/// Panic messages hold source paths, which must not tell of the machine that built the bundle.
fn path_remaps(sh: &Shell) -> Result<Vec<String>> {
    let home = match sh.var_os("CARGO_HOME") {
        Some(home) => PathBuf::from(home),
        None => tools::home()?.join(".cargo"),
    };
    let registries = sh.read_dir(home.join("registry/src")).unwrap_or_default();
    Ok(registries.iter().map(|path| format!("--remap-path-prefix={}=", path.display())).collect())
}
