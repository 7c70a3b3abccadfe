use anyhow::{Result, ensure};
use clap::Args;
use tilefall_core::{blocks::Handling, text};
use tilefall_play::{blocks::Action, settings::Settings as Chosen};

use crate::{
    output::{remark, say},
    store::Store,
    tui,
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
        let names = ["theme", "effects", "speed", "depth"].into_iter().chain(Handling::NAMES.iter().copied());
        let mut names: Vec<_> = names.chain(Action::all().map(Action::setting)).collect();
        if let Some(name) = &self.name {
            names.retain(|known| known == name);
            ensure!(
                !names.is_empty(),
                "{} is not a setting; \"tilefall settings\" lists them",
                text::quote(name)
            );
        }
        let store = Store::open()?;
        let (mut settings, problem) = store.read::<Chosen>();
        problem.inspect(|problem| remark(problem));
        if let Some(value) = &self.value {
            settings = store.update(|settings: &mut Chosen| {
                if value == "default" {
                    settings.reset(names[0])
                } else {
                    settings.set(names[0], value)?
                }
                Ok(true)
            })?;
            warn_of_keys(&settings, names[0]);
        }
        names.iter().try_for_each(|name| say(&format!("{name} {}", settings.get(name))))
    }
}

/// They are only warnings, as a swap of two keys takes two steps, and the page has keys that a terminal lacks.
fn warn_of_keys(settings: &Chosen, name: &str) {
    for key in
        text::words(settings.get(name)).filter(|key| name.starts_with("key-") && !key.starts_with("Pad"))
    {
        let has_key =
            |other: &&str| text::words(settings.get(other)).any(|known| known.eq_ignore_ascii_case(key));
        let own = ["KeyQ", "KeyV", "KeyE"].contains(&key).then_some("quitting, the review or exporting");
        if !tui::can_send(key) {
            remark(&format!(
                "warning: no terminal has a key {key}; names are like ArrowLeft, KeyC, Digit1 and Space"
            ));
        } else if let Some(other) =
            Action::all().map(Action::setting).filter(|&other| other != name).find(has_key).or(own)
        {
            remark(&format!("warning: {key} is also the key for {other}"));
        }
    }
}
