use anyhow::{Result, bail, ensure};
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

/// Show or change the settings of the terminal games
#[derive(Args)]
#[command(
    after_help = "Examples:\n  tilefall settings\n  tilefall settings das 100\n  tilefall settings key-hold 'KeyC ShiftLeft'"
)]
pub struct Settings {
    /// One setting
    name: Option<String>,
    /// Its new value, or "default"
    value: Option<String>,
}

impl Settings {
    pub fn run(self) -> Result<()> {
        let shown = [Setting::Theme, Setting::Effects, Setting::Speed, Setting::Depth]
            .into_iter()
            .chain(Setting::HANDLING);
        let mut shown: Vec<_> = shown.chain(Action::all().map(Action::setting)).collect();
        if let Some(name) = &self.name {
            shown.retain(|known| known.name() == name);
            ensure!(
                !shown.is_empty(),
                "{} is not a setting; \"tilefall settings\" lists them",
                text::quote(name)
            );
        }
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
        }
        shown
            .into_iter()
            .try_for_each(|setting| say(&format!("{} {}", setting.name(), settings.get(setting))))
    }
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
