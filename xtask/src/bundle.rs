//! Builds the files that the program embeds.

use std::path::PathBuf;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{slim, stamp, tools};

const GENERATED: &str = "web/generated";
/// Data lies above the stack, so a smaller one also shortens every address in the code.
const SMALL_STACK: &str = "-Clink-arg=-zstack-size=262144";
/// They tell `slim` what is unused.
const RELOCATIONS: &str = "-Clink-arg=--emit-relocs";

/// A wasm module: the name of its bindings, its crate, and how it is compiled.
#[derive(Clone, Copy)]
struct Module {
    name: &'static str,
    package: &'static str,
    profile: &'static str,
    flags: &'static [&'static str],
}

const ENGINE: Module =
    Module { name: "engine", package: "tilefall-web", profile: "wasm", flags: &[SMALL_STACK, RELOCATIONS] };
const COACH: Module = Module {
    name: "coach",
    package: "tilefall-coach",
    profile: "coach",
    flags: &["-Ctarget-feature=+simd128"],
};

impl Module {
    fn compiled(self, sh: &Shell) -> PathBuf {
        let (target, file) = (tools::WASM_TARGET, self.package.replace('-', "_"));
        sh.current_dir().join(format!("target/wasm/{target}/{}/{file}.wasm", self.profile))
    }
}

pub fn run(sh: &Shell) -> Result<()> {
    generate(sh, [ENGINE, COACH])?;
    slim::run(sh, &ENGINE.compiled(sh), &sh.current_dir().join(GENERATED))?;
    cmd!(sh, "node web/build.js").run()?;
    stamp::write(&sh.current_dir())
}

/// For checking the TypeScript. The coach is compiled like the engine, so that the two share most of the work.
pub fn generate_types(sh: &Shell) -> Result<()> {
    generate(sh, [ENGINE, Module { name: COACH.name, package: COACH.package, ..ENGINE }])
}

/// Compiles each module, and writes its JavaScript and types.
fn generate(sh: &Shell, modules: [Module; 2]) -> Result<()> {
    let (root, target) = (sh.current_dir(), tools::WASM_TARGET);
    sh.remove_path(GENERATED)?;
    for module @ Module { name, package, profile, flags } in modules {
        let mut build =
            cmd!(sh, "cargo build --locked --package {package} --profile {profile} --target {target} --target-dir target/wasm")
                .env("CARGO_ENCODED_RUSTFLAGS", [path_remaps(sh)?, flags.iter().map(|&flag| flag.into()).collect()].concat().join("\x1f"));
        if let Some(rustc) = tools::wasm_rustc(sh)? {
            build = build.env("RUSTC", rustc);
        }
        build.run()?;
        Bindgen::new()
            .input_path(module.compiled(sh))
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(name == COACH.name)
            .remove_producers_section(true)
            .generate(root.join(GENERATED))?;
    }
    Ok(())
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
