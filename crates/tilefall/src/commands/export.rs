use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::io::output::say;
use crate::{io::files, server::site};

/// In the head of every `index.html` that Tilefall writes.
const OUR_PAGE: &str = r#"<meta name="generator" content="Tilefall">"#;

/// Write the page, the gallery and the embeddable scripts to a folder
///
/// index.html works alone, also from file://. Served with the other files, it can be installed on a phone.
#[derive(Args)]
pub struct Export {
    /// The folder; it is made if need be
    dir: PathBuf,
    /// Replace files there even if they are not from an earlier export
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let page = self.dir.join("index.html");
        // It is larger than the limit for users' files.
        let is_ours = fs::read_to_string(&page).is_ok_and(|html| html.contains(OUR_PAGE));
        let foreign = site::FILES.iter().find(|file| {
            !file.name.starts_with("tilefall")
                && fs::read(self.dir.join(file.name)).is_ok_and(|old| old != file.bytes)
        });
        if let Some(file) = foreign {
            let path = self.dir.join(file.name);
            ensure!(
                is_ours || self.force,
                "{} is not from Tilefall; choose another folder, or add --force",
                path.display()
            );
        }
        fs::create_dir_all(&self.dir)
            .with_context(|| format!("cannot make the folder {}", self.dir.display()))?;
        for file in site::FILES.iter() {
            files::write_whole(&self.dir.join(file.name), file.bytes)?;
        }
        say(&format!("Wrote {} files. Open {} to play.", site::FILES.len(), page.display()))
    }
}
