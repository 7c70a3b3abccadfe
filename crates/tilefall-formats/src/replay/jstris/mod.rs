//! Jstris. Its stream records what the piece did, gravity and garbage included, so no handling has to be simulated.

mod actions;
mod code;
mod dealer;
mod playing;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use tilefall_core::blocks::{Ending, Mode, Rules, Save};

use self::dealer::{Dealer, Opening};
use super::{ImportError, Program};

pub(super) const JSTRIS: Program = Program("Jstris");
/// The last action and the recorded time are a few milliseconds apart.
const MOST_TIME_ERROR: u64 = 500;

#[derive(Deserialize)]
struct File {
    #[serde(rename = "c")]
    head: Head,
    #[serde(rename = "d")]
    actions: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head {
    #[serde(rename = "v")]
    version: f64,
    seed: String,
    game_start: u64,
    game_end: u64,
    #[serde(rename = "m")]
    mode: u32,
    soft_drop_id: usize,
    das: Option<f64>,
    #[serde(rename = "r")]
    rule_set: Option<u32>,
    #[serde(rename = "bbs")]
    piece_set: Option<u32>,
    #[serde(rename = "rnd")]
    randomizer: Option<u32>,
}

impl Head {
    /// Zen stands for the mode of perfect clears, which has no goal.
    fn mode(&self) -> Result<Mode, ImportError> {
        let name = match (self.mode >> 16, self.mode & 0xffff) {
            (0 | 1, goal @ 1..=4) => {
                return Ok(
                    [Mode::Sprint, Mode::Sprint20, Mode::Sprint100, Mode::Sprint1000][goal as usize - 1]
                );
            }
            (3, goal @ 1..=3) => return Ok([Mode::Dig10, Mode::Dig18, Mode::Dig100][goal as usize - 1]),
            (5, _) => return Ok(Mode::Ultra),
            (8, _) => return Ok(Mode::Zen),
            (0, 0) => "Live",
            (2, _) => "Practice",
            (4, _) => "Survival",
            (6, _) => "Map",
            (7, _) => "20TSD",
            (9, _) => "Usermode",
            (mode, goal) => &format!("{mode} with goal {goal}"),
        };
        Err(JSTRIS.unsupported(format!("the mode {name}")))
    }

    fn check_support(&self) -> Result<(), ImportError> {
        if !(3.0..4.0).contains(&self.version) {
            return Err(JSTRIS.unsupported(format!("version {}", self.version as f32)));
        }
        let options =
            [("rule set", self.rule_set), ("piece set", self.piece_set), ("randomizer", self.randomizer)];
        let other =
            options.into_iter().find_map(|(name, value)| Some((name, value.filter(|&value| value != 0)?)));
        other.map_or(Ok(()), |(name, value)| Err(JSTRIS.unsupported(format!("{name} {value}"))))
    }
}

/// `None` if `input` holds neither a replay's code nor its JSON. Words around either are skipped.
pub(super) fn read(input: &str) -> Result<Option<Save>, ImportError> {
    let plain = input.find('{').map(|at| &input[at..]).filter(|json| json.contains("\"softDropId\""));
    let unpacked = if plain.is_some() { None } else { code::unpack(input)? };
    let Some(json) = unpacked.as_deref().or(plain) else { return Ok(None) };
    let File { head, actions } = File::deserialize(&mut serde_json::Deserializer::from_str(json))
        .map_err(|cause| JSTRIS.damaged(cause))?;
    head.check_support()?;
    let mode = head.mode()?;
    let opening = match mode {
        _ if mode.is_sprint() => Opening::NoSkewFirst,
        _ if head.version < 3.3 => Opening::NoTwoSkews,
        _ => Opening::AsDrawn,
    };
    let actions = actions::read(&actions)?;
    let (recorded, last) =
        (head.game_end.saturating_sub(head.game_start), actions.last().map_or(0, |action| action.time));
    // The last action of Ultra may come long before the clock runs out.
    if recorded + MOST_TIME_ERROR < last.into()
        || mode != Mode::Ultra && recorded > u64::from(last) + MOST_TIME_ERROR
    {
        return Err(JSTRIS.differs("time in milliseconds", recorded, last));
    }
    let ending = match mode {
        Mode::Ultra => Ending::TimeUp,
        Mode::Zen => Ending::Stopped,
        _ => Ending::Finished,
    };
    let steps = playing::play(&head, Dealer::new(&head.seed, opening), &actions, ending, recorded)?;
    let save = steps.into_save(Rules::Modern, mode, JSTRIS.origin(""), Some(head.game_end / 1000))?;
    JSTRIS.check("lines left", 0, save.game.state().lines_left().unwrap_or(0))?;
    Ok(Some(save))
}
