//! The page and its files, as `cargo xtask bundle` built them.

use std::sync::LazyLock;

#[derive(Clone, Copy)]
pub struct File {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! files {
    ($($name:literal: $media_type:expr,)*) => {
        &[$(File { name: $name, media_type: $media_type, bytes: include_bytes!(concat!("../site/", $name)) }),*]
    };
}

/// A hash of all that the files are made from.
pub const VERSION: &str = include_str!("../site/sources.sha256").trim_ascii();

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The service worker comes last: once it is written, browsers fetch all the others.
static BUILT: &[File] = files! {
    "index.html": HTML,
    "gallery.html": HTML,
    "tilefall.js": SCRIPT,
    "tilefall-coach.js": SCRIPT,
    "manifest.webmanifest": "application/manifest+json",
    "icon-192.png": "image/png",
    "icon-512.png": "image/png",
    "sw.js": SCRIPT,
};

/// As they are served and exported. The page takes the coach in only here, so that it is stored once.
pub static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    let text = |name| {
        String::from_utf8_lossy(BUILT.iter().find(|file| file.name == name).map_or(&[], |file| file.bytes))
    };
    let coach = format!(r#"<script type="text/plain" id="coach">{}</script>"#, text("tilefall-coach.js"));
    let page = text("index.html").replacen("<!--coach-->", &coach, 1).leak().as_bytes();
    BUILT
        .iter()
        .map(|&file| if file.name == "index.html" { File { bytes: page, ..file } } else { file })
        .collect()
});
