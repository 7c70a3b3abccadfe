//! Cuts from wasm-bindgen's JavaScript what no bundler can tell is unused.

use anyhow::{Result, ensure};

const EXPORTS: &str = "export { initSync, __wbg_init as default };";
const FROM_BYTES: &str = "export default async ({ module_or_path: bytes }) =>
    __wbg_finalize_init((await WebAssembly.instantiate(bytes, __wbg_get_imports())).instance);";
const METHOD_END: &str = "\n    }\n";

/// The wasm always comes as bytes.
pub fn without_fetching(script: &str) -> Result<String> {
    ensure!(script.contains(EXPORTS), "wasm-bindgen's exports have changed");
    Ok(script.replace(EXPORTS, FROM_BYTES))
}

/// Every supported browser has a `FinalizationRegistry`, and our code has no `using`.
pub fn without_fallbacks(script: &str) -> String {
    let is_needed = |line: &&str| !line.starts_with("if (Symbol.dispose)");
    let script: String = script.split_inclusive('\n').filter(is_needed).collect();
    script.replace("(typeof FinalizationRegistry === 'undefined')", "false")
}

pub fn without_methods_that_call(exports: &[&str], script: &str) -> String {
    let is_method = |part: &str| part.starts_with("    ") && !part.contains("\n}");
    let calls = |part: &str| exports.iter().any(|export| part.contains(&format!("wasm.{export}(")));
    script.split_inclusive(METHOD_END).filter(|part| !(is_method(part) && calls(part))).collect()
}
