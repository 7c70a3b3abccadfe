//! Builds the files that the program embeds.

use std::path::PathBuf;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{phrases, stamp, tools};

const GENERATED: &str = "web/generated";
const OPTIMISE: [&str; 4] = ["-Oz", "--strip-debug", "--strip-producers", "--strip-target-features"];

/// A wasm module: the name of its bindings, its crate, and how it is compiled.
#[derive(Clone, Copy)]
struct Module {
    name: &'static str,
    package: &'static str,
    features: &'static str,
    profile: &'static str,
    flags: &'static [&'static str],
}

/// The TypeScript is checked against this one. web/build.js gives each script the smallest that will do.
const PAGE: Module =
    Module { name: "engine", package: "wasm-game", features: "page", profile: "wasm", flags: &[] };
const EMBEDDED: [Module; 3] = [
    Module { name: "elements", features: "merge,blocks", ..PAGE },
    Module { name: "merge", features: "merge", ..PAGE },
    Module { name: "blocks", features: "blocks", ..PAGE },
];
const COACH: Module = Module {
    name: "coach",
    package: "wasm-coach",
    features: "",
    profile: "coach",
    flags: &["-Ctarget-feature=+simd128"],
};

pub fn run(sh: &Shell) -> Result<()> {
    start_afresh(sh)?;
    for module in EMBEDDED.into_iter().chain([PAGE]) {
        generate(sh, module)?;
        let wasm = format!("{GENERATED}/{}_bg.wasm", module.name);
        tools::npm_tool(sh, "wasm-opt").args(OPTIMISE).args([&wasm, "-o", &wasm]).run()?;
    }
    generate(sh, COACH)?;
    cmd!(sh, "node web/build.js").run()?;
    stamp::write(&sh.current_dir())
}

/// For checking the TypeScript. The two modules are compiled alike, so that they share most of the work.
pub fn generate_types(sh: &Shell) -> Result<()> {
    start_afresh(sh)?;
    [PAGE, COACH]
        .into_iter()
        .try_for_each(|module| generate(sh, Module { profile: "types", flags: &[], ..module }))
}

fn start_afresh(sh: &Shell) -> Result<()> {
    sh.remove_path(GENERATED)?;
    phrases::generate(sh, &format!("{GENERATED}/phrases.ts"))
}

/// Compiles a module, and writes its JavaScript and types.
fn generate(sh: &Shell, Module { name, package, features, profile, flags }: Module) -> Result<()> {
    let (root, target) = (sh.current_dir(), tools::WASM_TARGET);
    let flags = [path_remaps(sh)?, flags.iter().map(|&flag| flag.into()).collect()].concat();
    let mut build =
        cmd!(sh, "cargo build --locked --package {package} --no-default-features --features={features}")
            .args(["--profile", profile, "--target", target, "--target-dir", "target/wasm"])
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    if let Some(rustc) = tools::wasm_rustc(sh)? {
        build = build.env("RUSTC", rustc);
    }
    build.run()?;
    Bindgen::new()
        .input_path(root.join(format!("target/wasm/{target}/{profile}/{}.wasm", package.replace('-', "_"))))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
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
