//! The per-user folder. Every file is replaced in one step and under a lock, so that neither a kill, a full disk
//! nor a second copy of the program can damage one.

use std::{
    cmp::Reverse,
    env,
    fs::{self, File, TryLockError},
    io::Write,
    path::PathBuf,
    thread,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use tilefall_core::ReadError;
use tilefall_play::{Salvaged, records::Records, settings::Settings};

use crate::{files, system};

/// A copy that was suspended while it wrote must not freeze the others.
const LOCK_TRIES: u32 = 200;
const LOCK_RETRY: Duration = Duration::from_millis(5);

/// A text that every copy of the program shares.
pub trait Shared: Default + ToString {
    const FILE: &str;
    fn read(text: &str) -> Salvaged<Self>;
}

impl Shared for Records {
    const FILE: &str = "records.txt";
    fn read(text: &str) -> Salvaged<Self> {
        Self::read(text)
    }
}

impl Shared for Settings {
    const FILE: &str = "settings.txt";
    fn read(text: &str) -> Salvaged<Self> {
        Self::read(text)
    }
}

/// A game's file, and its text as this copy last saw it.
pub struct Stored {
    path: PathBuf,
    pub text: String,
}

impl Stored {
    pub fn read(path: PathBuf) -> Result<Self> {
        Ok(Self { text: files::read_text(&path)?, path })
    }

    fn is_current(&self) -> bool {
        files::read_text(&self.path).is_ok_and(|now| now == self.text)
    }
}

#[derive(Clone)]
pub struct Store {
    home: PathBuf,
}

impl Store {
    pub fn open() -> Result<Self> {
        let home = match env::var_os("TILEFALL_HOME").filter(|home| !home.is_empty()) {
            Some(home) => home.into(),
            None => {
                etcetera::choose_base_strategy().context("set TILEFALL_HOME")?.data_dir().join("tilefall")
            }
        };
        Ok(Self { home })
    }

    /// The folder of 2048's exact tables.
    pub fn tables(&self) -> PathBuf {
        self.home.join("tables")
    }

    /// Everything that is sound in the stored text, and a sentence on what was not.
    pub fn read<T: Shared>(&self) -> (T, Option<String>) {
        let problem = match self.salvage::<T>() {
            Ok(Salvaged { value, problem: None }) => return (value, None),
            Ok(Salvaged { value, problem: Some(problem) }) => (value, problem.to_string()),
            Err(error) => (T::default(), error.root_cause().to_string()),
        };
        (problem.0, Some(format!("{} could not all be read: {}.", T::FILE, problem.1)))
    }

    /// Reads the text again, and writes it if `change` says so. A damaged one is copied first.
    pub fn update<T: Shared>(&self, change: impl FnOnce(&mut T) -> Result<bool>) -> Result<T> {
        let _lock = self.lock()?;
        let (Salvaged { mut value, problem }, path) = (self.salvage::<T>()?, self.home.join(T::FILE));
        if !change(&mut value)? {
            return Ok(value);
        }
        match problem {
            Some(newer @ ReadError::Newer { .. }) => bail!("{} is left alone: {newer}", T::FILE),
            Some(_) => files::write_whole(
                &self.home.join(format!("damaged-{}-{}", system::fresh_id(), T::FILE)),
                &fs::read(&path)?,
            )?,
            None => {}
        }
        files::write_whole(&path, value.to_string().as_bytes())?;
        Ok(value)
    }

    /// The stored games whose names start with `kind`, the latest first.
    pub fn games(&self, kind: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.home.join("games")).into_iter().flatten().flatten();
        let is_game = |name: &str| name.starts_with(kind) && name.ends_with(".txt");
        let mut games: Vec<_> =
            entries.filter(|entry| is_game(&entry.file_name().to_string_lossy())).collect();
        games.sort_by_cached_key(|entry| {
            Reverse((
                entry.metadata().and_then(|facts| facts.modified()).unwrap_or(SystemTime::UNIX_EPOCH),
                entry.file_name(),
            ))
        });
        games.iter().map(fs::DirEntry::path).collect()
    }

    /// Writes a game over `last`. If there is none, or another copy has since played on there, the game takes a file
    /// of its own.
    pub fn save_game(&self, kind: &str, last: Option<&Stored>, text: String) -> Result<Stored> {
        let _lock = self.lock()?;
        let path = match last.filter(|last| last.is_current()) {
            Some(last) => last.path.clone(),
            None => self.home.join(format!("games/{kind}-{}.txt", system::fresh_id())),
        };
        files::write_game(&path, &text)?;
        Ok(Stored { path, text })
    }

    /// Changes a game without making it the latest.
    pub fn amend_game(&self, game: &Stored, text: &str) -> Result<()> {
        let _lock = self.lock()?;
        ensure!(game.is_current(), "another copy of Tilefall is playing this game");
        let played = fs::metadata(&game.path)?.modified()?;
        files::write_whole_with(&game.path, |file| {
            file.write_all(text.as_bytes())?;
            file.set_modified(played)
        })
    }

    /// Removes a game, unless another copy has played on there.
    pub fn drop_game(&self, game: &Stored) -> Result<()> {
        let _lock = self.lock()?;
        if game.is_current() {
            fs::remove_file(&game.path)?;
        }
        Ok(())
    }

    /// Removes what killed copies were writing. Under the lock, no living one is.
    pub fn sweep(&self) {
        let Ok(_lock) = self.lock() else { return };
        let entries =
            [self.home.clone(), self.home.join("games")].into_iter().flat_map(fs::read_dir).flatten();
        for draft in
            entries.flatten().filter(|entry| entry.file_name().to_string_lossy().starts_with(files::DRAFT))
        {
            let _ = fs::remove_file(draft.path());
        }
    }

    fn salvage<T: Shared>(&self) -> Result<Salvaged<T>> {
        let path = self.home.join(T::FILE);
        Ok(if path.exists() {
            T::read(&files::read_text(&path)?)
        } else {
            Salvaged { value: T::default(), problem: None }
        })
    }

    fn lock(&self) -> Result<File> {
        let open = || {
            fs::create_dir_all(self.home.join("games"))?;
            File::options().create(true).append(true).open(self.home.join("lock"))
        };
        let file = open().with_context(|| format!("cannot write in {}", self.home.display()))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
                // Some network folders have no locks; there, replacing files in one step must do.
                _ => return Ok(file),
            }
        }
        bail!("another copy of Tilefall is holding {}", self.home.display())
    }
}
