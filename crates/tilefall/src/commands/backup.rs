//! Moving games between devices: `backup`, `restore` and `import`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use pollster::block_on;
use serde_json::json;
use tilefall_app::{BackupError, MAX_BACKUP_BYTES, Restored};

use super::{Output, game_file::Pick};
use crate::{
    io::{files, output::remark},
    report::many,
    storage,
};

/// Write all games, records and settings to one file, which the page reads too
#[derive(Args)]
#[command(after_help = "Example:\n  tilefall backup tilefall-backup.json")]
pub struct Backup {
    /// The file to write
    file: PathBuf,
    /// Replace even a file that is no backup, or a backup of games with one of none
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    output: Output,
}

impl Backup {
    pub fn run(self) -> Result<()> {
        let profile = storage::open()?;
        profile.settings();
        storage::take_problems(&profile).iter().for_each(|problem| remark(problem));
        let backup = block_on(profile.backup())?;
        if !self.force {
            self.check_nothing_is_lost(backup.games())?;
        }
        files::write_whole(&self.file, backup.to_text()?.as_bytes())?;
        let said = format!("Wrote {} to {}.", many(backup.games() as u64, "game"), self.file.display());
        self.output.print(&json!({ "games": backup.games() }), &said)
    }

    fn check_nothing_is_lost(&self, games: usize) -> Result<()> {
        const WAY_OUT: &str = "choose another name, or replace it with --force";
        // Here `-` is a file like any other, and not standard input.
        let (path, name) = (Path::new(".").join(&self.file), self.file.display());
        if !path.is_file() {
            return Ok(());
        }
        let old = files::read_text_within(&path, MAX_BACKUP_BYTES, BackupError::TooLarge)
            .with_context(|| format!("{name} may not be a backup; {WAY_OUT}"))?;
        if old.is_empty() {
            return Ok(());
        }
        ensure!(tilefall_app::Backup::is_in(&old), "{name} exists and is not a backup; {WAY_OUT}");
        ensure!(
            games > 0 || tilefall_app::Backup::read(&old).is_ok_and(|old| old.games() == 0),
            "{name} is a backup, and no games are stored here to replace its own. \
             To bring its games here, use tilefall restore. Otherwise {WAY_OUT}"
        );
        Ok(())
    }
}

/// Merge a backup into what is stored. No best is lowered, and no game dropped
#[derive(Args)]
#[command(after_help = "Example:\n  tilefall restore tilefall-backup.json")]
pub struct Restore {
    /// A backup from the program or the page, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Restore {
    pub fn run(self) -> Result<()> {
        let text = files::read_text_within(&self.file, MAX_BACKUP_BYTES, BackupError::TooLarge)?;
        let cannot = || format!("cannot restore {}", files::name(&self.file));
        let backup = tilefall_app::Backup::read(&text).with_context(cannot)?;
        let restored @ Restored { games, added } =
            block_on(storage::open()?.restore(backup)).with_context(cannot)?;
        self.output.print(
            &json!(restored),
            &format!("Added {added} of the backup's {}.", many(games as u64, "game")),
        )
    }
}

/// Add games to Past games: ours, or those of 2048verse, 2048league, Jstris and TETR.IO
///
/// Of a match it adds every game, unless --round or --player says which.
#[derive(Args)]
#[command(
    after_help = "Example:\n  tilefall import game.txt other.txt\n  tilefall import match.ttrm --player 2"
)]
pub struct Import {
    /// If one of them is not valid, none is added
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    output: Output,
}

impl Import {
    pub fn run(self) -> Result<()> {
        let saves =
            self.files.iter().map(|file| self.pick.read_all(file)).collect::<Result<Vec<_>>>()?.concat();
        let (_, added) = block_on(storage::open()?.games.import(&saves))?;
        self.output.print(
            &json!({ "added": added }),
            &format!("Added {added} of {}.", many(saves.len() as u64, "game")),
        )
    }
}
