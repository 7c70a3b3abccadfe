//! The page and its files, as `cargo xtask bundle` built them.

use std::sync::LazyLock;

use base64::{Engine, prelude::BASE64_STANDARD};
use tilefall_ai::weights;

#[derive(Clone, Copy)]
pub struct File {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! files {
    ($($name:literal: $media_type:expr,)*) => {
        &[$(File { name: $name, media_type: $media_type, bytes: include_bytes!(concat!("../../site/", $name)) }),*]
    };
}

/// A hash of all that the files are made from.
pub const VERSION: &str = include_str!("../../site/sources.sha256").trim_ascii();

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The service worker comes last: once it is written, browsers fetch all the others.
static BUILT: &[File] = files! {
    "index.html": HTML,
    "gallery.html": HTML,
    "tilefall.js": SCRIPT,
    "tilefall-2048.js": SCRIPT,
    "tilefall-blocks.js": SCRIPT,
    "tilefall-coach.js": SCRIPT,
    "tilefall-ar.js": SCRIPT,
    "tilefall-de.js": SCRIPT,
    "tilefall-es.js": SCRIPT,
    "tilefall-fr.js": SCRIPT,
    "tilefall-ja.js": SCRIPT,
    "tilefall-ko.js": SCRIPT,
    "tilefall-pt-BR.js": SCRIPT,
    "tilefall-ru.js": SCRIPT,
    "tilefall-zh-Hans.js": SCRIPT,
    "manifest.webmanifest": "application/manifest+json",
    "icon-192.png": "image/png",
    "icon-512.png": "image/png",
    "sw.js": SCRIPT,
};

/// One file under our own name, so that an export never replaces the licence of the site around it.
const LICENCES: File = File {
    name: "tilefall-licences.txt",
    media_type: "text/plain; charset=utf-8",
    bytes: concat!(
        "Tilefall may be used under the MIT License or the Apache License 2.0, at your choice.\n\n",
        include_str!("../../LICENSE-MIT"),
        include_str!("../../LICENSE-APACHE"),
        "\n",
        include_str!("../../NOTICES-PAGE"),
    )
    .as_bytes(),
};

/// As they are served and exported. Only here does the coach take in its weights, and the page the coach, so that
/// each is stored once.
pub static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    let text = |name| {
        String::from_utf8_lossy(BUILT.iter().find(|file| file.name == name).map_or(&[], |file| file.bytes))
    };
    let with_weights = |script: String, (name, bytes): &(&str, &[u8])| {
        script.replacen(&format!("{{{{{name}}}}}"), &BASE64_STANDARD.encode(bytes), 1)
    };
    let coach: &str = weights::FILES.iter().fold(text("tilefall-coach.js").into(), with_weights).leak();
    let inert = format!(r#"<script type="text/plain" id="coach">{coach}</script>"#);
    let page: &str = text("index.html").replacen("<!--coach-->", &inert, 1).leak();
    let joined = |&file: &File| match file.name {
        "index.html" => File { bytes: page.as_bytes(), ..file },
        "tilefall-coach.js" => File { bytes: coach.as_bytes(), ..file },
        _ => file,
    };
    [LICENCES].iter().chain(BUILT).map(joined).collect()
});
