use anyhow::{Result, anyhow, bail};
use clap::Args;
use tilefall_core::text;
use tilefall_play::{
    blocks::Action,
    settings::{Setting, Settings as Chosen},
};

use crate::{
    io::output::{remark, say},
    storage, tui,
};

/// They can be set here too, but are not listed.
const OF_THE_PAGE: [Setting; 7] = [
    Setting::PlayerName,
    Setting::HalfTurnButton,
    Setting::Hand,
    Setting::Arrows,
    Setting::Vibration,
    Setting::WelcomedMerge,
    Setting::WelcomedBlocks,
];

/// Show or change the settings of the terminal games
#[derive(Args)]
#[command(
    after_help = "Examples:\n  tilefall settings\n  tilefall settings das 100\n  tilefall settings colour-t ff8800\n  tilefall settings key-hold 'KeyC ShiftLeft'"
)]
pub struct Settings {
    /// One setting
    name: Option<String>,
    /// Its new value, or "default"
    value: Option<String>,
}

impl Settings {
    pub fn run(self) -> Result<()> {
        let named = |name| of_the_terminal().chain(OF_THE_PAGE).find(|known| known.name() == name);
        let shown: Vec<_> = match &self.name {
            Some(name) => vec![named(name).ok_or_else(|| {
                anyhow!("{} is not a setting; \"tilefall settings\" lists them", text::quote(name))
            })?],
            None => of_the_terminal().collect(),
        };
        let profile = storage::open()?;
        let mut settings = profile.settings();
        storage::take_problems(&profile).iter().for_each(|problem| remark(problem));
        if let Some(value) = &self.value {
            settings = profile
                .change_settings(&[(shown[0], Some(value.as_str()).filter(|&value| value != "default"))])?;
            if let Some(cause) = profile.settings_trouble() {
                bail!("settings.txt is left alone: {cause}");
            }
            warn_of_keys(&settings, shown[0]);
            if OF_THE_PAGE.contains(&shown[0]) {
                remark(&format!("note: only the page uses {}; a backup takes it there", shown[0].name()));
            }
        }
        shown
            .into_iter()
            .try_for_each(|setting| say(&format!("{} {}", setting.name(), settings.get(setting))))
    }
}

/// Those that act in the terminal.
fn of_the_terminal() -> impl Iterator<Item = Setting> {
    use Setting::*;
    [Language, Theme, Effects, Speed, Depth, MoveCounter, Timer, Palette]
        .into_iter()
        .chain(Setting::COLOURS)
        .chain([Marks, Ghost, Grid, Previews, Countdown, EntryTurn, EntryHold])
        .chain(Setting::HANDLING)
        .chain([BlocksSprint])
        .chain(Action::all().map(Action::setting))
}

/// They are only warnings, as a swap of two keys takes two steps, and the page has keys that a terminal lacks.
fn warn_of_keys(settings: &Chosen, setting: Setting) {
    let of_keys = || Action::all().map(Action::setting);
    let is_of_keys = of_keys().any(|other| other == setting);
    for key in text::words(settings.get(setting)).filter(|key| is_of_keys && !key.starts_with("Pad")) {
        let has_key = |&other: &Setting| {
            other != setting && text::words(settings.get(other)).any(|known| known.eq_ignore_ascii_case(key))
        };
        let own = ["KeyQ", "KeyV", "KeyE"].contains(&key).then_some("quitting, the review or exporting");
        if !tui::can_send(key) {
            remark(&format!(
                "warning: no terminal has a key {key}; names are like ArrowLeft, KeyC, Digit1 and Space"
            ));
        } else if let Some(other) = of_keys().find(has_key).map(Setting::name).or(own) {
            remark(&format!("warning: {key} is also the key for {other}"));
        }
    }
}
