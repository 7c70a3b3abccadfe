use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::{DecimalBytes, ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use tilefall_ai::merge::{
    FORMATIONS, Formation,
    tables::{Built, Endgame},
};

use super::making;
use crate::io::output::{remark, say};
use crate::{
    commands::{Output, Threads},
    games::coach,
    storage::Folder,
};

/// How much of a table one core of a recent desktop makes in a minute.
const BYTES_A_MINUTE: u64 = 500_000_000;

/// Make the endgame tables of the max player, on all cores
///
/// It first says what it needs. If it is stopped, it goes on from there the next time. Tables that are already
/// there are checked, and a damaged one is made anew. They lie in the per-user folder, or under TILEFALL_HOME.
#[derive(Args)]
#[command(after_help = "Examples:
  tilefall 2048 tables --check
  tilefall 2048 tables
  tilefall 2048 simulate --player max --games 2")]
pub struct Tables {
    /// Make nothing: say what is missing or damaged and what making it needs, and fail if anything is
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: Output,
}

impl Tables {
    pub fn run(self) -> Result<()> {
        let (folder, mut wanted) = (Folder::home()?.join("tables").display().to_string(), Vec::new());
        for formation in FORMATIONS {
            wanted.extend(making::find(Endgame::new(formation))?.err().map(|reason| (formation, reason)));
        }
        if !wanted.is_empty() {
            let (bytes, threads) =
                (wanted.iter().map(|(formation, _)| formation.bytes).sum(), self.threads.count());
            let drafted = |(formation, _): &(Formation, _)| {
                coach::tables().map(|tables| tables.drafted(&Endgame::new(*formation)))
            };
            let left = u64::saturating_sub(bytes, wanted.iter().map(drafted).sum::<Result<_>>()?);
            remark(&format!(
                "The tables need {} of disk in {folder}, under 1 GB of memory, and about {} min with --threads {threads}.",
                DecimalBytes(left),
                left.div_ceil(BYTES_A_MINUTE * threads as u64)
            ));
            if self.check {
                let reasons: Vec<_> = wanted.iter().map(|(_, reason)| reason.to_string()).collect();
                if self.output.json {
                    say(&describe(&folder, &reasons).to_string())?;
                }
                bail!("{}; run `tilefall 2048 tables`", reasons.join(", and "));
            }
            require_room(Path::new(&folder), left)?;
            let style =
                ProgressStyle::with_template("{bar:40} {decimal_bytes}/{decimal_total_bytes}, {eta} left")?;
            let (bar, mut before) = (ProgressBar::new(bytes).with_style(style), 0);
            for (formation, reason) in wanted {
                let show = |Built { bytes, .. }| bar.set_position(before + bytes);
                making::make(Endgame::new(formation), reason, threads, &bar, show)?;
                before += formation.bytes;
            }
            bar.finish_and_clear();
        }
        self.output.print(
            &describe(&folder, &[]),
            &format!("The tables in {folder} are sound, and the max player is ready."),
        )
    }
}

/// Refuses at once what would otherwise fail after minutes, with the disk full.
fn require_room(folder: &Path, needed: u64) -> Result<()> {
    let name = folder.display();
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {name}"))?;
    let free =
        fs4::available_space(folder).with_context(|| format!("cannot tell the free space in {name}"))?;
    ensure!(
        free >= needed,
        "there is no room: {name} has {} free, and the tables need {}; free some, or set TILEFALL_HOME to a folder on \
         another disk",
        DecimalBytes(free),
        DecimalBytes(needed)
    );
    Ok(())
}

fn describe(folder: &str, problems: &[String]) -> Value {
    let tables = FORMATIONS.map(|Formation { name, bytes, .. }| json!({ "name": name, "bytes": bytes }));
    json!({ "folder": folder, "tables": tables, "problems": problems })
}

#[test]
fn tables_that_would_not_fit_are_refused_with_both_sizes() {
    let home = tempfile::tempdir().unwrap();
    require_room(&home.path().join("tables"), 1).unwrap();
    let message = require_room(home.path(), 9_000_000_000_000_000).unwrap_err().to_string();
    assert!(message.contains("B free, and the tables need 9.00 PB"), "{message}");
}
