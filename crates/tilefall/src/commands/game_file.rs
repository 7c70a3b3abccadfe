//! A game in a file: our own replay or save, or another program's replay.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use tilefall_app::ImportKind;
use tilefall_core::{AnySave, text};
use tilefall_formats::{
    replay::{self, ImportError, Replay, Side},
    screenshot,
};

use crate::io::files;

/// A longer match lists only its first rounds.
const LISTED_ROUNDS: usize = 30;
const OPEN_LINK: &str = "open it in a browser, or run tilefall web and paste it under Import";

/// Which games of a match.
#[derive(Args, Clone, Copy, Default)]
pub struct Pick {
    /// Of a match, the round, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    round: Option<u16>,
    /// Of a match, the player, from 1 in the file's order
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    player: Option<u16>,
}

#[derive(Args)]
pub struct GameFile {
    /// A replay or save of Tilefall, a replay of 2048verse, 2048league, Jstris or TETR.IO, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub pick: Pick,
}

impl GameFile {
    pub fn read(&self) -> Result<AnySave> {
        self.pick.read_one(&self.file)
    }
}

/// The file, within the limit of the largest kind.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let is_link = matches!(ImportKind::of(&path.to_string_lossy()), Ok(ImportKind::Link(_)));
    ensure!(!is_link || path.exists(), "that is a link, and not a file; {OPEN_LINK}");
    files::read_within(path, replay::MOST_BYTES, ImportError::TooLarge)
}

/// Why a file gave no game. If it is meant for another command, that is named in place of `cause`.
fn refusal(name: &str, bytes: &[u8], cause: impl Into<anyhow::Error>) -> anyhow::Error {
    match ImportKind::of(&text::decode(bytes)) {
        Ok(ImportKind::Backup) => anyhow!("{name} is a backup; tilefall restore reads it"),
        Ok(ImportKind::Original) => {
            anyhow!("{name} is a save of the original 2048; tilefall 2048 --board goes on from it")
        }
        Ok(ImportKind::Link(_)) => anyhow!("{name} holds a link; {OPEN_LINK}"),
        _ => cause.into().context(format!("{name} is not valid")),
    }
}

impl Pick {
    /// The one game that is picked, checked.
    pub fn read_one(self, path: &Path) -> Result<AnySave> {
        Ok(self.read(path, false)?.remove(0))
    }

    /// Every game that is picked, checked.
    pub fn read_all(self, path: &Path) -> Result<Vec<AnySave>> {
        self.read(path, true)
    }

    /// As it is typed, after a file's name.
    pub fn flags(self) -> String {
        let flag = |name, number: Option<u16>| {
            number.map(|number| format!(" --{name} {number}")).unwrap_or_default()
        };
        flag("round", self.round) + &flag("player", self.player)
    }

    fn read(self, path: &Path, allows_many: bool) -> Result<Vec<AnySave>> {
        replay::refuse_link(&path.to_string_lossy())?;
        let (bytes, name) = (read_bytes(path)?, files::name(path));
        ensure!(
            !screenshot::is_picture(&bytes),
            "{name} is a picture; tilefall 2048 hint reads the board in one"
        );
        let Some(replay) = Replay::read(&bytes, &path.file_name().unwrap_or_default().to_string_lossy())
            .map_err(|cause| refusal(&name, &bytes, cause))?
        else {
            ensure!(self.takes(1, 1), "{name} holds one game, so it has no{}", self.flags());
            return Ok(vec![
                text::decode(&bytes).parse::<AnySave>().map_err(|cause| refusal(&name, &bytes, cause))?,
            ]);
        };
        let rounds = replay.rounds();
        let all = (1..)
            .zip(&rounds)
            .flat_map(|(round, sides)| (1..=sides.len()).map(move |player| (round, player)));
        let picked: Vec<_> = all.filter(|&(round, player)| self.takes(round, player)).collect();
        match picked.len() {
            0 => bail!("{name} has no game with{}. It has:\n{}", self.flags(), list(&rounds)),
            2.. if !allows_many => {
                bail!("{name} is a match. Choose a game with --round N --player N:\n{}", list(&rounds))
            }
            _ => picked
                .into_iter()
                .map(|(round, player)| {
                    replay.game(round, player).with_context(|| format!("{name} is not valid"))
                })
                .collect(),
        }
    }

    fn takes(self, round: usize, player: usize) -> bool {
        [(self.round, round), (self.player, player)]
            .iter()
            .all(|&(asked, own)| asked.is_none_or(|asked| usize::from(asked) == own))
    }
}

fn list(rounds: &[Vec<Side>]) -> String {
    let side = |(number, side): (usize, &Side)| {
        let name = if side.player.is_empty() { String::new() } else { format!(" is {}", side.player) };
        format!("player {number}{name}{}", if side.has_won { " (won)" } else { "" })
    };
    let round = |(number, sides): (usize, &Vec<Side>)| {
        format!("  round {number}: {}", (1..).zip(sides).map(side).collect::<Vec<_>>().join(", "))
    };
    let more = (rounds.len() > LISTED_ROUNDS).then(|| format!("  and so on, up to round {}", rounds.len()));
    (1..).zip(rounds).take(LISTED_ROUNDS).map(round).chain(more).collect::<Vec<_>>().join("\n")
}
