//! The licences and notices that the packages carry. cargo-about finds those of the crates.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::tools;

/// A file of notices, and what it is made from.
struct Notices {
    path: &'static str,
    subject: &'static str,
    crates: &'static [&'static str],
    targets: &'static [&'static str],
    npm_packages: &'static [&'static str],
}

const NATIVE: &[&str] = &["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
const NOTICES: [Notices; 3] = [
    Notices {
        path: "crates/tilefall/NOTICES-PAGE",
        subject: "Tilefall's page and scripts",
        crates: &["bindings/wasm-game", "bindings/wasm-coach"],
        targets: &[tools::WASM_TARGET],
        npm_packages: &["@fluent/bundle", "@fontsource-variable/rubik", "idb", "lucide"],
    },
    Notices {
        path: "crates/tilefall/NOTICES-PROGRAM",
        subject: "the tilefall program, beside that in its page (NOTICES-PAGE)",
        crates: &["crates/tilefall"],
        targets: NATIVE,
        npm_packages: &[],
    },
    Notices {
        path: "bindings/python/NOTICES",
        subject: "Tilefall's Python package",
        crates: &["bindings/python"],
        targets: NATIVE,
        npm_packages: &[],
    },
];
/// Every package has its text already, as one of our own licences.
const APACHE: &str = "Apache-2.0";
const SEE_APACHE: &str = "Licensed under the Apache License, Version 2.0, whose text comes with Tilefall.";

pub fn write(sh: &Shell) -> Result<()> {
    files(sh)?.into_iter().try_for_each(|(path, text)| Ok(sh.write_file(path, text)?))
}

pub fn check(sh: &Shell) -> Result<()> {
    for (path, text) in files(sh)? {
        ensure!(sh.read_file(&path).ok() == Some(text), "{path} is stale: run `cargo xtask notices`");
    }
    Ok(())
}

/// Each path, with the text that it should have.
fn files(sh: &Shell) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    // This also downloads every crate, so that cargo-about can work offline and always give the same.
    let workspace: Value =
        serde_json::from_str(&cmd!(sh, "cargo metadata --locked --format-version 1").read()?)?;
    let is_published = |package: &&Value| package["source"].is_null() && package["publish"].is_null();
    for package in list(&workspace["packages"])?.iter().filter(is_published) {
        // Cargo packs nothing from outside a crate's folder, and a link would not survive a checkout on Windows.
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            files.push((
                text(&package["manifest_path"])?.replace("Cargo.toml", licence),
                sh.read_file(licence)?,
            ));
        }
    }
    for notices in &NOTICES {
        files.push((notices.path.into(), notices.compose(sh)?));
    }
    Ok(files)
}

impl Notices {
    fn compose(&self, sh: &Shell) -> Result<String> {
        let mut users = BTreeMap::<String, BTreeSet<String>>::new();
        let mut add = |licence: &str, user: &str| {
            let lines: Vec<_> = licence.trim().lines().map(str::trim_end).collect();
            users.entry(lines.join("\n")).or_default().insert(user.into());
        };
        add(SEE_APACHE, "Rust's standard library");
        for folder in self.crates {
            for licence in list(&about(sh, folder, self.targets)?["licenses"])? {
                let words = if licence["id"] == APACHE { SEE_APACHE } else { text(&licence["text"])? };
                for user in
                    list(&licence["used_by"])?.iter().filter(|user| !user["crate"]["source"].is_null())
                {
                    add(words, text(&user["crate"]["name"])?);
                }
            }
        }
        for name in self.npm_packages {
            let manifest: Value =
                serde_json::from_str(&sh.read_file(format!("node_modules/{name}/package.json"))?)?;
            if manifest["license"] == APACHE {
                add(SEE_APACHE, name);
            } else {
                add(&sh.read_file(format!("node_modules/{name}/LICENSE"))?, name);
            }
        }
        let mut sections: Vec<_> =
            users.into_iter().map(|(words, users)| (Vec::from_iter(users), words)).collect();
        sections.sort();
        let mut file =
            format!("The work of others in {}.\nWritten by `cargo xtask notices`.\n", self.subject);
        for (users, words) in sections {
            file += &format!("\n{}\n{}\n\n{words}\n", "=".repeat(80), users.join(", "));
        }
        Ok(file)
    }
}

fn about(sh: &Shell, folder: &str, targets: &[&str]) -> Result<Value> {
    // It spends nearly all its time in these two crates.
    let flags = [
        "--features=cli",
        "--config=profile.dev.package.spdx.opt-level=3",
        "--config=profile.dev.package.regex-automata.opt-level=3",
    ];
    let about = tools::compiled(sh, "cargo-about", "0.9.3", &flags)?;
    let targets = targets.iter().map(|target| format!("--target={target}"));
    let command = cmd!(sh, "{about} generate --frozen --fail --format json --config about.toml {targets...}");
    Ok(serde_json::from_str(&command.arg(format!("--manifest-path={folder}/Cargo.toml")).read()?)?)
}

fn list(value: &Value) -> Result<&Vec<Value>> {
    value.as_array().context("a tool's JSON lacks a list")
}

fn text(value: &Value) -> Result<&str> {
    value.as_str().context("a tool's JSON lacks a text")
}
