//! The page and its files, as `cargo xtask bundle` built them.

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

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The service worker comes last: once it is written, browsers fetch all the others.
pub const FILES: &[File] = files! {
    "index.html": HTML,
    "gallery.html": HTML,
    "tilefall.js": SCRIPT,
    "manifest.webmanifest": "application/manifest+json",
    "icon-192.png": "image/png",
    "icon-512.png": "image/png",
    "sw.js": SCRIPT,
};
